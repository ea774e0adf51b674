// The rules as lookup tables, so that a move costs no branch that depends on the position. No rule is
// restated: each entry is found by asking `Rules` about a small position.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/checkers/rules.hpp"

namespace gabarito::checkers {

struct Tables {
  /// What stands on a square: 0 for nothing, then each kind of piece.
  using Cell = std::uint8_t;
  static constexpr std::size_t cell_kinds = 5;

  /// Rows are so far apart that the difference of two places tells the rows and columns between them, and
  /// that the place halfway along a step is off the board.
  static constexpr int stride = 32;
  static constexpr int place_count = stride * largest_size;
  static constexpr int place_of(Square square) { return square.row * stride + square.column; }

  /// Rows differ only in whose far row they are, if anyone's.
  static constexpr std::size_t row_kinds = 3;
  static std::size_t kind_of_row(const Board& board, int row) {
    return (row == board.far_row(Colour::black) ? 1U : 0U) + (row == board.far_row(Colour::white) ? 2U : 0U);
  }

  /// What a move leaves on the three squares that it may touch, and what it earns.
  struct Effect {
    Cell origin = 0;
    Cell between = 0;
    Cell destination = 0;
    std::uint8_t black_points : 4 = 0;
    std::uint8_t white_points : 4 = 0;
  };
  static constexpr std::size_t surroundings = cell_kinds * cell_kinds * cell_kinds;
  static constexpr std::size_t surrounding(std::size_t origin, std::size_t between, std::size_t destination) {
    return (origin * cell_kinds + between) * cell_kinds + destination;
  }

  /// Way 0 is for all moves that no piece can make; then come a step and a jump along each diagonal.
  static constexpr std::size_t way_count = 9;

  /// By `Reading::far_row_starts_as_man`, kind of row, and colour.
  std::array<std::array<std::array<Cell, 2>, row_kinds>, 2> starts{};
  /// By the destination's place, less the origin's, plus `place_count`.
  std::array<std::uint8_t, std::size_t{2} * place_count> ways{};
  /// By way, the kind of the destination's row, and surrounding.
  std::array<std::array<std::array<Effect, surroundings>, row_kinds>, way_count> effects{};
  /// Under alternate turns: by the piece that moved last, and the one that would move.
  std::array<std::array<bool, cell_kinds>, cell_kinds> has_turn{};
};

/// Made at the first call.
const Tables& tables();

}  // namespace gabarito::checkers
