#pragma once

#include "harness/exercise/exercise.hpp"

namespace gabarito::authored {

/// The text of the folder's `exercise.toml`, with its derived rules added for the teacher to edit. They give
/// the same scores as before. Throws ExerciseFault if the rules cannot be derived.
std::string with_rules_written(const Exercise& exercise);

}  // namespace gabarito::authored
