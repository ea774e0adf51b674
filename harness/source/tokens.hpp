#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gabarito::source {

/// A piece of a program that is neither comment nor white space.
struct Token {
  /// `keyword` is the lexer's opinion; a reserved word may also come as a `name`. A `string` keeps its quotes
  /// and prefix, and is cut in pieces around the code that it interpolates.
  enum class Kind { keyword, name, number, string, symbol };

  Kind kind;
  std::string_view text;  ///< A view into the source.
  std::size_t offset;     ///< In bytes, from the start of the file.
  int line;               ///< From 1.
  int column = 0;         ///< In bytes, from 0.
};

/// A source file, with the Pygments alias of its language. It has no tokens if the lexer does not know that.
struct LexedFile {
  std::string path;
  std::string_view content;
  std::string lexer;
  std::vector<Token> tokens;
};

/// The tokens of `source`, from what `harness/runtime/lex.py` printed for it. They point into `source`, which
/// must outlive them. Throws std::runtime_error if the output is malformed or does not fit the source.
std::vector<Token> parse_tokens(std::string_view lexer_output, std::string_view source);

}  // namespace gabarito::source
