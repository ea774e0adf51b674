// From scores to grades, on the site: penalties, settled attempts, a change of exercise, and comments.
#include <gmock/gmock.h>

#include "harness/site/browser_test_support.hpp"
#include "harness/site/course/calendar.hpp"

namespace gabarito::site::grading_test {
namespace {

using namespace test_support;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string solution_path = "disk/course/exercises/sign/solution.py";
const std::string right = "print(abs(int(input())))\n";
const std::string worth_seventy = "print(int(input()))\n";
const std::string code_comment = "  int *p = a*b*c; // __x__ <b>\n\tif (*p) {\n# 1. no";

std::string minute_in(std::int64_t hours) {
  return course::format_time(std::time(nullptr) + hours * 3600, "UTC", "%Y-%m-%dT%H:%M");
}

void begin_course(Site& site) {
  site.claim();
  site.desk.write(solution_path, right);
  site.desk.write("disk/course/exercises/sign/input.spec", "n: int -99..99\n");
  site.desk.write("disk/course/exercises/sign/exercise.toml",
                  "[[rules]]\nid = 'negative'\ntext = 'Below zero.'\npoints = 30\nwhen = 'n < 0'\n"
                  "[[rules]]\nid = 'rest'\ntext = 'The rest.'\npoints = 70\nwhen = 'n >= 0'\n");
}

std::string set_sign(Site& site, Fields fields = {}, const std::string& id = "") {
  fields.emplace("exercise", "exercises/sign");
  return site.set(fields, id);
}

/// Work that comes now is two hours late.
Fields overdue(Fields fields) {
  fields.insert({{"due", minute_in(-2)}, {"closes", minute_in(48)}, {"penalty", "10"}});
  return fields;
}

std::string grade_of_first(Site& site) {
  return all_in(site.teacher.get("/grades.csv").body, R"((?m)^A,,,,,([\d.]*),)").at(0);
}

class Grading : public testing::Test {
 protected:
  Grading() { begin_course(site); }

