#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gabarito::source {

/// What a conditional looks like in one language's tokens. `harness/data/dialects.toml` explains each field.
struct Dialect {
  enum class Ternary { never, paired, always };
  enum class Blocks { braces, indentation, begin_end };
  using Words = std::vector<std::string>;

  Words words;
  bool reserved = false;
  bool case_blind = false;
  Words name_after;
  Ternary ternary = Ternary::never;
  Words type_after;
  Words loops;
  Blocks blocks = Blocks::braces;
  Words exits;

  /// Whether `list` holds `word`, minding case as the language does.
  bool among(const Words& list, std::string_view word) const;
};

/// That of a Pygments alias; the default one for an alias that has no table, and for "-".
const Dialect& dialect_of(const std::string& lexer);

}  // namespace gabarito::source
