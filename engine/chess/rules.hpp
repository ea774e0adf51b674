// The chess piece count: how many of each kind stand on a board.
// docs/reference/rules.md has the numbered rules.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gabarito::chess {

/// The value of each is the number in its id.
enum class Rule : std::uint8_t { input = 1, counting, output, no_conditionals };

/// The value of each is its code.
enum class Kind : std::uint8_t { empty, pawn, bishop, knight, rook, queen, king };
inline constexpr std::array piece_kinds{Kind::pawn, Kind::bishop, Kind::knight,
                                        Kind::rook, Kind::queen,  Kind::king};

constexpr std::size_t code(Kind kind) { return static_cast<std::size_t>(kind); }

inline constexpr std::size_t side = 8;
inline constexpr std::size_t square_count = side * side;

/// Row by row.
using Board = std::array<Kind, square_count>;

/// By code, so the empty squares come first.
using Counts = std::array<int, piece_kinds.size() + 1>;

/// X1: the most of each kind that one set holds.
inline constexpr Counts full_set{64, 16, 4, 4, 4, 2, 2};

/// The steps of a count, each written once. `play` takes any type with these members.
struct Rules {
  /// X2
  static bool covers(std::size_t /*square*/) { return true; }

  /// X2
  static void tally(Counts& counts, Kind kind) { ++counts[code(kind)]; }
};

/// Counts a board, calling `observe(square, counts)` after each square.
template <class R, class Observer>
Counts play(const R& rules, const Board& board, Observer observe) {
  Counts counts{};
  for (std::size_t square = 0; square < square_count; ++square) {
    if (rules.covers(square)) rules.tally(counts, board[square]);
    observe(square, counts);
  }
  return counts;
}

inline Counts play(const Board& board) {
  return play(Rules{}, board, [](std::size_t, const Counts&) {});
}

}  // namespace gabarito::chess
