#pragma once

#include "harness/exercise/exercise.hpp"

namespace gabarito::chess {

Exercise make_exercise();

}  // namespace gabarito::chess
