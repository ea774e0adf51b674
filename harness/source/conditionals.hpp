#pragma once

#include <string>
#include <vector>

#include "harness/source/syntax.hpp"
#include "harness/source/tokens.hpp"

namespace gabarito::source {

struct Conditional {
  int line;
  std::string construct;  ///< The keyword in lower case, or "?:".
  bool disguised;         ///< A loop that stands in for an `if`: a note for the teacher, not a breach.
};

/// Every construct that rule X4 forbids, and every disguised one, in source order.
std::vector<Conditional> find_conditionals(const std::vector<Token>& tokens, const Syntax& syntax);

}  // namespace gabarito::source
