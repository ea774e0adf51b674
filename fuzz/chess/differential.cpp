#include "engine/chess/read.hpp"
#include "engine/chess/solve.hpp"
#include "fuzz/common/choices.hpp"
#include "fuzz/common/oracles.hpp"
#include "fuzz/targets.hpp"
#include "properties/chess/invariants.hpp"
#include "reference/chess/solution.hpp"

void gabarito::fuzz::chess_differential(std::string_view bytes) {
  using enum chess::Spelling;
  Choices choices(bytes);
  const chess::Spelling spelling = choices.pick(std::array{lines, one_line, value_per_line, packed});
  chess::Board board{};
  for (chess::Kind& kind : board) kind = static_cast<chess::Kind>(choices.below(chess::full_set.size()));
  require(chess::read(chess::write(board, spelling)) == board, "a board reads as it was written");
  require(chess::write(chess::play(board)) == printed_by(reference::chess::solve, chess::write(board)),
          "the engine and the model solution agree");
  require(chess::solve_stream(input::source_of(chess::write(board))) == chess::play(board),
          "the fast path agrees");
  require_invariants(chess::invariants(), board);
}
