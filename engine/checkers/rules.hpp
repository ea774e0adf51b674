// Checkers as the exercise has it: single moves, kings that move like men but both ways, no forced
// capture, and a point for each capture and each crowning. docs/reference/rules.md has the numbered rules.
#pragma once

#include <cstdlib>
#include <optional>
#include <utility>

#include "engine/checkers/board.hpp"

namespace gabarito::checkers {

/// The value of each is the number in its id.
enum class Rule : std::uint8_t {
  input = 1,
  on_board,
  origin_holds_piece,
  diagonal,
  empty_destination,
  men_go_forward,
  capture,
  crowning,
  kings,
  starting_kings,
  free_play,
  terminator,
  output,
};

/// What the statement leaves open. All false is the default reading.
struct Reading {
  bool column_first = false;
  bool counts_from_one = false;
  bool far_row_starts_as_man = false;
  bool alternate_turns = false;
  bool operator==(const Reading&) const = default;
};

struct State {
  Board board;
  Score score{};
  /// Who made the last legal move.
  std::optional<Colour> last{};
  bool operator==(const State&) const = default;
};

/// A piece asked to make a move between two squares of the board.
struct Attempt {
  const Board& board;
  Move move;
  Piece piece;

  bool is_jump() const { return std::abs(move.rows()) == 2; }
  bool is_backward() const { return move.rows() * forward(piece.colour) < 0; }
};

/// The squares that a written move means.
constexpr Move locate(Move written, Reading reading) {
  const auto square = [reading](Square s) {
    if (reading.column_first) std::swap(s.row, s.column);
    return reading.counts_from_one ? s - Square{1, 1} : s;
  };
  return {square(written.from), square(written.to)};
}

/// The steps of a game, each written once. `play` takes any type with these members.
struct Rules {
  /// C10
  static State set_up(const Board& board, Reading reading) {
    State state{board};
    for (const Colour colour : colours) {
      for (int column = 0; column < board.size() && !reading.far_row_starts_as_man; ++column) {
        const Square square{board.far_row(colour), column};
        if (board.at(square) == Piece{colour}) state.board.put(square, {colour, true});
      }
    }
    return state;
  }

  /// C12
  static bool ends(Move written) { return written.from == written.to && written.to.row == written.to.column; }

  /// C2
  static bool on_board(const Board& board, Move move) {
    return board.contains(move.from) && board.contains(move.to);
  }

  /// C3
  static std::optional<Piece> mover(const Board& board, Square origin) { return board.at(origin); }

  /// C4
  static bool is_diagonal(const Attempt& attempt) {
    const int distance = std::abs(attempt.move.rows());
    return distance == std::abs(attempt.move.columns()) && (distance == 1 || distance == 2);
  }

  /// C5
  static bool lands_free(const Attempt& attempt) { return !attempt.board.at(attempt.move.to); }

  /// C6, C9
  static bool may_head(const Attempt& attempt) { return attempt.piece.king || !attempt.is_backward(); }

  /// C7: the square that a move by two jumps.
  static Square jumped(const Attempt& attempt) { return attempt.move.between(); }

  /// C7
  static bool may_jump(const Attempt& attempt, std::optional<Piece> victim) {
    return victim && victim->colour != attempt.piece.colour;
  }

  /// C11
  static bool has_turn(const State& state, const Attempt& attempt, Reading reading) {
    return !reading.alternate_turns || state.last != attempt.piece.colour;
  }

  /// C11
  static void ignore(State& /*state*/, Move /*move*/) {}

  /// C3
  static void carry(State& state, const Attempt& attempt) {
    state.board.clear(attempt.move.from);
    state.board.put(attempt.move.to, attempt.piece);
  }

  /// C7
  static void capture(State& state, const Attempt& attempt, Square victim) {
    state.board.clear(victim);
    ++state.score[attempt.piece.colour];
  }

  /// C8, C9
  static bool earns_crown(const Attempt& attempt) {
    return !attempt.piece.king && attempt.move.to.row == attempt.board.far_row(attempt.piece.colour);
  }

  /// C8
  static void crown(State& state, const Attempt& attempt) {
    state.board.put(attempt.move.to, {attempt.piece.colour, true});
    ++state.score[attempt.piece.colour];
  }
};

}  // namespace gabarito::checkers
