#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gabarito::checkers {

enum class Colour : std::uint8_t { black, white };
inline constexpr std::array colours{Colour::black, Colour::white};

constexpr Colour opponent(Colour colour) { return colour == Colour::black ? Colour::white : Colour::black; }

/// The change of row when a man of this colour advances.
constexpr int forward(Colour colour) { return colour == Colour::black ? 1 : -1; }

struct Piece {
  Colour colour = Colour::black;
  bool king = false;
  bool operator==(const Piece&) const = default;
};

/// A square, or the distance between two.
struct Square {
  int row = 0;
  int column = 0;
  bool operator==(const Square&) const = default;
  constexpr Square operator+(Square other) const { return {row + other.row, column + other.column}; }
  constexpr Square operator-(Square other) const { return {row - other.row, column - other.column}; }
};

struct Move {
  Square from;
  Square to;
  bool operator==(const Move&) const = default;
  constexpr int rows() const { return to.row - from.row; }
  constexpr int columns() const { return to.column - from.column; }
  constexpr Square between() const { return {(from.row + to.row) / 2, (from.column + to.column) / 2}; }
};

inline constexpr std::array board_sizes{8, 10, 12};
inline constexpr int largest_size = board_sizes.back();
inline constexpr std::size_t most_squares = std::size_t{largest_size} * largest_size;

/// A number below `most_squares` for a square of any board.
constexpr std::size_t index_of(Square square) {
  return static_cast<std::size_t>(square.row) * largest_size + static_cast<std::size_t>(square.column);
}

class Board {
 public:
  /// C1 has the top-left square light; a file may still show it dark.
  explicit Board(int size = 8, bool dark_corner = false) : size_(size), dark_corner_(dark_corner) {}

  int size() const { return size_; }
  bool contains(Square square) const {
    // As unsigned, a negative number is a large one. That makes one branch of four.
    return std::max(static_cast<unsigned>(square.row), static_cast<unsigned>(square.column)) <
           static_cast<unsigned>(size_);
  }
  bool is_dark(Square square) const { return (((square.row ^ square.column) & 1) == 0) == dark_corner_; }
  int far_row(Colour colour) const { return colour == Colour::black ? size_ - 1 : 0; }

  /// These three need a square that the board contains.
  std::optional<Piece> at(Square square) const { return cells_[index_of(square)]; }
  void put(Square square, Piece piece) { cells_[index_of(square)] = piece; }
  void clear(Square square) { cells_[index_of(square)].reset(); }

  /// The squares that hold a piece, row by row.
  std::vector<Square> occupied() const;
  int count(Colour colour) const;

  bool operator==(const Board&) const = default;

 private:
  int size_;
  bool dark_corner_;
  std::array<std::optional<Piece>, most_squares> cells_{};
};

/// A whole input. The board holds men only, and the moves are as written, before any reading applies.
struct Game {
  Board board;
  std::vector<Move> moves{};
  int terminator = 0;
  bool operator==(const Game&) const = default;
};

struct Score {
  std::array<std::int64_t, 2> points{};
  std::int64_t& operator[](Colour colour) { return points[static_cast<std::size_t>(colour)]; }
  std::int64_t operator[](Colour colour) const { return points[static_cast<std::size_t>(colour)]; }
  bool operator==(const Score&) const = default;
};

}  // namespace gabarito::checkers
