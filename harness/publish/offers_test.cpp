// One line of the overrides for a whole group.
#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/publish/browser_test_support.hpp"
#include "harness/publish/class_test_support.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::publish::offers_test {
namespace {

using nlohmann::json;
using test_support::judged;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class GroupScore : public testing::Test {
 protected:
  /// All but E make one mistake, and D has a second fault.
  GroupScore() { entries[3].result.failures.push_back({.verdict = Verdict::wrong_format, .rule = "C1"}); }

  std::string run(const std::optional<std::string>& worksheet = {}, std::string_view language = "en") const {
    return desk.run(entries, worksheet, {}, language);
  }
  std::string decide(const std::string& rows) const {
    desk.write("out/overrides.csv", "student;grade;reason\n" + rows);
    return run();
  }
  /// The first in the report.
  std::string code(const std::string& attribute = "code") const {
    return text::Pattern("data-" + attribute + R"re(="([^"]+)")re")
        .find_all(desk.read("out/report.html"))
        .at(0)
        .groups[0];
  }
  json items() const { return json::parse(desk.read("out/results.json"))["submissions"]; }
  std::vector<double> grades() const {
    std::vector<double> all;
    for (const json& item : items()) all.push_back(item["grade"]);
    return all;
  }
  /// B is two days late.
  std::string late_worksheet() {
    desk.late = {.per_day = 10};
    return desk.write("sheet.csv",
                      "Identifier,Full name,Status,Grade,Maximum grade,Feedback comments\n"
                      "P 1,A,Submitted,,100,\nP 2,B,Submitted - 2 days late,,100,\n");
  }

  std::vector<gradebook::Entry> entries{judged("A", 9), judged("B", 12), judged("C", 80), judged("D", 5),
                                        judged("E", 100)};
  test_support::Publisher desk{test_support::built_in("checkers")};
};

TEST_F(GroupScore, OnlyRaisesYieldsToAStudentsOwnGradeAndIsUndoneWithItsLine) {
  run();
  EXPECT_THAT(grades(), ElementsAre(9, 12, 80, 5, 100));
  EXPECT_THAT(decide(code() + ";60;Only the <direction>.\nB;30;\n"),
              HasSubstr("(2): A (9 → 60); D (5 → 60)\n"));
  EXPECT_THAT(grades(), ElementsAre(60, 30, 80, 60, 100));
  EXPECT_EQ(items()[0]["score"], 9);
  EXPECT_EQ(items()[0]["group_score"], json({{"score", 60}, {"reason", "Only the <direction>."}}));
  EXPECT_THAT(desk.read("out/feedback/A.html"),
              AllOf(HasSubstr("The teacher set the score to 60"), HasSubstr("Only the &lt;direction&gt;."),
                    HasSubstr("Automatic score: 9 ")));
  for (const std::string name : {"B", "C"})
    EXPECT_THAT(desk.read("out/feedback/" + name + ".html"), Not(HasSubstr("set the score")));
  EXPECT_THAT(desk.read("out/grades.csv"), HasSubstr("A,60,9,\"wrong answer\",\"The teacher set the score"));
  decide("");
  EXPECT_THAT(grades(), ElementsAre(9, 12, 80, 5, 100));
}

TEST_F(GroupScore, CanLeaveOutThoseWithAnotherFaultAndTheHighestOfTwoCounts) {
  run();
  decide(code("narrowed") + ";60;\n" + code() + ";40;\n");
  EXPECT_THAT(grades(), ElementsAre(60, 60, 80, 40, 100));
}

TEST_F(GroupScore, LosesWhatAScoreWouldForLateness) {
  run();
  decide(code() + ";60;\n");
  run(late_worksheet());
  EXPECT_THAT(grades(), ElementsAre(60, 40, 80, 60, 100));
  EXPECT_THAT(desk.read("out/moodle-worksheet.csv"),
              HasSubstr("set the score to 60 out of 100. Handed in 2 days late: −20."));
}

TEST_F(GroupScore, NeverReachesWorkThatTheReportDidNotShow) {
  run();
  const std::string seen = code();
  entries[0].source_hash = "sent-again";
  entries[1].source_hash = "another-fault";
  entries[1].result.failures = {{.verdict = Verdict::crash}};
  entries.push_back(judged("F", 7));
  // Even a run between the report and the decision does not widen it.
  run();
  const std::string said = decide(seen + ";60;\n");
  EXPECT_THAT(grades(), ElementsAre(9, 12, 80, 60, 100, 7));
  EXPECT_THAT(said, AllOf(HasSubstr("(2): A; F. To cover them too"), HasSubstr("row for " + code()),
                          HasSubstr("whose work has changed (1): B")));
  EXPECT_THAT(decide(seen + ";60;\n" + code() + ";60;\n"), Not(HasSubstr("does not cover")));
  EXPECT_THAT(grades(), ElementsAre(60, 12, 80, 60, 100, 60));
}

TEST_F(GroupScore, SurvivesARegradeThatDissolvesTheGroupAndAnotherLanguage) {
  run();
  decide(code() + ";60;\n");
  for (gradebook::Entry& entry : entries) entry.result.failures = {{.verdict = Verdict::crash}};
  entries[0].result.score = 70;
  entries[2].result.score = 20;
  run({}, "pt");
  EXPECT_THAT(grades(), ElementsAre(70, 60, 60, 60, 100));
  EXPECT_THAT(desk.read("out/report.html"), Not(HasSubstr("data-code")));
}

TEST_F(GroupScore, WithoutTheFoldersMemoryOnlyACodeOfTheSameWorkIsUsed) {
  run({}, "pt");
  const std::string line = code() + ";60;\n";
  desk.write("out/.gabarito-store/groups.json", "{\"damaged");
  decide(line);
  EXPECT_EQ(grades()[0], 60);
  std::filesystem::remove(desk.path("out/.gabarito-store/groups.json"));
  entries[1].source_hash = "sent-again";
  EXPECT_THAT(run(), HasSubstr("row 2 was not used: no report in this folder has shown that group"));
  EXPECT_EQ(grades()[0], 9);
  EXPECT_THROW(decide(line + "group" + line.substr(line.find('-'))), Error);
}

TEST_F(GroupScore, ThoseOneEditAwayAreAGroupOfWhichNoStudentIsTold) {
  run();
  const std::string page = desk.read("out/feedback/B.html");
  entries[1].result.is_one_edit_away = entries[3].result.is_one_edit_away = true;
  run();
  EXPECT_EQ(desk.read("out/feedback/B.html"), page);
  decide(code() + ";55;\n");
  EXPECT_THAT(grades(), ElementsAre(9, 55, 80, 55, 100));
  EXPECT_EQ(items()[0]["one_edit_away"], false);
  EXPECT_EQ(items()[1]["one_edit_away"], true);
}

TEST_F(GroupScore, TheReportForetellsTheGradesOfTheLineThatItWrites) {
  if (!process::find_program("chromium")) GABARITO_SKIP("the pages' tests need chromium");
  const std::string start = "motivo,turma,aluno,nota\nRead.,T1,A,30\n";
  desk.write("out/overrides.csv", start);
  const std::string worksheet = late_worksheet();
  entries[2].result.is_one_edit_away = true;
  run(worksheet);
  test_support::Browser browser;
  browser.open(desk.path("out/report.html"));
  const json seen = browser.ask(R"js(
    all("#one-edit button")[0].click();
    const offer = all(".group .offer")[0];
    offer.querySelector("[name=score]").value = "62.5";
    offer.querySelector("[name=comment]").value = 'A "b", c; d';
    offer.querySelector("[name=narrow]").click();
    return {line: offer.querySelector("samp").textContent,
            after: [...offer.querySelectorAll("td:last-child")].map((cell) => Number(cell.textContent)),
            flagged: [...offer.querySelectorAll("th:has(.tag) a")].map((link) => link.textContent),
            filtered: all("#class tbody tr:not([hidden]) th").map((cell) => cell.textContent)};)js");
  EXPECT_EQ(seen["after"], json({30, 42.5, 80, 5}));
  EXPECT_EQ(seen["flagged"], json::array({"D"}));
  EXPECT_EQ(seen["filtered"], json::array({"C"}));
  desk.write("out/overrides.csv", start + seen["line"].get<std::string>() + "\n");
  run(worksheet);
  EXPECT_THAT(grades(), ElementsAre(30, 42.5, 80, 5, 100));
  EXPECT_EQ(items()[1]["group_score"]["reason"], "A \"b\", c; d");

  desk.late.unit = gradebook::LatePenalty::Unit::percent;
  desk.write("out/overrides.csv", start);
  run(worksheet);
  browser.open(desk.path("out/report.html"));
  EXPECT_EQ(browser.ask(R"js(
    const offer = one(".group .offer");
    offer.querySelector("[name=score]").value = "62.5";
    offer.querySelector("[name=narrow]").click();
    return Number(offer.querySelectorAll("td:last-child")[1].textContent);)js"),
            50);
}

}  // namespace
}  // namespace gabarito::publish::offers_test
