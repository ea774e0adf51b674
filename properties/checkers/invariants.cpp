#include "properties/checkers/invariants.hpp"

#include <algorithm>

namespace gabarito::checkers {
namespace {

/// Whether `holds(before, turn, after)` is true of every move.
template <class Holds>
bool at_every_move(Variant variant, const Game& game, Holds holds) {
  const Variant rules = std::move(variant);
  State before = rules.set_up(game.board, {});
  bool held = true;
  play(rules, game, {}, [&](const Turn& turn, const State& after) {
    held = held && holds(before, turn, after);
    before = after;
  });
  return held;
}

bool pieces_are_conserved(const Variant& variant, const Game& game) {
  Score captured;
  return at_every_move(variant, game, [&](const State& before, const Turn& turn, const State& after) {
    if (turn.captured) ++captured[turn.captured->colour];
    return (!turn.captured && before.board == after.board) ||
           std::ranges::all_of(colours, [&](Colour colour) {
             return game.board.count(colour) == after.board.count(colour) + captured[colour];
           });
  });
}

bool score_is_captures_plus_crownings(const Variant& variant, const Game& game) {
  Score earned;
  return at_every_move(variant, game, [&](const State&, const Turn& turn, const State& after) {
    if (turn.piece) earned[turn.piece->colour] += int{turn.captured.has_value()} + int{turn.crowned};
    return after.score == earned;
  });
}

bool pieces_stand_on_dark_squares(const Variant& variant, const Game& game) {
  return at_every_move(variant, game, [](const State& before, const Turn&, const State& after) {
    return before.board == after.board || std::ranges::all_of(after.board.occupied(), [&](Square square) {
             return after.board.is_dark(square);
           });
  });
}

bool kings_stay_kings(const Variant& variant, const Game& game) {
  return at_every_move(variant, game, [](const State&, const Turn& turn, const State& after) {
    return turn.objection || !turn.piece->king || after.board.at(turn.move.to) == turn.piece;
  });
}

bool scores_never_fall(const Variant& variant, const Game& game) {
  return at_every_move(variant, game, [](const State& before, const Turn&, const State& after) {
    return std::ranges::all_of(colours,
                               [&](Colour colour) { return after.score[colour] >= before.score[colour]; });
  });
}

bool ignored_moves_change_nothing(const Variant& variant, const Game& game) {
  return at_every_move(variant, game, [](const State& before, const Turn& turn, const State& after) {
    return !turn.objection || before == after;
  });
}

Score final_score(Variant variant, const Game& game) {
  const Variant rules = std::move(variant);
  return play(rules, game, {}, [](const Turn&, const State&) {}).score;
}

bool colours_are_symmetric(const Variant& variant, const Game& game) {
  const int last = game.board.size() - 1;
  const auto turned = [&](Square square) {
    return game.board.contains(square) ? Square{last, last} - square : Square{-1, -2};
  };
  Game mirror{Board(game.board.size()), game.moves};
  for (const Square square : game.board.occupied())
    mirror.board.put(turned(square), {opponent(game.board.at(square)->colour)});
  for (Move& move : mirror.moves) move = {turned(move.from), turned(move.to)};
  const Score score = final_score(variant, game);
  return final_score(variant, mirror) == Score{{score[Colour::white], score[Colour::black]}};
}

bool terminator_ends_the_game(const Variant& variant, const Game& game) {
  Game interrupted = game;
  const auto middle = static_cast<std::ptrdiff_t>(game.moves.size() / 2);
  const Square end{game.terminator, game.terminator};
  interrupted.moves.insert(interrupted.moves.begin() + middle, {end, end});
  const Game first_half{game.board, {game.moves.begin(), game.moves.begin() + middle}};
  return final_score(variant, interrupted) == final_score(variant, first_half);
}

}  // namespace

const std::vector<properties::Invariant<Variant, Game>>& invariants() {
  static const std::vector<properties::Invariant<Variant, Game>> all{
      {"PiecesAtTheStartArePiecesLeftPlusCaptured", pieces_are_conserved},
      {"ScoreIsCapturesPlusCrownings", score_is_captures_plus_crownings},
      {"PiecesStandOnDarkSquaresOnly", pieces_stand_on_dark_squares},
      {"AKingNeverBecomesAMan", kings_stay_kings},
      {"ScoresNeverFall", scores_never_fall},
      {"AnIgnoredMoveChangesNothing", ignored_moves_change_nothing},
      {"TurningTheBoardAndSwappingColoursSwapsTheScores", colours_are_symmetric},
      {"MovesAfterTheTerminatorChangeNothing", terminator_ends_the_game},
  };
  return all;
}

}  // namespace gabarito::checkers
