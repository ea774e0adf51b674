#include "engine/chess/solve.hpp"

#include <cstring>
#include <string>

#include "engine/chess/read.hpp"
#include "engine/chess/write.hpp"
#include "engine/text/scan.hpp"
#include "engine/text/small_input.hpp"

namespace gabarito::chess {
namespace {

input::Form make_form() {
  static_assert(input::Form::length == 2 * square_count && input::Form::highest_digit == code(Kind::king));
  const std::string empty = write(Board{});
  input::Form form;
  std::memcpy(form.blank.data(), empty.data(), form.blank.size());
  return form;
}

/// A line of output, padded so that copying it takes no loop.
struct PaddedLine {
  std::array<char, 31> text{};
  std::uint8_t size = 0;
};
static_assert(sizeof(OutputBuffer) >= piece_kinds.size() * sizeof(PaddedLine));

/// By code and by count.
using PaddedLines = std::array<std::array<PaddedLine, square_count + 1>, piece_kinds.size() + 1>;

PaddedLines make_lines() {
  PaddedLines lines;
  for (const Kind kind : piece_kinds) {
    int count = 0;
    for (PaddedLine& line : lines[code(kind)]) {
      line.size = static_cast<std::uint8_t>(write(kind, count++).copy(line.text.data(), line.text.size()));
    }
  }
  return lines;
}

/// Fills the counts where the caller wants them: copying them just after they are stored stalls.
bool fill_counts(Counts& counts, std::string_view text) {
  static const input::Form form = make_form();
  return input::count_digits(text, form, counts);
}

}  // namespace

input::Parsed<Counts> solve_stream(input::Source source) {
  input::SmallInput small(std::move(source));
  input::Parsed<Counts> counts;
  if (!fill_counts(*counts, small.text()))
    counts = read(small.whole()).map([](const Board& board) { return play(board); });
  return counts;
}

std::string_view write(const Counts& counts, OutputBuffer& buffer) {
  static const PaddedLines lines = make_lines();
  std::size_t size = 0;
#pragma GCC unroll 6
  for (const Kind kind : piece_kinds) {
    const PaddedLine& line = lines[code(kind)].at(static_cast<std::size_t>(counts[code(kind)]));
    std::memcpy(&buffer[size], &line, sizeof line);
    size += line.size;
  }
  return {buffer.data(), size};
}

}  // namespace gabarito::chess
