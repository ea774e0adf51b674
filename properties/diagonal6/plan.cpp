#include "properties/diagonal6/plan.hpp"

#include "engine/diagonal6/play.hpp"

namespace gabarito::diagonal6 {

Plan plainest_plan() {
  Plan plan;
  for (std::size_t turn = 0; turn < deal_size; ++turn) {
    plan.plays[turn] = {turn >= player_count * coloured_per_hand,
                        static_cast<std::uint8_t>(turn / tower_capacity % tower_count)};
    plan.records[turn] = static_cast<std::uint8_t>(turn / hand_size);
  }
  // Left as it is, the game would end in a tie, which is not plain.
  const std::size_t last_tower_starts = shortest_game - tower_capacity;
  std::swap(plan.plays[last_tower_starts - 1], plan.plays[last_tower_starts]);
  return plan;
}

Deal assemble(const Plan& plan) {
  // For each player, the turn of their next chip.
  std::array<std::size_t, player_count> next{};
  for (std::size_t seat = 0; seat < player_count; ++seat) next[plan.seating[seat]] = seat;
  Deal deal{};
  for (std::size_t record = 0; record < deal_size; ++record) {
    const std::uint8_t player = plan.records[record];
    const Plan::Play play = plan.plays[next[player]];
    deal[record] = {player, play.black ? Colour::black : player_colours[next[player] % player_count],
                    play.tower};
    next[player] += player_count;
  }
  return deal;
}

Plan plan_of(const Deal& deal) {
  Plan plan{.seating = Rules::seat(deal)};
  const Hands hands = Rules::hand_out(deal);
  for (std::size_t turn = 0; turn < deal_size; ++turn) {
    const Chip chip = hands[plan.seating[turn % player_count]][turn / player_count];
    plan.plays[turn] = {chip.is_black(), chip.tower};
    plan.records[turn] = deal[turn].player;
  }
  return plan;
}

Plan without_overflows(Plan plan) {
  std::size_t index = 0;
  for (const Turn& turn : trace(assemble(plan)))
    plan.plays[index++].tower = static_cast<std::uint8_t>(*turn.tower);
  return plan;
}

}  // namespace gabarito::diagonal6
