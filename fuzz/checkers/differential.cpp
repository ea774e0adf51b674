#include "engine/checkers/read.hpp"
#include "engine/checkers/solve.hpp"
#include "fuzz/common/choices.hpp"
#include "fuzz/common/oracles.hpp"
#include "fuzz/targets.hpp"
#include "properties/checkers/invariants.hpp"
#include "reference/checkers/solution.hpp"

namespace gabarito::checkers {
namespace {

Board choose_board(fuzz::Choices& choices) {
  const int size = choices.pick(board_sizes);
  Board board(size, choices.below(2) == 1);
  for (std::size_t pieces = choices.below(32); pieces > 0; --pieces) {
    const int row = choices.between(0, size - 1);
    const int place = choices.between(0, size - 1);
    const int column = place / 2 * 2 + (board.is_dark({row, 0}) ? 0 : 1);
    board.put({row, column}, {place % 2 == 0 ? Colour::black : Colour::white});
  }
  return board;
}

/// Mostly a step or a jump by a piece that is there, since four random numbers are hardly ever a move.
Move choose_move(fuzz::Choices& choices, const Board& board) {
  static constexpr std::array<Square, 8> diagonals{
      {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {2, 2}, {2, -2}, {-2, 2}, {-2, -2}}};
  const auto anywhere = [&] {
    return Square{choices.between(-2, board.size() + 1), choices.between(-2, board.size() + 1)};
  };
  const std::vector<Square> pieces = board.occupied();
  const std::size_t way = choices.below(diagonals.size() + 2);
  const Square from = pieces.empty() || way > diagonals.size() ? anywhere() : choices.pick(pieces);
  return {from, way < diagonals.size() ? from + diagonals[way] : anywhere()};
}

Game choose_game(fuzz::Choices choices) {
  const int terminator = choices.between(-2, largest_size);
  Game game{choose_board(choices), {}, terminator};
  State state = Rules::set_up(game.board, {});
  while (!choices.rest().empty()) {
    const Move move = choose_move(choices, state.board);
    if (Rules::ends(move)) break;
    advance(Rules{}, state, move, {});
    game.moves.push_back(move);
  }
  return game;
}

}  // namespace
}  // namespace gabarito::checkers

void gabarito::fuzz::checkers_differential(std::string_view bytes) {
  const checkers::Game game = checkers::choose_game(Choices(bytes));
  const std::string text = checkers::write(game);
  require(checkers::read(text) == game, "a game reads as it was written");
  require(checkers::write(checkers::play(game).score) == printed_by(reference::checkers::solve, text),
          "the engine and the model solution agree");
  checkers::GameReader reader(input::source_of(text));
  require(checkers::solve_stream(reader) == checkers::play(game).score, "the fast path agrees");
  require_invariants(checkers::invariants(), game);
}
