#include "engine/chess/read.hpp"
#include "engine/chess/solve.hpp"
#include "fuzz/common/oracles.hpp"
#include "fuzz/targets.hpp"
#include "properties/chess/invariants.hpp"

void gabarito::fuzz::chess_parser(std::string_view bytes) {
  using chess::Board;
  using enum chess::Spelling;
  const input::Parsed<Board> board = chess::read(in_pieces(bytes));
  require_same(chess::solve_stream(input::source_of(bytes)),
               board.map([](const Board& one) { return chess::play(one); }), bytes);
  if (!board) return;
  const chess::Spelling spelling = std::array{lines, one_line, value_per_line, packed}[bytes.size() % 4];
  require(chess::read(chess::write(*board, spelling)) == *board, "a board writes back and reads the same");
  require_invariants(chess::invariants(), *board);
}
