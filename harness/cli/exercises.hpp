#pragma once

#include "harness/exercise/exercise.hpp"

namespace gabarito::cli {

/// The exercises that a call can name.
using Library = std::vector<Exercise>;

Library built_in_exercises();

/// By id or alias; null if there is none.
const Exercise* exercise_named(const std::string& name, const Library& library);

/// The same in any case. Throws Error, with a suggestion for a slip.
const Exercise& find_exercise(const std::string& name, const Library& library);

/// An error for a word that is not one of `choices`, which suggests the nearest. `what` is the key of its
/// kind.
Error not_a_choice(const std::string& what, const std::string& word, const std::vector<std::string>& choices);

}  // namespace gabarito::cli
