#include "engine/chess/read.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace gabarito::chess {
namespace {

using input::Parsed;
using input::refuse;

/// What a run of that many values was probably meant to be: a row or the whole board.
std::size_t width_near(std::size_t values) { return values < 2 * side ? side : square_count; }

/// Fills a board value by value.
class Filler {
 public:
  std::size_t filled() const { return filled_; }
  const Board& board() const { return board_; }

  Parsed<void> add(const input::Field& field) {
    // A short run of digits is a number such as 10, and must not pass for two squares.
    const std::size_t length = field.text.size();
    const bool packed = length > side / 2 && std::ranges::all_of(field.text, input::is_digit);
    if (!packed) return input::to_integer(field).and_then([&](int value) { return put(value, field.place); });
    if (length != side && length != square_count) {
      return refuse(
          {"packed-width", field.place, std::to_string(length), std::to_string(width_near(length))});
    }
    input::Place place = field.place;
    for (const char32_t digit : field.text) {
      if (Parsed<void> done = put(static_cast<int>(digit - U'0'), place); !done) return done;
      ++place.column;
    }
    return {};
  }

 private:
  Parsed<void> put(int value, input::Place place) {
    if (value < 0 || value > static_cast<int>(code(Kind::king))) {
      return refuse({"bad-code", place, std::to_string(value)});
    }
    if (filled_ == square_count) return refuse({"too-many-values", place, "", std::to_string(square_count)});
    board_[filled_++] = static_cast<Kind>(value);
    return {};
  }

  Board board_{};
  std::size_t filled_ = 0;
};

}  // namespace

Parsed<Board> read(input::Source source) {
  input::LineReader lines(std::move(source), input::max_small_input, "");
  Filler filler;
  bool one_a_line = false;
  while (true) {
    const auto line = lines.next();
    if (!line) return refuse(line.error());
    if (!*line) break;
    const std::size_t before = filler.filled();
    std::size_t index = 0;
    while (const auto field = input::next_field(**line, index)) {
      if (const Parsed<void> added = filler.add(*field); !added) return refuse(added.error());
    }
    const std::size_t width = filler.filled() - before;
    if (before == 0) one_a_line = width == 1;
    if (one_a_line ? width != 1 : width % side != 0) {
      const std::size_t wanted = one_a_line ? 1 : width_near(width);
      return refuse({"values-in-row", (*line)->place(0), std::to_string(width), std::to_string(wanted)});
    }
  }
  if (filler.filled() == 0) return refuse({"empty-input", lines.end()});
  if (filler.filled() < square_count) {
    return refuse(
        {"too-few-values", lines.end(), std::to_string(filler.filled()), std::to_string(square_count)});
  }
  return filler.board();
}

Parsed<Board> read(std::string_view text) { return read(input::source_of(text)); }

}  // namespace gabarito::chess
