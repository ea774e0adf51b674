#pragma once

#include "harness/exercise/exercise.hpp"

namespace gabarito::chess {

const Exercise& exercise();

}  // namespace gabarito::chess
