// Crowded games in which every legal move is on its way to a point. An ignored move changes nothing, so
// hundreds can be slipped in between; a program that plays any of them loses a piece's point.
#pragma once

#include <vector>

#include "properties/checkers/witness.hpp"

namespace gabarito::checkers {

/// Fills the board with men at random, `percent` in a hundred squares.
void scatter(Script& script, Dice& dice, int percent);

/// Fills the board as for the start of a real game.
void line_up(Script& script);

/// Adds up to `count` moves that `rule` alone forbids, by the piece on `square` or around it.
void provoke(Script& script, Dice& dice, Square square, Rule rule, std::size_t count);

struct Campaign {
  /// The rules whose forbidden moves are slipped in.
  std::vector<Rule> provoked{};
  /// How many, at most, before each legal move.
  std::size_t provocations = 0;
  int errands = 100;
  int longest_walk = 4;
  /// Crown men early and keep the kings busy.
  bool royal = false;
  /// The only side that moves.
  std::optional<Colour> side{};
};

void wage(Script& script, Dice& dice, const Campaign& campaign);

}  // namespace gabarito::checkers
