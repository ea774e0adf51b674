#include <gmock/gmock.h>

#include "harness/pipeline/score.hpp"

namespace gabarito::pipeline {
namespace {

Catalogue small_catalogue() {
  return {.id = "game", .rules = {{"R1", 50}, {"R2", 30}, {"R3", 20}, {"R4", 25, {}, true}}};
}

Result scored(std::vector<Failure> failures, const RuleEvidence& evidence = {{"R1", "R2", "R3"}},
              const Settings& settings = {}) {
  Result result{.exercise = "game", .failures = std::move(failures)};
  score(result, evidence, small_catalogue(), settings);
  return result;
}

TEST(Score, EachFaultCostsItsOwnRuleOnceAndTheGravestGivesTheVerdict) {
  const Result result =
      scored({{Verdict::wrong_answer, "R3"}, {Verdict::time_limit, "R2"}, {Verdict::wrong_answer, "R2"}});
  EXPECT_EQ(result.verdict, Verdict::time_limit);
  EXPECT_EQ(result.score, 50);
  EXPECT_EQ(result.rules[0].status, RuleStatus::passed);
}

TEST(Score, ARuleHiddenByAFaultEarnsNothingButOneNeverTriedCostsNothing) {
  EXPECT_EQ(scored({{Verdict::wrong_answer, "R3"}}, {{"R2", "R3"}, {"R2"}}).score, 50);
}

TEST(Score, WithoutProofsOnlyCasesBeyondTheCommonestAnswersEarnPoints) {
  const auto score_of = [](PassCount count) {
    return scored({{Verdict::wrong_answer}}, {.pass_count = count}).score;
  };
  EXPECT_EQ(score_of({.cases = 200, .passed = 180, .commonest = 180}), 0);
  EXPECT_EQ(score_of({.cases = 200, .passed = 20, .commonest = 180}), 0);
  EXPECT_EQ(score_of({.cases = 200, .passed = 190, .commonest = 180}), 23);
  EXPECT_EQ(score_of({.cases = 200, .passed = 200, .commonest = 180}), 95);
  EXPECT_EQ(score_of({.cases = 200, .passed = 200, .commonest = 200}), 0);
}

TEST(Score, CapsAndTheMemoryDeductionAreTheTeachers) {
  const Failure memory{.verdict = Verdict::crash, .sanitized = true};
  EXPECT_EQ(scored({memory}).score, 90);
  EXPECT_EQ(scored({{Verdict::other_reading, "R1"}}).score, 80);
  Settings settings;
  settings.scoring.memory_error = 3;
  settings.scoring.caps["other-reading"] = 100;
  EXPECT_EQ(scored({memory, {Verdict::other_reading, "R1"}}, {}, settings).score, 97);
  EXPECT_EQ(scored({{Verdict::compile_error}}).score, 0);
}

TEST(Score, ThePointsAddUpToAHundredWhateverTheWeights) {
  Settings settings{.enforced = {"R4"}};
  for (int weight = 0; weight < 40; ++weight) {
    settings.scoring.weights = {{"R1", weight}, {"R2", 7}, {"R3", 7}};
    int total = 0;
    for (const auto& [rule, points] : points_by_rule(small_catalogue(), settings)) total += points;
    EXPECT_EQ(total, 100);
  }
}

}  // namespace
}  // namespace gabarito::pipeline
