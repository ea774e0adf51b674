#pragma once

#include "harness/exercise/optional.hpp"

namespace gabarito::authored {

/// Finds these keywords, names and operators in a source, outside its comments and strings. "if" stands for
/// every kind of conditional.
SourceChecks forbidding(std::vector<std::string> words);

}  // namespace gabarito::authored
