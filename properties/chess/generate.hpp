#pragma once

#include <variant>

#include "engine/chess/rules.hpp"
#include "properties/common/families.hpp"
#include "properties/common/shrinks.hpp"

namespace gabarito::chess {

/// No reading changes a count.
using Reading = std::monostate;

/// The families of boards, all within one chess set.
const properties::Schedule<Board, Reading>& schedule();

/// A board with six different counts, and pieces in every row and on the first and last squares.
Board probe(properties::Dice& dice, Reading reading);

/// X1
bool is_fair(const Board& board);

/// Programs print one player's set as a legend, so an answer with the same numbers could not be told from it.
/// No program is judged on such a board.
bool resembles_legend(const Board& board);

/// Boards with fewer pieces, or with the same ones nearer the top left.
properties::Shrinks<Board> shrinks(const Board& board);

}  // namespace gabarito::chess
