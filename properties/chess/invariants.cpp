#include "properties/chess/invariants.hpp"

#include <numeric>

namespace gabarito::chess {
namespace {

Counts counts_of(const Variant& variant, const Board& board) {
  return play(variant, board, [](std::size_t, const Counts&) {});
}

/// Chance that follows from the board, so that a failure repeats.
properties::Dice dice_for(const Board& board) {
  return properties::Dice(
      std::accumulate(board.begin(), board.end(), std::uint64_t{0},
                      [](std::uint64_t seed, Kind kind) { return seed * 7 + code(kind); }));
}

bool counts_add_up(const Variant& variant, const Board& board) {
  const Counts counts = counts_of(variant, board);
  return std::accumulate(counts.begin(), counts.end(), 0) == static_cast<int>(square_count);
}

bool order_changes_nothing(const Variant& variant, const Board& board) {
  Board permuted = board;
  dice_for(board).shuffle(permuted);
  return counts_of(variant, permuted) == counts_of(variant, board);
}

bool one_square_moves_one_unit(const Variant& variant, const Board& board) {
  properties::Dice dice = dice_for(board);
  const std::size_t square = dice.below(square_count);
  Board changed = board;
  changed[square] = static_cast<Kind>(dice.below(full_set.size()));
  Counts expected = counts_of(variant, board);
  --expected[code(board[square])];
  ++expected[code(changed[square])];
  return counts_of(variant, changed) == expected;
}

}  // namespace

const std::vector<properties::Invariant<Variant, Board>>& invariants() {
  static const std::vector<properties::Invariant<Variant, Board>> all{
      {"CountsAndEmptiesAddUpTo64", counts_add_up},
      {"PermutingSquaresChangesNothing", order_changes_nothing},
      {"ChangingOneSquareMovesOneUnit", one_square_moves_one_unit},
  };
  return all;
}

}  // namespace gabarito::chess
