#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "engine/checkers/play.hpp"

namespace gabarito::checkers {

inline constexpr std::array<Square, 4> diagonals{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// The men of one colour in a set for a board of this size.
constexpr int set_size(int size) { return size / 2 * (size / 2 - 1); }

/// The same game with its moves written for `reading`, and back.
Game notated(Game game, Reading reading);
Game located(Game game, Reading reading);

/// A game being composed, move by move, beside its true state.
///
/// A man can be added at any point, on a square that no move has yet involved: it joins the starting board
/// and the past stays as it was. So a generator conjures a victim just where it needs one.
class Script {
 public:
  Script(int size, Reading reading);

  const Board& board() const { return state_.board; }
  const Score& score() const { return state_.score; }
  std::size_t length() const { return game_.moves.size(); }
  Reading reading() const { return reading_; }

  /// Whether generators may use the square. All may be used, except under alternate turns.
  bool is_open(Square square) const { return board().contains(square) && !reserved_[index_of(square)]; }
  /// Open, dark and empty now.
  bool is_free(Square square) const {
    return board().contains(square) && playable_[index_of(square)] && !board().at(square);
  }
  /// The pieces on open squares.
  std::vector<Square> pieces() const;

  bool can_place(Square square, Colour colour) const;
  /// Adds a man if it can, and says whether it did.
  bool place(Square square, Colour colour);
  /// Adds a piece on its far row, which only C10 covers.
  bool place_on_far_row(int column, Colour colour);

  /// Why the move would be ignored, apart from whose turn it is.
  std::optional<Rule> objection(Move move) const;

  /// Whether the move would be legal, were it the other side's turn.
  bool is_out_of_turn(Move move) const;

  /// Adds a move, legal or not. Under alternate turns the other side first makes a waiting move if it must.
  void play(Move move);
  void play_out_of_turn(Move move);

  /// Keeps later men off the squares of a move. A crooked one leaves them open, as it is ignored whatever
  /// they hold.
  void involve(Move move);

  /// The game, written for the reading.
  Game finish(int terminator = 0) const;

 private:
  void add(Square square, Piece piece);
  void wait(Colour colour);

  Reading reading_;
  Game game_;
  State state_;
  std::bitset<most_squares> involved_;
  std::bitset<most_squares> reserved_;
  /// Open and dark, worked out once, since generators ask for little else.
  std::array<bool, most_squares> playable_{};
  std::array<int, 2> placed_{};
};

}  // namespace gabarito::checkers
