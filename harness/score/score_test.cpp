#include "harness/score/score.hpp"

#include <gmock/gmock.h>

#include "properties/common/dice.hpp"

namespace gabarito::score::score_test {
namespace {

using properties::Dice;
using testing::AllOf;
using testing::Ge;
using testing::Le;

constexpr std::size_t rule_tests = 12;
constexpr int trials = 500;

/// The rules that are derived for four operations and three edges, with or without the one on size.
Catalogue derived(bool has_largest = false) {
  Catalogue catalogue{.id = "calc", .every_case_rule = "all"};
  for (const char* id : {"add", "sub", "mul", "div"})
    catalogue.rules.push_back({.id = id, .weight = has_largest ? 11 : 14, .partial = true});
  for (const char* id : {"negative", "zero", "equal"}) {
    const int weight = (has_largest ? 9 : 10) - (catalogue.rules.size() == 6 ? 1 : 0);
    catalogue.rules.push_back({.id = id, .weight = weight, .partial = true});
  }
  if (has_largest) catalogue.rules.push_back({"largest", 15});
  catalogue.rules.push_back({"all", 15});
  return catalogue;
}

Count passing(std::size_t passed, std::size_t tests = rule_tests) {
  return {tests, static_cast<double>(passed), tests - passed};
}

/// Every test passes but for these.
Result scored(const Counts& counts, const Catalogue& catalogue = derived(),
              std::vector<Failure> failures = {}, const Settings& settings = {}) {
  Evidence evidence{counts};
  for (const RuleInfo& rule : catalogue.rules) evidence.counts.try_emplace(rule.id, passing(rule_tests));
  for (const auto& [rule, count] : counts) {
    if (count.failed > 0) failures.push_back({Verdict::wrong_answer, rule});
  }
  Result result{.exercise = catalogue.id, .failures = std::move(failures)};
  assign(result, evidence, catalogue, settings);
  return result;
}

/// Each test of a partial rule passes by chance, in so many of four.
Counts by_chance(Dice& dice, std::size_t quarters) {
  Counts counts;
  for (const RuleInfo& rule : derived().rules) {
    std::size_t passed = 0;
    for (std::size_t test = 0; test < rule_tests; ++test) passed += dice.below(4) < quarters ? 1U : 0U;
    counts[rule.id] = passing(passed);
  }
  return counts;
}

TEST(Marks, APartialRuleEarnsItsShareRoundedDownAndAWholeOneAllOrNothing) {
  const RuleInfo partial{.id = "p", .partial = true};
  EXPECT_EQ(mark_of(partial, 10, passing(11)).earned, 9);
  EXPECT_EQ(mark_of(partial, 51, {48, 31.69, 48}).passed, 31.6);
  EXPECT_EQ(mark_of(partial, 51, {48, 31.69, 48}).earned, 33);
  EXPECT_EQ(mark_of({"w"}, 10, {12, 1, 0}).earned, 10);
  EXPECT_EQ(mark_of({"w"}, 10, passing(11)).earned, 0);
  EXPECT_EQ(mark_of({"w"}, 10, {12, 0, 0}).earned, 0);
}

TEST(Properties, AFixedAnswerEarnsNothingAndACoinAQuarterOfThePartialRules) {
  Dice dice(1);
  EXPECT_EQ(scored(by_chance(dice, 0)).score, 0);
  int above = 0;
  for (int trial = 0; trial < trials; ++trial) above += scored(by_chance(dice, 1)).score > 25 ? 1 : 0;
  EXPECT_LE(above, trials / 20);
}

TEST(Properties, AnEdgeOrTheSizeCostsItsOwnRuleAndTheLast) {
  for (std::size_t passed = 0; passed <= rule_tests; ++passed) {
    EXPECT_THAT(scored({{"zero", passing(passed)}, {"all", passing(11)}}).score.value_or(0),
                AllOf(Ge(60), Le(90)));
  }
  EXPECT_EQ(scored({{"zero", passing(0)}}).score, 75);
  EXPECT_EQ(scored({{"largest", passing(0, 1)}}, derived(true)).score, 70);
}

TEST(Properties, OneOperationOfFourCostsAboutAQuarterAndTheLastRule) {
  const Count edge = passing(9);
  EXPECT_THAT(
      scored({{"div", passing(0)}, {"negative", edge}, {"zero", edge}, {"equal", edge}}).score.value_or(0),
      AllOf(Ge(60), Le(64)));
}

TEST(Properties, MendingNeverLowersTheScoreAndTheTableAddsUp) {
  Dice dice(2);
  for (int trial = 0; trial < trials; ++trial) {
    Counts counts = by_chance(dice, 1 + dice.below(4));
    const Result before = scored(counts);
    int sum = 0;
    for (std::size_t row = 0; row < before.marks.size(); ++row) {
      sum += before.marks[row].earned;
      EXPECT_EQ(before.marks[row].failed > 0, before.rules[row].status != RuleStatus::passed);
    }
    EXPECT_EQ(before.score, sum);
    Count& mended = counts[dice.pick(derived().rules).id];
    mended = passing(rule_tests - dice.below(mended.failed + 1));
    EXPECT_GE(scored(counts).score, before.score);
  }
}

TEST(Properties, TheSeedsCasesMoveOnlyTheLastRuleAndOnlyByFindingAFault) {
  const auto with_cases = [](std::size_t passed) {
    return scored({{"zero", passing(4)}, {"all", passing(passed, 1000)}}).score;
  };
  EXPECT_EQ(with_cases(3), with_cases(999));
  EXPECT_EQ(with_cases(3), with_cases(1000));
}

TEST(Score, AFailureThatNoTestShowsBecomesOneMoreTest) {
  const Catalogue game{.id = "game", .rules = {{"R1", 70}, {"R2", 30}}};
  const Result result = scored({}, game, {{Verdict::wrong_answer, "R2"}, {Verdict::time_limit, "R2"}});
  EXPECT_EQ(result.verdict, Verdict::time_limit);
  EXPECT_EQ(result.score, 70);
  EXPECT_EQ(result.marks[1], (Mark{.rule = "R2", .points = 30, .passed = 12, .tests = 13, .failed = 1}));
  EXPECT_EQ(scored({}, game, {{Verdict::wrong_answer}}).score, 95);
  EXPECT_EQ(scored({{"R1", {12, 0, 0}}}, game).rules[0].status, RuleStatus::untested);
}

TEST(Score, CapsAndTheMemoryDeductionAreTheTeachers) {
  const Failure memory{.verdict = Verdict::crash, .sanitized = true};
  const Failure reading{Verdict::other_reading, "add"};
  EXPECT_EQ(scored({}, derived(), {memory}).score, 90);
  EXPECT_EQ(scored({}, derived(), {reading}).score, 80);
  Settings settings;
  settings.scoring.memory_error = 3;
  settings.scoring.caps["other-reading"] = 100;
  EXPECT_EQ(scored({}, derived(), {memory, reading}, settings).score, 97);
  EXPECT_EQ(scored({}, derived(), {{Verdict::compile_error}}).score, 0);
}

TEST(Score, ThePointsAddUpToAHundredWhateverTheWeights) {
  Catalogue catalogue = derived();
  for (RuleInfo& rule : catalogue.rules) rule.is_derived = rule.id != "add";
  Settings settings;
  for (int weight = 0; weight < 40; ++weight) {
    settings.scoring.weights = {{"zero", weight}, {"add", 7}};
    int total = 0;
    for (const auto& [rule, points] : points_by_rule(catalogue, settings)) total += points;
    EXPECT_EQ(total, 100);
  }
  settings.scoring.weights = {{"add", 30}, {general_rule, 10}};
  EXPECT_EQ(points_by_rule(catalogue, settings).at("add"), 75);
}

TEST(Memorising, IsAGapThatChanceSeldomLeaves) {
  EXPECT_TRUE(looks_memorised({{"zero", passing(12)}}, {{"zero", passing(2, 8)}}));
  EXPECT_FALSE(looks_memorised({{"zero", passing(12)}}, {{"zero", passing(3, 8)}}));
  const Count half = passing(4, 8);
  EXPECT_TRUE(looks_memorised({{"a", passing(12)}, {"b", passing(12)}}, {{"a", half}, {"b", half}}));
  Dice dice(3);
  int accused = 0;
  for (int trial = 0; trial < trials; ++trial)
    accused += looks_memorised(by_chance(dice, 2), by_chance(dice, 2)) ? 1 : 0;
  EXPECT_LE(accused, trials / 20);
}

}  // namespace
}  // namespace gabarito::score::score_test
