#pragma once

#include <optional>
#include <vector>

#include "engine/checkers/rules.hpp"

namespace gabarito::checkers {

/// What one move did.
struct Turn {
  /// In board squares, whatever the reading.
  Move move;
  std::optional<Piece> piece{};
  /// The rule by which the move was ignored.
  std::optional<Rule> objection{};
  std::optional<Piece> captured{};
  bool crowned = false;
};

/// The first rule that forbids `move`, if any.
template <class R>
std::optional<Rule> objection(const R& rules, const State& state, Move move, Reading reading) {
  if (!rules.on_board(state.board, move)) return Rule::on_board;
  const std::optional<Piece> piece = rules.mover(state.board, move.from);
  if (!piece) return Rule::origin_holds_piece;
  if (move.from == move.to) return Rule::terminator;
  const Attempt attempt{state.board, move, *piece};
  if (!rules.is_diagonal(attempt)) return Rule::diagonal;
  if (!rules.lands_free(attempt)) return Rule::empty_destination;
  if (!rules.may_head(attempt)) return Rule::men_go_forward;
  if (attempt.is_jump() && !rules.may_jump(attempt, state.board.at(rules.jumped(attempt)))) {
    return Rule::capture;
  }
  if (!rules.has_turn(state, attempt, reading)) return Rule::free_play;
  return std::nullopt;
}

/// Plays or ignores one move, given in board squares.
template <class R>
Turn advance(const R& rules, State& state, Move move, Reading reading) {
  Turn turn{move};
  turn.objection = objection(rules, state, move, reading);
  if (state.board.contains(move.from)) turn.piece = rules.mover(state.board, move.from);
  if (turn.objection) {
    rules.ignore(state, move);
    return turn;
  }
  const Attempt attempt{state.board, move, *turn.piece};
  if (attempt.is_jump()) {
    const Square victim = rules.jumped(attempt);
    turn.captured = state.board.at(victim);
    rules.capture(state, attempt, victim);
  }
  rules.carry(state, attempt);
  turn.crowned = rules.earns_crown(attempt);
  if (turn.crowned) rules.crown(state, attempt);
  state.last = attempt.piece.colour;
  return turn;
}

/// Plays a game, calling `observe(turn, state)` after each move.
template <class R, class Observer>
State play(const R& rules, const Game& game, Reading reading, Observer observe) {
  State state = rules.set_up(game.board, reading);
  for (const Move written : game.moves) {
    if (rules.ends(written)) break;
    const Turn turn = advance(rules, state, locate(written, reading), reading);
    observe(turn, state);
  }
  return state;
}

State play(const Game& game, Reading reading = {});

std::vector<Turn> trace(const Game& game, Reading reading = {});

}  // namespace gabarito::checkers
