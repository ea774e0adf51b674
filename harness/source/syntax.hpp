#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gabarito::source {

/// What a conditional looks like in one language. `harness/data/syntax.toml` explains each field.
struct Syntax {
  enum class Ternary { never, paired, always };
  enum class Blocks { braces, indentation, begin_end };
  using Words = std::vector<std::string>;

  Words words;
  bool reserved = false;
  bool case_blind = false;
  Words soft_words;
  Words name_after;
  std::vector<Words> spared;
  Ternary ternary = Ternary::never;
  Words type_after;
  Words loops;
  Blocks blocks = Blocks::braces;
  Words exits;
  Words defining;
  bool bare_definitions = false;
  Words not_types;
  Words types;

  /// Whether `list` holds `text`, minding case as the language does.
  bool among(const Words& list, std::string_view text) const;
};

/// The syntax for the Pygments alias `lexer`, from the text of `syntax.toml`; the default one for an alias
/// that has no table, and for "-". Throws std::runtime_error if the text is malformed.
Syntax load_syntax(std::string_view toml_text, std::string_view lexer);

}  // namespace gabarito::source
