// The code that a report shows around a failure's line.
#pragma once

#include "harness/exercise/settings.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::judge {

/// A little before `line`.
int first_quoted(int line);
/// From there to `last`.
std::vector<std::string> quoted_lines(const std::string& content, int line, int last);

/// Quotes the code around each failure's line, or takes the lines away if the course shows the case alone.
void reveal_lines(const toolchain::Project& project, Reveal reveal, Result& result);

}  // namespace gabarito::judge