  Site site;
};

TEST_F(Grading, EitherPenaltyGivesWhatGradeGivesWithTheDownloadedSettings) {
  Client student = site.new_student("A");
  const std::string id = set_sign(site, overdue({}));
  hand_in(student, id, worth_seventy);
  site.wait_for_queue();
  site.desk.write("class/A_11_assignsubmission_file/a.py", worth_seventy);
  site.desk.write("sheet.csv",
                  "Identifier,Full name,Status,Grade,Maximum Grade\n"
                  "Participant 11,A,Submitted for grading - 2 hours late,,100.00\n");
  for (const auto& [terms, grade] :
       std::vector<std::pair<Fields, std::string>>{{{}, "63"},
                                                   {{{"unit", "points"}}, "60"},
                                                   {{{"penalty", "12,5"}, {"most_penalty", "11"}}, "62.3"},
                                                   {{{"unit", "points"}, {"most_penalty", "2.5"}}, "67.5"},
                                                   {{{"grace", "180"}}, "70"}}) {
    set_sign(site, overdue(terms), id);
    EXPECT_EQ(grade_of_first(site), grade);
    site.desk.write("course.toml", site.teacher.get("/class/" + id + "/course.toml").body);
    const process::Captured said =
        site.desk.gabarito({"grade", "disk/course/exercises/sign", "class", "--config", "course.toml",
                            "--worksheet", "sheet.csv", "--out", "results"});
    ASSERT_EQ(said.status, 0) << said.err;
    EXPECT_THAT(site.desk.read("results/results.json"), HasSubstr("\"grade\": " + grade + ","));
  }
  EXPECT_THAT(student.get("/attempts/1").body, HasSubstr("within the grace time"));
  for (const char* word : {"101", "-1", "ten", "nan"})
    EXPECT_THAT(
        site.teacher.post("/class/" + id + "/settings", {{"exercise", "exercises/sign"}, {"penalty", word}})
            .body,
        HasSubstr("takes a number from 0 to 100"));
}

TEST_F(Grading, AttemptsAreComparedByTheGradesThatTheyShow) {
  Client student = site.new_student("A");
  const std::string id = set_sign(site, overdue({{"penalty", "32.5"}}));
  hand_in(student, id, worth_seventy);
  site.ask("UPDATE attempts SET arrived = arrived - 86400");
  hand_in(student, id, right);
  site.wait_for_queue();
  EXPECT_THAT(student.get("/assignments/" + id).body,
              AllOf(HasSubstr("2.5 points less than attempt 1"), HasSubstr("−2.5</small> <b>67.5")));
}

TEST_F(Grading, ASettledScoreUsesNoAttemptAndOutlivesARegrade) {
  Client student = site.new_student("A");
  const std::string id = set_sign(site, {{"attempts", "1"}});
  site.wait_for_queue();
  site.desk.write(solution_path, "broken (\n");
  hand_in(student, id, worth_seventy);
  site.wait_for_queue();
  ASSERT_EQ(site.ask("SELECT verdict FROM attempts"), "unchecked");
  const auto settle = [&](const Fields& form) {
    return site.teacher.post("/attempts/1/settle", form).status;
  };
  ASSERT_EQ(settle({{"grade", "85"}, {"reason", "Read by eye."}}), 303);

  site.desk.write(solution_path, right);
  site.teacher.post("/class/" + id + "/regrade", {{"which", "all"}});
  site.wait_for_queue();
  ASSERT_EQ(site.ask("SELECT score FROM attempts"), "70");
  EXPECT_EQ(grade_of_first(site), "85");
  EXPECT_THAT(
      student.get("/attempts/1").body,
      AllOf(HasSubstr("set the score to 85"), HasSubstr("Automatic score: 70"), HasSubstr("Read by eye.")));
  EXPECT_THAT(site.teacher.get("/attempts/1").body, HasSubstr("A regrade has since scored it 70"));
  settle({{"grade", "40"}, {"reason", "Read again."}});
  EXPECT_EQ(grade_of_first(site), "40");

  EXPECT_EQ(hand_in(student, id, "print(-1)").status, 303);
  EXPECT_EQ(hand_in(student, id, right).status, 409);
  site.wait_for_queue();
  settle({{"automatic", "1"}});
  EXPECT_EQ(grade_of_first(site), "70");
  EXPECT_EQ(site.teacher.post("/attempts/2/settle", {{"grade", "9"}, {"reason", "No."}}).status, 409);
}

TEST_F(Grading, ACommentIsCorrectedByItsAuthorOrATeacherAndNeverFromAStalePage) {
  Client student = site.new_student("A");
  Client other = site.new_student("B");
  Client assistant = site.signed_in_by(site.teacher.post("/staff", {{"name", "Assistant"}}));
  assistant.post("/account",
                 {{"login", "assistant"}, {"password", Site::password}, {"again", Site::password}});
  assistant.get("/");
  const std::string id = set_sign(site);
  for (Client* one : {&student, &other}) hand_in(*one, id, worth_seventy);
  site.wait_for_queue();
  site.teacher.post("/class/" + id + "/groups/" + site.ask("SELECT kinship FROM findings") + "/comment",
                    {{"comment", "First."}, {"ids", "2 3"}});
  const auto texts = [&] {
    return site.ask("SELECT group_concat(text) FROM (SELECT text FROM comments ORDER BY id)");
  };
  ASSERT_EQ(texts(), "First.,First.");
  const std::string path = "/class/" + id + "/students/2/comments/1";
  const auto seen = [&] {
    return all_in(site.teacher.get(path).body, R"re(name="was" value="(\w+))re").at(0);
  };
  const std::string first = seen();
  EXPECT_EQ(assistant.post(path, {{"was", first}, {"comment", "Mine."}}).status, 404);
  EXPECT_EQ(site.teacher.get("/class/" + id + "/students/3/comments/1").status, 404);
  EXPECT_THAT(student.get("/assignments/" + id).body, Not(HasSubstr("/comments/")));
  EXPECT_EQ(site.teacher.post(path, {{"was", first}, {"comment", " \n "}}).status, 422);

  site.teacher.post(path, {{"was", first}, {"comment", "Second."}, {"all", "1"}});
  EXPECT_EQ(texts(), "Second.,Second.");
  EXPECT_THAT(other.get("/assignments/" + id).body, HasSubstr("corrected by Teacher"));
  EXPECT_THAT(site.teacher.post(path, {{"was", first}, {"comment", "From an old tab."}}).body,
              AllOf(HasSubstr("changed while you had it open"), HasSubstr("Second."),
                    HasSubstr("From an old tab.</textarea>")));
  site.teacher.post(path, {{"was", seen()}, {"comment", "Third."}});
  EXPECT_EQ(texts(), "Third.,Second.");
  site.teacher.post(path, {{"was", seen()}, {"delete", "1"}, {"all", "1"}});
  EXPECT_EQ(texts(), "Second.");
}

class GradingInBrowser : public SiteInBrowser {};

TEST_P(GradingInBrowser, ALateAttemptLeadsWithItsGradeACommentKeepsItsCodeAndASwapAsksFirst) {
  begin_course(site);
  Client student = site.new_student("A");
  const std::string id = set_sign(site, overdue({}));
  hand_in(student, id, worth_seventy);
  site.wait_for_queue();
  sign_in_as_teacher();
  browser->visit(site.address + "/attempts/1");
  expect_a_sound_page();
  EXPECT_EQ(text_of(".result .grade b"), "63");
  EXPECT_EQ(text_of(".result .grade small"), "Score 70, less 7 for lateness");

  follow(".crumbs [href*=students]");
  EXPECT_EQ(text_of(".history .points b"), "63");
  fill("[name=comment]", "\n" + code_comment);
  follow("[action$='/comment'] button");
  EXPECT_EQ(said("one('.as-typed').innerText"), code_comment);
  follow("[href*='/comments/']");
  EXPECT_EQ(said("one('[name=comment]').value"), code_comment);
  browser->ask("one('[name=comment]').value = ''");
  fill("[name=comment]", "x * y * z");
  follow("button.main");
  EXPECT_EQ(text_of(".as-typed"), "x * y * z");

  browser->visit(site.address + "/class/" + id + "/settings");
  browser->ask("one('[name=exercise]').value = 'chess'");
  browser->ask("one('[name=unit]').value = 'points'");
  follow("button.main");
  EXPECT_THAT(text_of("#problem"), HasSubstr("1 student has handed in work"));
  follow(".banner button");
  const std::string stored = "SELECT exercise || penalty_unit FROM assignments WHERE id = " + id;
  EXPECT_EQ(site.ask(stored), "exercises/sign0");
  browser->ask("one('[name=swap]').click()");
  follow(".banner button");
  EXPECT_EQ(site.ask(stored), "chess1");
  EXPECT_THAT(all_in(student.get("/assignments/" + id).body, R"(class="grade">.*?<b>(\d+))"),
              ElementsAre("60", "60"));
}

INSTANTIATE_TEST_SUITE_P(Widths, GradingInBrowser, testing::Values(360));

TEST(Progress, AWaitingStudentSeesTheStepAtHandAndItsCount) {
  Site site;
  site.claim();
  Client student = site.new_student("Student");
  const std::string id = site.set({{"exercise", "checkers"}, {"settings", "cases = 20000"}});
  hand_in(student, id, process::read_file(sample("checkers/right_script.py"), 1 << 20));
  std::set<std::string> counts;
  wait_until("the count has moved", [&] {
    for (const std::string& count :
         all_in(student.get("/assignments/" + id).body, R"(Running cases (\d+)/20000)"))
      counts.insert(count);
    return counts.size() > 1;
  });
  EXPECT_GT(counts.size(), 1U);
}

}  // namespace
}  // namespace gabarito::site::grading_test
