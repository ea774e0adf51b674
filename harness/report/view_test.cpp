// The terminal and the pages show the same of a result.
#include "harness/report/view.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/report/html.hpp"
#include "harness/report/text.hpp"

namespace gabarito::report::view_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The text report, and the cards of the student's page.
std::vector<std::string> renderings(std::vector<Failure> failures) {
  static const Phrasebook say("en");
  const Result result{
      .exercise = "game", .verdict = failures.front().verdict, .score = 0, .failures = std::move(failures)};
  Page page(say, false);
  write_result(page, result, "a.c");
  std::string html;
  const View view = for_template(view_of(result, say), ".in", say);
  for (const View& failure : view["failures"]) html += Templates(say).render("card", failure);
  return {page.take(), html};
}

TEST(ResultView, BreachesOfABanAreOneFindingThatListsTheFirstTwelve) {
  std::vector<Failure> breaches;
  for (int line = 1; line <= 15; ++line) {
    const Message place{"account.forbidden",
                        {{"file", "a.c"}, {"line", std::to_string(line)}, {"construct", "if"}}};
    breaches.push_back({.verdict = Verdict::forbidden_construct, .account = {place}});
  }
  EXPECT_THAT(renderings(breaches), testing::Each(AllOf(HasSubstr("a.c:12: if"), Not(HasSubstr("a.c:13")),
                                                        HasSubstr("And 3 more."))));
}

TEST(ResultView, DifferencesAreSpelledOutOnlyWhereTheTwoOutputsDoNotShowThem) {
  const auto printing = [](const std::string& actual) {
    return renderings({{.example = Example{"in\n", "1\n", actual, {{"total", "1", "2"}}}}});
  };
  EXPECT_THAT(printing("2\n"), testing::Each(Not(HasSubstr("your output says"))));
  EXPECT_THAT(printing("Hello\n2\n"), testing::Each(HasSubstr("total: expected 1; your output says 2.")));
}

TEST(ResultView, ALongOutputKeepsItsEndAndSaysHowMuchIsLeftOut) {
  std::string actual;
  for (int line = 1; line <= 30; ++line) actual += "line " + std::to_string(line) + ".\n";
  EXPECT_THAT(renderings({{.example = Example{"in\n", "1\n", actual}}}),
              testing::Each(AllOf(HasSubstr("(6 lines before these)"), Not(HasSubstr("line 6.")),
                                  HasSubstr("line 7."), HasSubstr("line 30."))));
}

TEST(ResultView, MarksOnlyTheLinesThatDiffer) {
  const Failure failure{.example = Example{"in\n", "a\nb\n", "a \nc\n"}};
  const OutputsView outputs = *view_of(failure, "game", Phrasebook("en")).example->outputs;
  EXPECT_FALSE(outputs.actual.at(0).differs);
  EXPECT_TRUE(outputs.actual.at(1).differs);
  EXPECT_TRUE(outputs.expected.at(1).differs);
}

}  // namespace
}  // namespace gabarito::report::view_test
