#include "properties/checkers/campaign.hpp"

#include <algorithm>

namespace gabarito::checkers {
namespace {

/// Whether a diagonal move breaks one rule only. A second fault would hide a missing test of the first.
bool has_single_fault(const Board& board, Move move) {
  const Attempt attempt{board, move, *board.at(move.from)};
  const bool bad_jump = attempt.is_jump() && !Rules::may_jump(attempt, board.at(move.between()));
  return int{!Rules::lands_free(attempt)} + int{!Rules::may_head(attempt)} + int{bad_jump} == 1;
}

std::vector<Move> crooked_moves(const Script& script, Dice& dice, Square from) {
  std::vector<Move> moves;
  const Piece piece = *script.board().at(from);
  const auto consider = [&](Square offset) {
    const Move move{from, from + offset};
    if (script.is_open(move.to) && !script.board().at(move.to) &&
        Rules::may_head({script.board(), move, piece}) && script.objection(move) == Rule::diagonal) {
      moves.push_back(move);
    }
  };
  for (int rows = -2; rows <= 2; ++rows) {
    for (int columns = -2; columns <= 2; ++columns) consider({rows, columns});
  }
  const int last = script.board().size() - 1;
  for (const Square way : diagonals) {
    const int far = dice.between(4, last);
    for (const Square shape :
         {Square{3, 3}, {far, far}, {1, 3}, {3, 1}, {2, 6}, {2, far}, {far, 2}, {1, far}}) {
      consider({shape.row * way.row, shape.column * way.column});
    }
  }
  return moves;
}

/// Moves from the empty squares around a piece, onto it and over it.
std::vector<Move> ghost_moves(const Script& script, Square square) {
  std::vector<Move> moves;
  for (const Square way : diagonals) {
    const Square from = square - way;
    if (!script.is_free(from)) continue;
    for (const Square to : {square, square + way, from - way}) {
      if (script.is_open(to)) moves.push_back({from, to});
    }
  }
  return moves;
}

/// Moves that a loose test takes for the terminator. All but the first start on a light square or are
/// crooked.
std::vector<Move> false_terminators(const Script& script, Dice& dice, Square square) {
  const int last = script.board().size() - 1;
  const int a = dice.one_in(2) ? 0 : dice.between(0, last);
  const int b = (a + dice.between(1, last)) % script.board().size();
  std::vector<Move> moves{{square, square}, {{a, a}, {b, b}}, {{a, a}, {a, b}}, {{a, a}, {b, a}},
                          {{a, b}, {a, a}}, {{b, a}, {a, a}}, {{a, b}, {a, b}}, {{a, b}, {b, a}}};
  std::erase_if(moves, [&](Move move) { return !script.objection(move); });
  return moves;
}

std::vector<Move> forbidden_moves(const Script& script, Dice& dice, Square square, Rule rule) {
  if (rule == Rule::diagonal) return crooked_moves(script, dice, square);
  if (rule == Rule::origin_holds_piece) return ghost_moves(script, square);
  if (rule == Rule::terminator) return false_terminators(script, dice, square);
  std::vector<Move> moves;
  for (const Square way : diagonals) {
    for (const Move move : {Move{square, square + way}, Move{square, square + way + way}}) {
      if (script.objection(move) != rule) continue;
      if (rule == Rule::on_board || has_single_fault(script.board(), move)) moves.push_back(move);
    }
  }
  return moves;
}

/// The pieces that may run the next errand, best first.
std::vector<Square> runners(const Script& script, Dice& dice, const Campaign& campaign, bool crowning) {
  const Board& board = script.board();
  std::vector<Square> squares = script.pieces();
  if (campaign.side) std::erase_if(squares, [&](Square s) { return board.at(s)->colour != campaign.side; });
  dice.shuffle(squares);
  if (crowning) {
    std::ranges::stable_partition(
        squares, [&](Square s) { return std::abs(s.row - board.far_row(board.at(s)->colour)) < 4; });
  } else if (campaign.royal) {
    std::ranges::stable_partition(squares, [&](Square s) { return board.at(s)->king; });
  }
  return squares;
}

}  // namespace

void scatter(Script& script, Dice& dice, int percent) {
  std::vector<Square> squares;
  for (int row = 0; row < script.board().size(); ++row) {
    for (int column = 0; column < script.board().size(); ++column) squares.push_back({row, column});
  }
  dice.shuffle(squares);
  for (const Square square : squares) {
    if (dice.between(1, 100) <= percent) script.place(square, dice.pick(colours));
  }
}

void line_up(Script& script) {
  const int size = script.board().size();
  for (int row = 0; row < size / 2 - 1; ++row) {
    for (int column = 0; column < size; ++column) {
      script.place({row, column}, Colour::black);
      script.place({size - 1 - row, column}, Colour::white);
    }
  }
}

void provoke(Script& script, Dice& dice, Square square, Rule rule, std::size_t count) {
  std::vector<Move> moves = forbidden_moves(script, dice, square, rule);
  // A waiting piece may step aside first, and a move onto its square would then be played after all.
  std::erase_if(moves,
                [&](Move move) { return script.board().contains(move.to) && !script.is_open(move.to); });
  dice.shuffle(moves);
  if (rule == Rule::diagonal && count > 1) {
    // A crooked move over an opponent looks most like a capture, and is the rarest.
    std::ranges::stable_partition(moves, [&](Move move) {
      return script.board().at(move.between()).value_or(*script.board().at(square)).colour !=
             script.board().at(square)->colour;
    });
  }
  moves.resize(std::min(moves.size(), count));
  for (const Move move : moves) script.play(move);
}

void wage(Script& script, Dice& dice, const Campaign& campaign) {
  Interlude interlude;
  if (!campaign.provoked.empty()) {
    interlude = [&](Square square) {
      provoke(script, dice, square, dice.pick(campaign.provoked), campaign.provocations);
    };
  }
  for (int errand = 0; errand < campaign.errands; ++errand) {
    const bool crowning = campaign.royal && (errand < 6 || dice.one_in(3));
    const auto run = [&](bool peaceful) {
      return std::ranges::any_of(runners(script, dice, campaign, peaceful), [&](Square square) {
        return run_errand(script, dice, square, {dice.between(0, campaign.longest_walk), peaceful},
                          interlude);
      });
    };
    if (!(crowning && run(true)) && !run(false)) return;
  }
}

}  // namespace gabarito::checkers
