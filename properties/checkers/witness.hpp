// Only the score is printed, so what a move did to the board shows only if later moves score differently.
// A witness is such a run of moves. Each function says whether it found one.
#pragma once

#include <functional>

#include "properties/checkers/script.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::checkers {

using properties::Dice;

/// Called before each move of an errand, with the square on which the piece stands.
using Interlude = std::function<void(Square)>;

struct ErrandPlan {
  /// Steps to take before the first chance to score is used.
  int wander = 0;
  /// Score by crowning alone, so that a program whose captures are broken can still show its other rules.
  bool peaceful = false;
};

/// Shows that a piece is on `square`: it walks off, never twice through one square, and scores. A program
/// that has lost track of it at any point loses the score.
bool run_errand(Script& script, Dice& dice, Square square, ErrandPlan plan = {},
                const Interlude& interlude = {});

/// Shows that a king is a king: it captures backward.
bool strike_backward(Script& script, Dice& dice, Square square);

/// Shows that `square` is empty: a new man steps on it, then runs an errand.
bool cross(Script& script, Dice& dice, Square square, ErrandPlan plan = {});

/// Shows that no piece of `colour` is on `square`: a capture from it, which must be ignored.
bool haunt(Script& script, Dice& dice, Square square, Colour colour);

/// Shows the same from outside: a new opponent jumps the square, which must be ignored.
bool jump_ghost(Script& script, Dice& dice, Square square, Colour colour);

/// Crowns a new man and walks it to `square` by a shortest way.
bool bring_king(Script& script, Dice& dice, Square square, Colour colour);

}  // namespace gabarito::checkers
