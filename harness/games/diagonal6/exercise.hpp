#pragma once

#include "harness/exercise/exercise.hpp"

namespace gabarito::diagonal6 {

const Exercise& exercise();

}  // namespace gabarito::diagonal6
