#include "engine/checkers/write.hpp"

#include <fmt/compile.h>

namespace gabarito::checkers {

Move notate(Move move, Reading reading) {
  if (reading.counts_from_one) move = {move.from + Square{1, 1}, move.to + Square{1, 1}};
  return locate(move, {.column_first = reading.column_first});
}

std::string write(Move move) {
  return fmt::format(FMT_COMPILE("{} {} {} {}"), move.from.row, move.from.column, move.to.row,
                     move.to.column);
}

std::string write(const Game& game) {
  const Board& board = game.board;
  std::string text = std::to_string(board.size()) + '\n';
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      const std::optional<Piece> piece = board.at({row, column});
      if (piece) {
        text += piece->colour == Colour::black ? 'p' : 'b';
      } else {
        text += board.is_dark({row, column}) ? 'o' : ' ';
      }
    }
    text += '\n';
  }
  for (const Move move : game.moves) (text += write(move)) += '\n';
  const Square end{game.terminator, game.terminator};
  return text + write(Move{end, end}) + '\n';
}

std::string_view result_line(Score score) {
  if (score[Colour::black] == score[Colour::white]) return "EMPATE";
  return score[Colour::black] > score[Colour::white] ? "PRETAS VENCERAM" : "BRANCAS VENCERAM";
}

std::string write(Score score) {
  return fmt::format(FMT_COMPILE("PRETAS {}\nBRANCAS {}\n{}\n"), score[Colour::black], score[Colour::white],
                     result_line(score));
}

}  // namespace gabarito::checkers
