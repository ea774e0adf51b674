// A course's own property test: a function that its students write, held to Gabarito's engine on Gabarito's
// boards. With --faulty it tests a wrong function, to show a failure shrunk to one piece.
#include <rapidcheck.h>

#include <algorithm>
#include <string_view>

#include "engine/chess/write.hpp"
#include "properties/chess/generate.hpp"
#include "properties/common/arbitrary.hpp"

namespace chess = gabarito::chess;
namespace properties = gabarito::properties;

namespace {

int count_pawns(const chess::Board& board) {
  return static_cast<int>(std::count(board.begin(), board.end(), chess::Kind::pawn));
}

int count_pawns_but_the_last_square(const chess::Board& board) {
  return static_cast<int>(std::count(board.begin(), board.end() - 1, chess::Kind::pawn));
}

/// Legal boards of every family, which shrink to legal boards.
rc::Gen<chess::Board> boards() {
  return properties::from_seed<chess::Board>(
      [](properties::Dice& dice) { return properties::any_member(chess::schedule(), dice, {}); },
      chess::shrinks);
}

}  // namespace

namespace gabarito::chess {

/// RapidCheck prints a counterexample through this.
void showValue(const Board& board, std::ostream& out) { out << write(board, Spelling::lines); }

}  // namespace gabarito::chess

int main(int argc, char** argv) {
  const bool faulty = argc > 1 && std::string_view(argv[1]) == "--faulty";
  const auto tested = faulty ? count_pawns_but_the_last_square : count_pawns;
  const bool holds = rc::check("the pawns are counted as the engine counts them", [&] {
    const chess::Board board = *boards();
    RC_ASSERT(tested(board) == chess::play(board)[chess::code(chess::Kind::pawn)]);
  });
  return holds ? 0 : 1;
}
