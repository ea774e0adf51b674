#pragma once

#include <vector>

#include "engine/diagonal6/rules.hpp"

namespace gabarito::diagonal6 {

/// Plays a legal deal, calling `observe(turn, table)` after each chip. The table's points and winners are
/// set only in the value returned.
template <class R, class Observer>
Outcome play(const R& rules, const Deal& deal, Reading reading, Observer observe) {
  Outcome table{rules.hand_out(deal)};
  const Seating seating = rules.seat(deal);
  std::size_t seat = 0;
  // Under the real rules no hand runs out before the end; the count keeps any other rules finite.
  for (std::size_t passes = 0; passes < player_count && !rules.is_over(table.towers, seat);) {
    Hand& hand = table.hands[seating[seat]];
    if (hand.empty()) {
      ++passes;
      seat = (seat + 1) % player_count;
      continue;
    }
    passes = 0;
    Turn turn{rules.draw(hand)};
    if (turn.chip.is_black()) {
      turn = rules.strike(table.towers, turn.chip);
    } else {
      turn.tower = rules.landing(table.towers, turn.chip);
      if (turn.tower) table.towers[*turn.tower].push_back(turn.chip.colour);
    }
    observe(turn, table);
    seat = rules.next_seat(seat, turn);
  }
  table.points = rules.count(table.towers, reading);
  table.winners = rules.rank(table.points);
  return table;
}

Outcome play(const Deal& deal, Reading reading = {});

std::vector<Turn> trace(const Deal& deal);

/// By player number.
std::array<Colour, player_count> colours_of_players(const Deal& deal);

}  // namespace gabarito::diagonal6
