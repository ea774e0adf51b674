#pragma once

#include "harness/exercise/exercise.hpp"

namespace gabarito::checkers {

Exercise make_exercise();

}  // namespace gabarito::checkers
