#pragma once

#include "harness/authored/folder/folder.hpp"
#include "harness/exercise/exercise.hpp"

namespace gabarito::authored {

/// The rules that the folder's `exercise.toml` does not name, as it would name them. Written there, they give
/// the same scores as before. Throws ExerciseFault if they cannot be derived.
std::vector<OwnRule> derived_rules(const Exercise& exercise);

/// The text of that file with all of them added, for the teacher to edit.
std::string with_rules_written(const Exercise& exercise);

}  // namespace gabarito::authored
