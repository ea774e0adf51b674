#include "engine/checkers/read.hpp"
#include "engine/checkers/solve.hpp"
#include "fuzz/common/oracles.hpp"
#include "fuzz/targets.hpp"
#include "properties/checkers/invariants.hpp"

namespace gabarito::checkers {
namespace {

/// Reads as `gabarito solve --explain` does, a move at a time.
input::Parsed<Game> stream(input::Source source) {
  GameReader reader(std::move(source));
  const input::Parsed<Board> board = reader.board();
  if (!board) return input::refuse(board.error());
  Game game{*board};
  auto move = reader.next_move();
  for (; move && *move; move = reader.next_move()) game.moves.push_back(**move);
  if (!move) return input::refuse(move.error());
  game.terminator = reader.terminator();
  return game;
}

Reading reading_from(std::size_t bits) {
  return {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
}

}  // namespace
}  // namespace gabarito::checkers

void gabarito::fuzz::checkers_parser(std::string_view bytes) {
  using checkers::Game;
  const checkers::Reading reading = checkers::reading_from(bytes.size());
  const input::Parsed<Game> game = checkers::stream(in_pieces(bytes));
  checkers::GameReader whole(input::source_of(bytes));
  require_same(checkers::solve_stream(whole, reading),
               game.map([&](const Game& one) { return checkers::play(one, reading).score; }), bytes);
  if (!game) return;
  require(checkers::read(checkers::write(*game)) == *game, "a game writes back and reads the same");
  require_invariants(checkers::invariants(), *game);
}
