#pragma once

#include "harness/exercise/optional.hpp"

namespace gabarito::authored {

/// Finds these keywords, names and operators in a source, outside its comments and strings. "if" stands for
/// every kind of conditional, and there are "loop", "global", headers and imports. A module's own `main` and
/// try-outs do not count.
SourceChecks forbidding(std::vector<std::string> words, bool is_module);

}  // namespace gabarito::authored
