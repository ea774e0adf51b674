#pragma once

#include <cstdint>
#include <span>

#include "engine/checkers/rules.hpp"
#include "properties/common/families.hpp"

namespace gabarito::checkers {

/// The families of games. All keep the promise of `is_fair`, but those for the two advisory rules.
const properties::Schedule<Game, Reading>& schedule();

/// A short game of legal moves that scores, and that other readings would score differently.
Game probe(properties::Dice& dice, Reading reading);

/// Whether the statement allows the game: a move at least, no more men than a set, and nothing that only an
/// advisory rule covers.
bool is_fair(const Game& game, Reading reading);

}  // namespace gabarito::checkers
