#pragma once

#include <string>
#include <vector>

#include "harness/source/dialect.hpp"
#include "harness/source/tokens.hpp"

namespace gabarito::source {

struct Construct {
  int line;
  std::string name;        ///< A conditional's keyword is in lower case, or is "?:".
  bool disguised = false;  ///< A loop that stands in for an `if`: a note for the teacher, not a breach.
};

/// Every conditional, and every disguised one, in source order. In Python and Java it also gives what only a
/// parser can tell from one.
std::vector<Construct> find_conditionals(const std::vector<Token>& tokens, const Dialect& dialect);

}  // namespace gabarito::source
