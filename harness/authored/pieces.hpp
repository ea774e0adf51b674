// An output cut into numbers, words and the rest, without a look at the right one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gabarito::authored {

struct Piece {
  enum class Kind : std::uint8_t { number, word, symbol, blank, line_end };
  Kind kind;
  std::string text;
  /// It is part of a prompt or a label.
  bool dropped = false;

  bool is(Kind other) const { return kind == other; }
  bool is_space() const { return is(Kind::blank) || is(Kind::line_end); }
};
using Pieces = std::vector<Piece>;

/// The `exact_form` of what a terminal would show.
std::string on_screen(std::string_view bytes);

/// A minus is a sign where it touches a number and follows no digit, or where it starts a line.
Pieces cut(std::string_view text, bool decimal_comma = false);

/// A word without case or accents. A single letter stays as it is, since "e" is no grade "E".
std::string folded(const std::string& word);

enum class WordSense : std::uint8_t { asks, denies, broken_number };
std::optional<WordSense> sense_of(const std::string& folded_word);

/// Equal in value, with any number of digits. Zeros in front count, as in a binary numeral; those after the
/// point do not.
bool same_number(std::string_view right, std::string_view other, std::optional<double> tolerance = {});

/// A stretch of a line that could be a prompt or a label. It ends with the line, or with one of `:?>=`.
struct Segment {
  std::size_t begin = 0;
  std::size_t end = 0;
  /// Its text, with '#' for each number.
  std::string skeleton{};
  bool ends_in_mark = false;
  bool asks = false;
};

/// Numbers before a segment's first word or symbol are no part of it.
std::vector<Segment> segments_of(const Pieces& pieces);

}  // namespace gabarito::authored
