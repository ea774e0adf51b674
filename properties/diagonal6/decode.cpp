#include "properties/diagonal6/decode.hpp"

#include <algorithm>

#include "engine/diagonal6/read.hpp"

namespace gabarito::diagonal6 {
namespace {

properties::Shape shape_of_seating(const Seating& seating, Spelling spelling) {
  properties::Shape shape{.menus = {{}}};
  for (const Colour own : player_colours) {
    for (const Colour colour : {own, Colour::black}) {
      shape.stocks.push_back(colour == own ? coloured_per_hand : blacks_per_hand);
      for (std::uint8_t tower = 0; tower < tower_count; ++tower) {
        const Deal led_by_chip{{{static_cast<std::uint8_t>(seating[index_of(own)]), colour, tower}}};
        shape.menus[0].push_back({write(led_by_chip, spelling).substr(0, 3), shape.stocks.size()});
      }
    }
  }
  // Any deal shows what the spelling puts between the chips.
  const std::string text = write(Deal{}, spelling);
  const std::size_t width = text.size() / deal_size;
  for (std::size_t chip = 0; chip < deal_size; ++chip)
    shape.head.push_back({0, text.substr(chip * width + 3, width - 3)});
  return shape;
}

}  // namespace

properties::Form form(Spelling spelling, Reading reading) {
  properties::Form shapes;
  Seating seating{0, 1, 2, 3};
  do {
    shapes.push_back(shape_of_seating(seating, spelling));
  } while (!reading.fixed_seats && std::ranges::next_permutation(seating).found);
  return shapes;
}

std::optional<Deal> decode(std::string_view text, Reading reading) {
  const input::Parsed<Deal> deal = read(text);
  if (!deal || (reading.fixed_seats && !std::ranges::is_sorted(Rules::seat(*deal)))) return std::nullopt;
  return *deal;
}

}  // namespace gabarito::diagonal6
