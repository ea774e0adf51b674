#include "engine/diagonal6/read.hpp"

#include <string>
#include <utility>

namespace gabarito::diagonal6 {
namespace {

using input::Parsed;
using input::Place;
using input::Problem;
using input::refuse;

/// A number from 1 to `count`, as a digit or as a raw byte, counted from 0.
std::optional<std::uint8_t> ordinal(char32_t c, std::size_t count) {
  const char32_t value = input::is_digit(c) ? c - U'0' : c;
  if (value < 1 || value > count) return std::nullopt;
  return static_cast<std::uint8_t>(value - 1);
}

/// Puts a character in one of a record's three fields; returns the cause if it does not belong there.
const char* fill(Chip& chip, std::size_t field, char32_t c) {
  if (field == 1) {
    const std::size_t index = std::u32string_view(U"avrbp").find(input::lower(c));
    if (index == std::u32string_view::npos) return "bad-colour";
    chip.colour = static_cast<Colour>(index);
    return nullptr;
  }
  const auto number = ordinal(c, field == 0 ? player_count : tower_count);
  if (!number) return field == 0 ? "bad-player" : "bad-tower";
  (field == 0 ? chip.player : chip.tower) = *number;
  return nullptr;
}

}  // namespace

std::optional<Problem> illegality(const Deal& deal) {
  std::array<std::optional<Colour>, player_count> colour_of;
  std::array<std::size_t, player_count> coloured{};
  std::array<std::size_t, player_count> black{};
  std::optional<std::pair<Chip, Place>> excess;
  int record = 0;
  for (const Chip chip : deal) {
    const Place place{.record = ++record};
    std::size_t& held = (chip.is_black() ? black : coloured)[chip.player];
    if (++held > (chip.is_black() ? blacks_per_hand : coloured_per_hand) && !excess) excess = {chip, place};
    if (chip.is_black() || colour_of[chip.player] == chip.colour) continue;
    const std::string player = std::to_string(chip.player + 1);
    if (colour_of[chip.player]) {
      return Problem{"two-colours", place, {letter(chip.colour)}, {letter(*colour_of[chip.player])}, player};
    }
    if (std::ranges::find(colour_of, chip.colour) != colour_of.end()) {
      return Problem{"colour-taken", place, {letter(chip.colour)}, "", player};
    }
    colour_of[chip.player] = chip.colour;
  }
  // The total is fixed, so a hand can be short only if another has too many.
  if (!excess) return std::nullopt;
  const auto [chip, place] = *excess;
  return Problem{chip.is_black() ? "black-count" : "coloured-count", place,
                 std::to_string((chip.is_black() ? black : coloured)[chip.player]),
                 std::to_string(chip.is_black() ? blacks_per_hand : coloured_per_hand),
                 std::to_string(chip.player + 1)};
}

Parsed<Deal> read(input::Source source) {
  input::LineReader lines(std::move(source), input::max_small_input, "avrbp");
  Deal deal{};
  std::array<Place, deal_size> places{};
  Place place;
  std::size_t fields = 0;
  while (true) {
    const auto line = lines.next();
    if (!line) return refuse(line.error());
    if (!*line) break;
    for (std::size_t index = 0; index < (*line)->text.size(); ++index) {
      const char32_t c = (*line)->text[index];
      if (input::is_separator(c)) continue;
      const std::size_t record = fields / 3;
      place = (*line)->place(index);
      place.record = static_cast<int>(record) + 1;
      if (record == deal_size) return refuse({"too-many-records", place, "", std::to_string(deal_size)});
      if (fields % 3 == 0) places[record] = place;
      if (const char* cause = fill(deal[record], fields++ % 3, c))
        return refuse({cause, place, input::show(c)});
    }
  }
  if (fields == 0) return refuse({"empty-input", lines.end()});
  if (fields % 3 != 0) return refuse({"record-cut-short", place});
  if (fields / 3 < deal_size) {
    return refuse({"too-few-records", place, std::to_string(fields / 3), std::to_string(deal_size)});
  }
  if (std::optional<Problem> problem = illegality(deal)) {
    problem->place = places[static_cast<std::size_t>(problem->place.record - 1)];
    return refuse(*problem);
  }
  return deal;
}

Parsed<Deal> read(std::string_view text) { return read(input::source_of(text)); }

}  // namespace gabarito::diagonal6
