#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <rapidcheck/state.h>

#include <map>

#include "engine/checkers/read.hpp"
#include "properties/checkers/arbitrary.hpp"
#include "properties/checkers/invariants.hpp"
#include "properties/common/mistakes_test_support.hpp"
#include "reference/checkers/solution.hpp"

namespace gabarito::checkers {
namespace {

namespace support = properties::test_support;

RC_GTEST_PROP(Checkers, EveryInvariantHolds, ()) {
  const Game game = *games();
  for (const auto& invariant : invariants()) {
    RC_LOG() << invariant.name << '\n';
    RC_ASSERT(invariant.holds({}, game));
  }
}

TEST(Checkers, EveryInvariantRejectsSomeBrokenGame) {
  const auto broken = support::variants_named(
      mistakes(), {"victim-not-removed", "capture-not-scored", "step-column-unchecked", "king-lost-on-moving",
                   "crown-point-lost", "crowns-on-ignored-move", "only-zeros-end"});
  std::vector<Game> cases = support::first_cases(schedule(), 1, 11);
  support::expect_each_rejects_some(invariants(), broken, cases);
}

RC_GTEST_PROP(Checkers, TheEngineEqualsTheReference, ()) {
  const Game game = *games();
  RC_ASSERT(write(play(game).score) == support::answer_of(reference::checkers::solve, write(game)));
}

RC_GTEST_PROP(Checkers, WritingThenReadingGivesTheSameGame, ()) {
  const Game game = *games(*readings());
  RC_ASSERT(read(write(game)).value() == game);
}

RC_GTEST_PROP(Checkers, TextAfterTheTerminatorChangesNothing, (const std::string& rest)) {
  const Game game = *games();
  RC_ASSERT(read(write(game) + rest).value() == game);
}

RC_GTEST_PROP(Checkers, AFairGameShrinksOnlyToOtherFairGames, ()) {
  const Reading reading = *readings();
  const Game game = *games(reading);
  RC_PRE(is_fair(game, reading) && game.moves.size() < 100U);
  for (const auto& shrink : shrinks(game, reading)) {
    const std::optional<Game> simpler = shrink();
    if (simpler) RC_ASSERT(is_fair(*simpler, reading) && *simpler != game);
  }
}

/// The game once more, as a map of pieces with no board, for the stateful test.
struct Ledger {
  int size = 8;
  std::map<std::pair<int, int>, char> pieces{};
  std::map<char, int> points{{'p', 0}, {'b', 0}};

  char at(Square square) const {
    const auto found = pieces.find({square.row, square.column});
    return found == pieces.end() ? ' ' : found->second;
  }
};

struct TryMove : rc::state::Command<Ledger, State> {
  Move move;

  explicit TryMove(const Ledger& ledger) {
    const auto [row, column] = (*rc::gen::elementOf(ledger.pieces)).first;
    const int length = *rc::gen::element(1, 1, 1, 2, 2, 3);
    const int rows = length * *rc::gen::element(-1, 1);
    move = {{row, column}, {row + rows, column + *rc::gen::element(-length, length, -length, length, 0)}};
  }

  void apply(Ledger& ledger) const override {
    const char piece = ledger.at(move.from);
    const char side = static_cast<char>(std::tolower(piece));
    const int length = std::abs(move.rows());
    const bool inside =
        std::min(move.to.row, move.to.column) >= 0 && std::max(move.to.row, move.to.column) < ledger.size;
    if (piece == ' ' || !inside || length > 2 || length != std::abs(move.columns()) ||
        ledger.at(move.to) != ' ')
      return;
    if ((piece == 'p' && move.rows() < 0) || (piece == 'b' && move.rows() > 0)) return;
    if (length == 2 && std::tolower(ledger.at(move.between())) != (side == 'p' ? 'b' : 'p')) return;
    const bool crowns =
        (piece == 'p' && move.to.row == ledger.size - 1) || (piece == 'b' && move.to.row == 0);
    if (length == 2) ledger.pieces.erase({move.between().row, move.between().column});
    ledger.pieces.erase({move.from.row, move.from.column});
    ledger.pieces[{move.to.row, move.to.column}] = crowns ? static_cast<char>(std::toupper(piece)) : piece;
    ledger.points[side] += length - 1 + (crowns ? 1 : 0);
  }

  void run(const Ledger& before, State& state) const override;
  void show(std::ostream& out) const override { out << write(move); }
};

Ledger ledger_of(const State& state) {
  Ledger ledger{state.board.size()};
  for (const Square square : state.board.occupied()) {
    const Piece piece = *state.board.at(square);
    ledger.pieces[{square.row, square.column}] =
        (piece.colour == Colour::black ? "pP" : "bB")[piece.king ? 1 : 0];
  }
  ledger.points = {{'p', state.score[Colour::black]}, {'b', state.score[Colour::white]}};
  return ledger;
}

void TryMove::run(const Ledger& before, State& state) const {
  advance(Rules{}, state, move, {});
  const Ledger expected = nextState(before);
  RC_ASSERT(ledger_of(state).pieces == expected.pieces);
  RC_ASSERT(ledger_of(state).points == expected.points);
}

RC_GTEST_PROP(Checkers, TheEngineFollowsAStatefulModel, ()) {
  State state = Rules::set_up(*boards(), {});
  RC_PRE(!state.board.occupied().empty());
  rc::state::check(ledger_of(state), state, rc::state::gen::execOneOfWithArgs<TryMove>());
}

}  // namespace
}  // namespace gabarito::checkers
