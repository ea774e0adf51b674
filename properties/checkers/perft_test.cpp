#include <gtest/gtest.h>

#include <array>
#include <cstdint>

#include "properties/checkers/campaign.hpp"

namespace gabarito::checkers {
namespace {

std::uint64_t leaves(const State& state, Colour side, int depth);

/// Adds the leaves below each move of that length from a square; false if there is no such move.
bool add_leaves(const State& state, Square from, int length, int depth, std::uint64_t& total) {
  bool any = false;
  for (const Square way : diagonals) {
    const Move move{from, from + Square{way.row * length, way.column * length}};
    if (objection(Rules{}, state, move, {})) continue;
    any = true;
    State next = state;
    const Turn turn = advance(Rules{}, next, move, {});
    // A chain of jumps is one move, which crowning ends.
    if (length == 2 && !turn.crowned && add_leaves(next, move.to, 2, depth, total)) continue;
    total += leaves(next, opponent(turn.piece->colour), depth - 1);
  }
  return any;
}

std::uint64_t leaves(const State& state, Colour side, int depth) {
  if (depth == 0) return 1;
  std::uint64_t total = 0;
  for (const int length : {2, 1}) {
    bool any = false;
    for (int row = 0; row < state.board.size(); ++row) {
      for (int column = 1 - row % 2; column < state.board.size(); column += 2) {
        const std::optional<Piece> piece = state.board.at({row, column});
        if (piece && piece->colour == side) any |= add_leaves(state, {row, column}, length, depth, total);
      }
    }
    if (any) break;
  }
  return total;
}

/// The number of ways to play `depth` moves of tournament checkers from the 8 by 8 opening. Turn order,
/// forced capture and jump chains are added on top of the engine's single moves, so that counts published by
/// others check the engine from outside.
std::uint64_t perft(int depth) {
  Script opening(8, {});
  line_up(opening);
  return leaves({opening.board()}, Colour::black, depth);
}

TEST(CheckersPerft, EqualsTheCountsThatAartBikPublished) {
  constexpr std::array<std::uint64_t, 10> published{7,     49,     302,    1469,    7361,
                                                    36768, 179740, 845931, 3963680, 18391564};
  // Unoptimised and instrumented, the last three depths take minutes. The release build runs them.
  const std::size_t deepest = GABARITO_SANITIZED ? 7 : published.size();
  for (std::size_t depth = 1; depth <= deepest; ++depth)
    EXPECT_EQ(perft(static_cast<int>(depth)), published[depth - 1]) << depth;
}

}  // namespace
}  // namespace gabarito::checkers
