#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gabarito::text {

/// A word, a number or one other visible character.
struct Token {
  enum class Type : unsigned char {
    word,
    number,    ///< Whole, also when printed as "4.0". One too large to hold is clamped.
    fraction,  ///< "4.5", which must not pass for 4.
    mark,
  };

  std::string_view text;  ///< A word is in lower case, with '?' for a lost letter.
  long long value = 0;    ///< Of a number; of a mark, its code point.
  Type type = Type::mark;
  bool glued = false;     ///< It touches the token before it.
  bool capitals = false;  ///< A word that was all in upper case.

  bool is_word() const { return type == Type::word; }
  bool is_number() const { return type == Type::number; }
  bool is_mark() const { return type == Type::mark; }
  /// Whether this is one of `marks`.
  bool is(std::u32string_view marks) const {
    return is_mark() && marks.find(static_cast<char32_t>(value)) != std::u32string_view::npos;
  }
};

using Line = std::span<const Token>;

/// Cuts a program's output, made `plain`, into lines of tokens.
///
/// Words part from digits ("a2") and where a new one visibly starts ("totalItems"). A '-' is a sign when it
/// touches a digit after it and no letter, digit or '-' before it.
class LineReader {
 public:
  explicit LineReader(std::string_view bytes);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  /// Moves to the next line, which may be blank. False at the end.
  bool next();
  /// The current line, valid until `next`.
  Line line() const { return tokens_; }

 private:
  char at(std::size_t index) const { return index < text_.size() ? text_[index] : '\n'; }
  bool starts_number() const;
  void take_word(Token& token);
  void take_number(Token& token);

  std::string text_;
  std::size_t position_ = 0;
  std::vector<Token> tokens_;
};

}  // namespace gabarito::text
