#pragma once

#include "harness/exercise/exercise.hpp"

namespace gabarito::checkers {

const Exercise& exercise();

}  // namespace gabarito::checkers
