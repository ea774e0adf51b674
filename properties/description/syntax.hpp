// One line of a description, cut into its parts.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/text/problem.hpp"

namespace gabarito::description {

/// Thrown while a description is parsed, and caught where the library is entered.
struct Refusal {
  input::Problem problem;
};

enum class Part {
  // Statements.
  items,
  repeat,
  either,
  otherwise,
  where,
  final_newline,
  arguments,
  file,
  invocation,
  // In a call.
  target,
  gives,
  formula,
  container,
  // In a line of values.
  item,
  label,
  join,
  integer,
  real,
  word,
  line,
  edge,
  date,
  person,
  sorted,
  distinct,
  separator,
  range,
  options,
  // In an expression.
  number,
  text,
  name,
  call,
  sign,
  operation,
  prefixed,
  comparison,
  // In a regular expression.
  pattern,
  branch,
  piece,
  quantifier,
  set,
  complement,
  span,
  character,
  any,
};

struct Syntax {
  Part part;
  /// A piece of the line that was parsed.
  std::string_view text;
  input::Place place;
  std::vector<Syntax> parts{};

  [[noreturn]] void refuse(std::string cause, std::string expected = "") const;
};

/// `line` holds something besides a comment. Both throw `Refusal`.
Syntax parse_statement(std::string_view line, std::int64_t number, bool has_calls);
Syntax parse_condition(std::string_view line);

/// The code points of UTF-8.
std::size_t characters_in(std::string_view text);
/// The start of a text, for a message.
std::string excerpt(std::string_view text);

}  // namespace gabarito::description
