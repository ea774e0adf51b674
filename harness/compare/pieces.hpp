// An output cut into numbers, words and the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace gabarito::compare {

struct Piece {
  /// A `hidden` piece is a whole prompt, or a line of the input that is said again.
  enum class Kind : std::uint8_t { number, word, symbol, blank, line_end, hidden };
  Kind kind;
  std::string text;
  /// It may be a value: it is not fixed text.
  bool is_field = false;

  bool is(Kind other) const { return kind == other; }
  bool is_number() const { return is(Kind::number); }
  bool is_word() const { return is(Kind::word); }
  bool ends_line() const { return is(Kind::line_end); }
  bool is_token() const { return kind <= Kind::symbol; }
};
using Pieces = std::vector<Piece>;

struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
  auto operator<=>(const Span&) const = default;
};

/// What a terminal would show, in UTF-8. Its last line has an end, unless it is empty.
std::string on_screen(std::string_view bytes);

/// A minus is a sign where it touches a number and follows no digit. `hidden` is in order.
Pieces cut(std::string_view text, bool decimal_comma = false, const std::vector<Span>& hidden = {});

/// Each without its end.
std::vector<std::span<const Piece>> lines_of(const Pieces& pieces);

/// The numbers, words and symbols alone.
Pieces tokens_of(std::string_view text);

/// Whether it stands there whole, in any case.
bool holds_word(std::string_view input, const std::string& word);

/// A word without case or accents. A single letter stays as it is, since "e" is no grade "E".
std::string folded(const std::string& word);
/// Folded, and in lower case even if it is a single letter.
std::string lowered(const std::string& word);

enum class WordSense : std::uint8_t { denies, generic, truth, broken_number };
std::optional<WordSense> sense_of(const std::string& folded_word);

/// Whether it is one of `:?>=`, with which prompts and labels end.
inline bool is_mark(char symbol) { return std::string_view(":?>=").find(symbol) != std::string_view::npos; }

}  // namespace gabarito::compare
