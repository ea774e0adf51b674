#include "engine/chess/solve.hpp"

#include <cstring>
#include <numeric>
#include <string>

#include "engine/chess/read.hpp"
#include "engine/chess/write.hpp"
#include "engine/text/scan.hpp"

namespace gabarito::chess {
namespace {

input::Form make_form() {
  static_assert(input::Form::length == 2 * square_count && input::Form::highest_digit == code(Kind::king));
  const std::string empty = write(Board{});
  input::Form form;
  for (std::size_t place = 0; place < input::Form::length; ++place) {
    form.blank[place] = static_cast<std::uint8_t>(empty[place]);
    if (empty[place] == '0') form.leeway[place] = input::Form::highest_digit;
  }
  return form;
}

/// A line of output, padded so that copying it takes no loop.
struct PaddedLine {
  std::array<char, 31> text{};
  std::uint8_t size = 0;
};
static_assert(sizeof(Sheet) >= piece_kinds.size() * sizeof(PaddedLine));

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

}  // namespace

std::optional<Counts> solve_clean(std::string_view text) {
  static const input::Form form = make_form();
  Counts counts{};
  if (!input::count_digits(text, form, std::span(counts).subspan<1>())) return std::nullopt;
  counts.front() = static_cast<int>(square_count) - std::accumulate(counts.begin() + 1, counts.end(), 0);
  return counts;
}

input::Parsed<Counts> solve(std::string_view text) {
  if (const std::optional<Counts> counts = solve_clean(text)) return *counts;
  return read(text).map([](const Board& board) { return play(board); });
}

std::string_view write(const Counts& counts, Sheet& sheet) {
  static const PaddedLines lines = make_lines();
  std::size_t size = 0;
  for (const Kind kind : piece_kinds) {
    const PaddedLine& line = lines[code(kind)].at(static_cast<std::size_t>(counts[code(kind)]));
    std::memcpy(&sheet[size], &line, sizeof line);
    size += line.size;
  }
  return {sheet.data(), size};
}

}  // namespace gabarito::chess
