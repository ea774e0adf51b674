#include "properties/checkers/generate.hpp"

#include <gmock/gmock.h>

#include "properties/checkers/mistakes.hpp"
#include "properties/checkers/scenes.hpp"
#include "properties/common/mistakes_test_support.hpp"

namespace gabarito::checkers {
namespace {

using properties::test_support::first_cases;
using properties::test_support::members;

std::string printed(Variant variant, const Game& game) { return output(std::move(variant), game, {}); }

std::size_t ignored_by(const Game& game, Rule rule, Reading reading = {}) {
  return static_cast<std::size_t>(std::ranges::count(trace(game, reading), rule, &Turn::objection));
}

TEST(CheckersCases, AreFairUnderEveryReading) {
  for (unsigned bits = 0; bits < 16; ++bits) {
    const Reading reading{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0};
    for (const Game& game : first_cases(schedule(), bits, bits == 0 ? 600 : 30, reading))
      ASSERT_TRUE(is_fair(game, reading)) << write(game);
  }
}

TEST(CheckersCases, DependOnTheSeedAndOnNothingElse) {
  EXPECT_EQ(first_cases(schedule(), 5, 8), first_cases(schedule(), 5, 8));
  EXPECT_NE(first_cases(schedule(), 5, 8), first_cases(schedule(), 6, 8));
}

TEST(CheckersCases, TheFirstHundredShowEveryMistakeOfAJudgedRule) {
  // Two need an advisory rule, and one needs moves after the terminator.
  const std::set<std::string> beyond_fair_games{"negative-index-wraps", "starting-king-scores",
                                                "only-zeros-end"};
  for (std::uint64_t seed = 1; seed <= (GABARITO_SANITIZED ? 1 : properties::test_support::seed_count());
       ++seed) {
    EXPECT_EQ(properties::test_support::unseen(mistakes(), first_cases(schedule(), seed), printed),
              beyond_fair_games)
        << "seed " << seed;
  }
}

TEST(CheckersCases, UnderAlternateTurnsTheyStillShowTheBroadMistakes) {
  const Reading reading{.alternate_turns = true};
  std::vector<Mistake> broad = mistakes();
  std::erase_if(broad, [](const Mistake& mistake) {
    return !mistake.name.scope.empty() || mistake.name.rule == 2 || mistake.name.rule == 10 ||
           mistake.name.id == "only-zeros-end";
  });
  const std::vector<Game> cases = first_cases(schedule(), 1, 100, reading);
  const auto print = [&](Variant variant, const Game& game) {
    return output(std::move(variant), game, reading);
  };
  EXPECT_THAT(properties::test_support::unseen(broad, cases, print), testing::IsEmpty());
  EXPECT_TRUE(std::ranges::any_of(
      cases, [&](const Game& game) { return ignored_by(game, Rule::free_play, reading) > 0; }));
}

TEST(CheckersFamilies, EachSceneFamilyStagesEverySceneOfItsRule) {
  const std::map<std::string, Rule> families{{"ghost", Rule::origin_holds_piece},
                                             {"crooked", Rule::diagonal},
                                             {"blocked", Rule::empty_destination},
                                             {"backward", Rule::men_go_forward},
                                             {"capture", Rule::capture},
                                             {"crowning", Rule::crowning},
                                             {"king", Rule::kings},
                                             {"own-square", Rule::terminator}};
  for (const auto& [name, rule] : families) {
    std::vector<Scene> missing = scenes_of(rule);
    for (const Game& game : members(schedule(), name + "-scene", 2 * missing.size())) {
      State state{game.board};
      for (const Move move : game.moves) {
        std::erase(missing, scene_of(state.board, move));
        advance(Rules{}, state, move, {});
      }
    }
    EXPECT_EQ(missing.size(), 0U) << name << " of " << scenes_of(rule).size();
  }
}

TEST(CheckersFamilies, EachCrowdBreaksItsOwnRuleManyTimesAndNoOther) {
  const std::map<std::string, Rule> families{{"capture", Rule::capture},
                                             {"backward", Rule::men_go_forward},
                                             {"blocked", Rule::empty_destination},
                                             {"crooked", Rule::diagonal},
                                             {"ghost", Rule::origin_holds_piece}};
  for (const auto& [name, rule] : families) {
    std::set<int> sizes;
    for (const Game& game : members(schedule(), name + "-crowd", 3)) {
      const std::size_t played =
          static_cast<std::size_t>(std::ranges::count(trace(game), std::optional<Rule>(), &Turn::objection));
      EXPECT_GE(ignored_by(game, rule), 10U) << name;
      EXPECT_EQ(played + ignored_by(game, rule), game.moves.size()) << name;
      sizes.insert(game.board.size());
    }
    EXPECT_EQ(sizes.size(), board_sizes.size()) << name;
  }
}

TEST(CheckersFamilies, AMarathonHasThousandsOfMovesAndScoresNearItsEnd) {
  for (Game game : members(schedule(), "marathon", 4)) {
    const Score whole = play(game).score;
    ASSERT_GT(game.moves.size(), 1000U);
    game.moves.resize(game.moves.size() * 9 / 10);
    EXPECT_NE(play(game).score, whole);
  }
}

TEST(CheckersFamilies, ScorelinesReachEachResultWithOneDigitAndWithTwo) {
  std::set<std::pair<std::string_view, bool>> seen;
  for (const Game& game : members(schedule(), "scoreline", 7)) {
    const Score score = play(game).score;
    seen.emplace(result_line(score), std::ranges::max(score.points) >= 10);
  }
  EXPECT_EQ(seen.size(), 6U);
}

TEST(CheckersFamilies, TheRestReachWhatTheyAreNamedFor) {
  const auto expect_all = [](const std::string& name, auto holds) {
    for (const Game& game : members(schedule(), name, 6))
      EXPECT_TRUE(holds(game)) << name << '\n' << write(game);
  };
  const auto king_moves = [](const Game& game) {
    return std::ranges::count_if(trace(game),
                                 [](const Turn& turn) { return !turn.objection && turn.piece->king; });
  };
  expect_all("opening", [](const Game& game) {
    return game.board.count(Colour::white) == set_size(game.board.size()) && play(game).score != Score{};
  });
  expect_all("corner", [](const Game& game) { return game.moves.size() == 1 && trace(game)[0].crowned; });
  expect_all("off-by-one", [](const Game& game) {
    return ignored_by(game, Rule::origin_holds_piece) == game.moves.size();
  });
  expect_all("odd-terminator", [](const Game& game) { return game.terminator != 0; });
  expect_all("false-end-crowd", [](const Game& game) { return ignored_by(game, Rule::terminator) > 0; });
  expect_all("free-play", [](const Game& game) {
    return ignored_by(game, Rule::free_play, {.alternate_turns = true}) > 0;
  });
  expect_all("tour", [&](const Game& game) { return king_moves(game) >= 10; });
  expect_all("off-board", [](const Game& game) { return ignored_by(game, Rule::on_board) > 0; });
  expect_all("starting-kings", [](const Game& game) {
    return play(game).score != play(game, {.far_row_starts_as_man = true}).score;
  });
}

}  // namespace
}  // namespace gabarito::checkers
