// A student can add a score up from any form of the report.
#include "harness/report/score_table.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/cli/program_test_support.hpp"
#include "harness/report/html.hpp"
#include "harness/report/json.hpp"
#include "harness/report/junit.hpp"
#include "harness/report/text.hpp"
#include "harness/score/score.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report::score_table_test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* long_id = "a-rule-with-a-very-long-name";

Phrasebook phrases(const char* language = "en") {
  return Phrasebook(language, {{"en", R"(
    [set.title]
    ordinary = "Ordinary inputs"
    negative = "Numbers below <zero>, which are written with a minus sign and are easily forgotten by everybody"
    a-rule-with-a-very-long-name = "Extra"
    largest = "The largest inputs"
    all-cases = "Every case"
    [set.tests]
    all-cases = "The tests of all-cases are cases."
  )"}});
}

/// All tests pass, but for those of the `changed` rules.
Result scored(score::Counts changed, std::vector<Failure> failures = {}, score::Evidence evidence = {},
              const Settings& settings = {}) {
  const Catalogue catalogue{.id = "set",
                            .rules = {{.id = "ordinary", .weight = 42, .partial = true},
                                      {.id = "negative", .weight = 28, .partial = true},
                                      {.id = long_id},
                                      {.id = "largest", .weight = 15},
                                      {.id = "all-cases", .weight = 15}},
                            .every_case_rule = "all-cases"};
  changed.insert({{"ordinary", {20, 20}},
                  {"negative", {12, 12}},
                  {long_id, {4, 4}},
                  {"largest", {3, 3}},
                  {"all-cases", {1000, 1000}}});
  evidence.counts = std::move(changed);
  Result result{.exercise = "set", .failures = std::move(failures)};
  score::assign(result, evidence, catalogue, settings);
  return result;
}

Result wrong_on_negatives() {
  return scored({{"negative", {12, 7.5, 5}}, {"all-cases", {1000, 880, 120}}}, {{.rule = "negative"}},
                {.has_memory_error = true});
}

std::string terminal(const Result& result, const char* language = "en") {
  const Phrasebook say = phrases(language);
  Page page(say, false);
  write_result(page, result, "a.c");
  return page.take();
}

std::string html(const Result& result) {
  const Phrasebook say = phrases();
  return Templates(say).render("findings", for_template(view_of(result, say), ".in", say));
}

std::vector<std::string> legend(const Result& result) {
  return score_table(result, phrases()).value().legend;
}

TEST(ScoreTable, ShowsEachRuleThenTheDeductionsThenTheTotal) {
  EXPECT_THAT(terminal(wrong_on_negatives()), HasSubstr(R"(
Score
  Rule                                                Tests passed      Points
✓ ordinary   Ordinary inputs                            20 of 20     42 of 42  *
✗ negative   Numbers below <zero>, which are written   7.5 of 12     17 of 28  *
             with a minus sign and are easily
             forgotten by everybody
✓ a-rule-with-a-very-long-name                           4 of 4       0 of 0
             Extra
✓ largest    The largest inputs                          3 of 3      15 of 15
✗ all-cases  Every case                                880 of 1000    0 of 15
  Memory error, undefined behaviour or a crash after                -10
  the answer.
  ────────────────────────────────────────────────────────────────────────────
  Total                                                              64 of 100

  A test is an input and a plainer one, its control. Both must be right.
  A rule with * earns its points in proportion to the tests passed, rounded
  down. For negative, 28 × 7.5 ÷ 12 gives 17.
)"));
  EXPECT_THAT(
      html(wrong_on_negatives()),
      AllOf(
          ContainsRegex("sign failed.*negative</span> Numbers below &lt;zero&gt;.*7\\.5 .*of 12.*<b>17</b>"),
          ContainsRegex("Memory error.*<b>-10</b>.*Total.*<b>64</b>"), Not(HasSubstr("Points lost"))));
}

TEST(ScoreTable, ItsRowsAddUpToTheScore) {
  Settings weightless;
  for (const char* rule : {"ordinary", "negative", "largest", "all-cases"})
    weightless.scoring.weights[rule] = 0;
  const score::Counts nearly_nothing{{"ordinary", {20, 1, 19}}, {"negative", {12}}, {"largest", {3}}};
  for (const Result& result :
       {scored({}), wrong_on_negatives(), scored({}, {{.verdict = Verdict::forbidden_construct}}),
        scored(nearly_nothing, {{.rule = "ordinary"}}, {.has_memory_error = true}),
        scored({}, {{.rule = "negative"}}, {}, weightless)}) {
    const ScoreTable table = score_table(result, phrases()).value();
    int sum = 0;
    for (const ScoreRow& row : table.rows) sum += std::stoi(row.points.got);
    EXPECT_EQ(sum, result.score);
    EXPECT_EQ(table.total.points.got, std::to_string(sum));
  }
}

TEST(ScoreTable, FitsEightyColumnsInEachLanguage) {
  for (const char* language : {"en", "pt"}) {
    const std::string report =
        terminal(scored({{"negative", {12, 7.5, 2}}, {"largest", {30, 10, 5, 2}}}), language);
    for (const std::string& line : text::split(report, '\n')) EXPECT_LE(text::width(line), 80) << line;
  }
  EXPECT_THAT(terminal(wrong_on_negatives(), "pt"), ContainsRegex("7,5 de 12 +17 de 28"));
}

TEST(ScoreTable, AFailureIsHeadedByItsRuleHoweverLongTheId) {
  EXPECT_THAT(terminal(scored({}, {{.rule = "largest"}})), HasSubstr("\nlargest  The largest inputs\n"));
}

TEST(ScoreTable, ARuleWithAFailingTestNeverLooksPassed) {
  Result result = scored({{long_id, {4, 3, 1}}});
  result.rules[2].status = RuleStatus::passed;
  EXPECT_THAT(terminal(result), ContainsRegex(std::string("✗ ") + long_id + " +3 of 4 +0 of 0"));
}

TEST(ScoreTable, TheLegendSaysOnlyWhatTheTableNeeds) {
  EXPECT_THAT(legend(scored({})), ElementsAre(HasSubstr("is optional")));
  EXPECT_THAT(legend(wrong_on_negatives()),
              Each(AllOf(Not(HasSubstr("shows nothing")), Not(HasSubstr("excused")))));
  EXPECT_THAT(terminal(scored({{"ordinary", {20, 15}}})),
              ContainsRegex("· ordinary [^\n]*15 of 20 +31 of 42 +\\*\n +\\(the rest showed nothing"));
  const Result odd = scored({{"largest", {9, 4, 2, 1}}});
  EXPECT_THAT(terminal(odd), HasSubstr("(2 failed, 3 showed nothing, 1 excused)"));
  EXPECT_THAT(legend(odd), AllOf(testing::Contains(HasSubstr("shows nothing")),
                                 testing::Contains(HasSubstr("An excused test")),
                                 Each(AllOf(Not(HasSubstr("in part")), Not(HasSubstr("all-cases"))))));
}

TEST(ScoreTable, GivesWayToOneSentenceWhereNoTestCanEarnAnything) {
  for (const Result& result : {scored({}, {{.verdict = Verdict::compile_error}}),
                               scored({}, {{.rule = "ordinary"}}, {.never_changes = true})}) {
    EXPECT_THAT((std::vector{terminal(result), html(result)}),
                Each(AllOf(ContainsRegex("100.*earns no points"), Not(HasSubstr("Total")))));
  }
}

TEST(ScoreTable, AResultThatWasStoredWithoutMarksShowsItsDeductions) {
  const Result old{
      .exercise = "set",
      .verdict = Verdict::wrong_answer,
      .score = 20,
      .deductions = {
          {80, {"deduction.pass-count", {{"passed", "88"}, {"cases", "170"}, {"commonest", "9"}}}}}};
  EXPECT_THAT((std::vector{terminal(old), html(old)}),
              Each(AllOf(ContainsRegex("Points lost.*80.*It passes 88 of 170"), Not(HasSubstr("Total")))));
}

TEST(ScoreTable, IsInJsonAndJunit) {
  const nlohmann::ordered_json marks = to_json(wrong_on_negatives(), phrases())["marks"];
  EXPECT_EQ(
      marks[0].dump(),
      R"({"rule":"ordinary","points":42,"earned":42,"passed":20,"tests":20,"failed":0,"excused":0,"partial":true})");
  EXPECT_EQ(marks[1]["passed"].dump(), "7.5");
  EXPECT_EQ(to_json(Result{.exercise = "set"}, phrases())["marks"].dump(), "[]");
  EXPECT_THAT(junit_text(wrong_on_negatives(), "a.c", phrases()),
              HasSubstr("Tests passed: 7.5 of 12. Points: 17 of 28."));
}

TEST(ScoreTable, TheHandoutPromisesTheTestsAndPointsThatARightProgramGets) {
  const test_support::Desk desk;
  const std::string handout = desk.gabarito({"rules", "chess"}).out;
  const nlohmann::json marks = desk.json(
      {"check", "chess", test_support::sample("chess/right_one_line.py"), "--cases", "20"})["marks"];
  ASSERT_EQ(marks.size(), 4);
  for (const nlohmann::json& mark : marks) {
    EXPECT_THAT(handout, ContainsRegex("\n  " + mark["rule"].get<std::string>() + " [^\n]* " +
                                       mark["tests"].dump() + " +" + mark["points"].dump() + "\n"));
  }
  EXPECT_THAT(handout, AllOf(HasSubstr("Failing it caps the score"), Not(HasSubstr("optional"))));
}

}  // namespace
}  // namespace gabarito::report::score_table_test
