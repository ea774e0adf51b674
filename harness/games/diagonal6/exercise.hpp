#pragma once

#include "harness/exercise/exercise.hpp"

namespace gabarito::diagonal6 {

Exercise make_exercise();

}  // namespace gabarito::diagonal6
