#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "harness/source/literals.hpp"
#include "harness/source/outline.hpp"

namespace gabarito::source {

/// As many digits in a list or string as a grid has columns.
struct LiteralRow {
  Span tokens;  ///< The whole list or string, which may hold other rows too.
  std::vector<std::size_t> offsets;
  std::string digits;
};

/// Every row in the file, in order. A list or string gives rows only if all of it is whole rows of the
/// shape's digits; a string that is merely printed gives none.
std::vector<LiteralRow> find_rows(const Outline& code, GridShape shape);

/// The byte offsets of the digits of a number that is one digit, or of a string that has only digits and
/// separators. Empty for any other token.
std::vector<std::size_t> digit_offsets(const Token& token, GridShape shape);

}  // namespace gabarito::source
