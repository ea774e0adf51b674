#pragma once

#include "engine/checkers/rules.hpp"
#include "properties/common/shrinks.hpp"

namespace gabarito::checkers {

/// Simpler games than one written for `reading`. A fair game shrinks only to fair ones.
properties::Shrinks<Game> shrinks(const Game& game, Reading reading);

/// The game on a board two squares smaller, if two rows and two columns can go unnoticed. Its moves are in
/// board squares.
std::optional<Game> on_smaller_board(const Game& game);

}  // namespace gabarito::checkers
