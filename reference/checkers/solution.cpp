#include "solution.hpp"

#include <cstddef>
#include <cstdlib>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

namespace reference::checkers {
namespace {

enum class Colour { none, black, white };

/// What stands on a square. The default is nothing.
struct Piece {
  Colour colour = Colour::none;
  bool king = false;
};

struct Square {
  int row = 0;
  int column = 0;
};

struct Move {
  Square from;
  Square to;
};

struct Score {
  int black = 0;
  int white = 0;
};

class Board {
 public:
  explicit Board(int size) : size_(size), pieces_(index({size, 0})) {}

  bool contains(Square square) const {
    return square.row >= 0 && square.row < size_ && square.column >= 0 && square.column < size_;
  }

  /// The row on which a man of this colour is crowned.
  int far_row(Colour colour) const { return colour == Colour::black ? size_ - 1 : 0; }

  Piece at(Square square) const { return pieces_[index(square)]; }
  void put(Square square, Piece piece) { pieces_[index(square)] = piece; }
  void clear(Square square) { put(square, Piece{}); }

 private:
  std::size_t index(Square square) const {
    const int position = square.row * size_ + square.column;
    return static_cast<std::size_t>(position);
  }

  int size_;
  std::vector<Piece> pieces_;
};

/// C1. Light squares are spaces and `>>` skips spaces, so the rows are read as whole lines.
Board read_board(std::istream& in) {
  int size = 0;
  std::string line;
  in >> size;
  std::getline(in, line);  // The end of the line that holds N is not a row.

  Board board(size);
  for (int row = 0; row < size && std::getline(in, line); ++row) {
    Square square{row, 0};
    for (const char symbol : line) {
      if (board.contains(square) && (symbol == 'p' || symbol == 'b')) {
        const Colour colour = symbol == 'p' ? Colour::black : Colour::white;
        board.put(square, {colour, row == board.far_row(colour)});  // C10
      }
      ++square.column;
    }
  }
  return board;
}

/// False once the moves are over, which any four equal numbers announce (C12).
bool read_move(std::istream& in, Move& move) {
  if (!(in >> move.from.row >> move.from.column >> move.to.row >> move.to.column)) return false;
  const int first = move.from.row;
  return move.from.column != first || move.to.row != first || move.to.column != first;
}

bool is_jump(Move move) { return std::abs(move.to.row - move.from.row) == 2; }

Square jumped_square(Move move) {
  return {(move.from.row + move.to.row) / 2, (move.from.column + move.to.column) / 2};
}

bool is_legal(const Board& board, Move move) {
  if (!board.contains(move.from) || !board.contains(move.to)) return false;  // C2

  const Piece piece = board.at(move.from);
  if (piece.colour == Colour::none) return false;  // C3

  const int rows = std::abs(move.to.row - move.from.row);
  const int columns = std::abs(move.to.column - move.from.column);
  if (rows != columns || rows < 1 || rows > 2) return false;  // C4

  if (board.at(move.to).colour != Colour::none) return false;  // C5

  const bool goes_down = move.to.row > move.from.row;
  const bool goes_forward = piece.colour == Colour::black ? goes_down : !goes_down;
  if (!goes_forward && !piece.king) return false;  // C6, C9

  if (!is_jump(move)) return true;
  const Colour jumped = board.at(jumped_square(move)).colour;
  return jumped != Colour::none && jumped != piece.colour;  // C7
}

/// Makes a legal move and adds what it earns to the mover's score.
void play(Board& board, Move move, Score& score) {
  Piece piece = board.at(move.from);
  int& points = piece.colour == Colour::black ? score.black : score.white;

  if (is_jump(move)) {  // C7
    board.clear(jumped_square(move));
    ++points;
  }
  if (!piece.king && move.to.row == board.far_row(piece.colour)) {  // C8, C9
    piece.king = true;
    ++points;
  }
  board.clear(move.from);  // C3
  board.put(move.to, piece);
}

/// C13.
void write_result(std::ostream& out, Score score) {
  out << "PRETAS " << score.black << '\n';
  out << "BRANCAS " << score.white << '\n';
  if (score.black > score.white) {
    out << "PRETAS VENCERAM\n";
  } else if (score.white > score.black) {
    out << "BRANCAS VENCERAM\n";
  } else {
    out << "EMPATE\n";
  }
}

}  // namespace

void solve(std::istream& in, std::ostream& out) {
  Board board = read_board(in);
  Score score;
  Move move;
  while (read_move(in, move)) {
    if (is_legal(board, move)) play(board, move, score);  // C11
  }
  write_result(out, score);
}

}  // namespace reference::checkers
