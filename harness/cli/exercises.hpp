#pragma once

#include <string>
#include <vector>

#include "harness/exercise/exercise.hpp"

namespace gabarito::cli {

const std::vector<const Exercise*>& exercises();

/// By id or alias, in any case. Throws Error, with a suggestion for a slip.
const Exercise& find_exercise(const std::string& name);

/// An error for a word that is not one of `choices`, which suggests the nearest. `what` is the key of its
/// kind.
Error not_a_choice(const std::string& what, const std::string& word, const std::vector<std::string>& choices);

}  // namespace gabarito::cli
