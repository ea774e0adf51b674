#include "engine/diagonal6/play.hpp"

namespace gabarito::diagonal6 {

Outcome play(const Deal& deal, Reading reading) {
  return play(Rules{}, deal, reading, [](const Turn&, const Outcome&) {});
}

std::vector<Turn> trace(const Deal& deal) {
  std::vector<Turn> turns;
  turns.reserve(deal_size);
  play(Rules{}, deal, {}, [&turns](const Turn& turn, const Outcome&) { turns.push_back(turn); });
  return turns;
}

std::array<Colour, player_count> colours_of_players(const Deal& deal) {
  const Seating seating = Rules::seat(deal);
  std::array<Colour, player_count> colours{};
  for (const Colour colour : player_colours) colours[seating[index_of(colour)]] = colour;
  return colours;
}

}  // namespace gabarito::diagonal6
