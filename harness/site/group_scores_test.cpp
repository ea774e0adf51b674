// One score for a group, on the site.
#include <gmock/gmock.h>

#include "harness/site/site_test_support.hpp"

namespace gabarito::site::group_scores_test {
namespace {

using namespace test_support;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string slip = "n = int(input())\nprint(n - n)\n";
const std::string mark_words = "One small edit makes the program pass every case.";

class SharedScore : public testing::Test {
 protected:
  SharedScore() {
    site.claim();
    site.desk.write("disk/course/exercises/twice/solution.py", "print(2 * int(input()))\n");
    site.desk.write("disk/course/exercises/twice/input.spec", "n: int 1..999\n");
  }

  std::string set(Fields fields = {}, const std::string& id = "") {
    fields.insert({{"exercise", "exercises/twice"}, {"feedback", "edit"}});
    return site.set(fields, id);
  }
  std::vector<std::string> grades() {
    return all_in(site.teacher.get("/grades.csv").body, R"((?m)^[A-Z],,,,,([\d.]*),)");
  }

  Site site;
};

TEST_F(SharedScore, IsShownFirstOnlyRaisesOutlivesARegradeAndCanBeTakenBack) {
  const std::string id = set({{"counts", "last"}});
  const std::string path = "/class/" + id;
  std::vector<Client> students;
  for (const char* name : {"A", "B", "C"}) hand_in(students.emplace_back(site.new_student(name)), id, slip);
  site.wait_for_queue();
  site.teacher.post(path + "/students/3/grade", {{"grade", "30"}, {"reason", "Copied."}});
  ASSERT_THAT(grades(), ElementsAre("0", "30", "0"));
  const std::string kinship = site.ask("SELECT kinship FROM findings WHERE bond = 'answers'");
  const std::string group = path + "/groups/" + kinship;
  EXPECT_THAT(all_in(site.teacher.get(group).body, R"re(name="attempt-(\d))re"), ElementsAre("1", "2", "3"));

  Fields form{{"grade", "60"},
              {"reason", "One *operator*."},
              {"attempt-1", "1"},
              {"attempt-2", "1"},
              {"attempt-3", "1"}};
  EXPECT_THAT(site.teacher.post(group + "/score", form).body,
              AllOf(HasSubstr("2 grades change"), HasSubstr("<b>0&nbsp;→&nbsp;60</b>"),
                    HasSubstr("keeps the grade set by hand")));
  EXPECT_THAT(grades(), ElementsAre("0", "30", "0"));
  // C's new work comes while the teacher is reading.
  hand_in(students[2], id, slip + "\n");
  site.wait_for_queue();
  form["confirm"] = "1";
  EXPECT_EQ(students[0].post(group + "/score", form).status, 403);
  EXPECT_EQ(site.teacher.post(path + "/groups/another/score", form).status, 409);
  EXPECT_THAT(grades(), ElementsAre("0", "30", "0"));
  for (const char* score : {"60", "60", "40"}) {
    form["grade"] = score;
    site.teacher.post(group + "/score", form);
  }
  EXPECT_THAT(grades(), ElementsAre("60", "30", "0"));
  EXPECT_EQ(site.ask("SELECT count(*) FROM decisions WHERE kinship IS NOT NULL"), "3");
  EXPECT_THAT(students[0].get("/attempts/1").body,
              AllOf(HasSubstr("The teacher set the score to 60"), HasSubstr("Automatic score: 0."),
                    HasSubstr("One *operator*.")));

  site.desk.write("disk/course/exercises/twice/solution.py", "print(3 * int(input()) + 7)\n");
  site.desk.write("disk/course/exercises/twice/input.spec", "n: int 2..500\n");
  site.teacher.post(path + "/regrade", {{"which", "all"}});
  site.wait_for_queue();
  EXPECT_THAT(grades(), ElementsAre("60", "30", "0"));
  EXPECT_THAT(site.teacher.get(path).body,
              HasSubstr("60 for 3 attempts</a>: A group that a regrade has since"));
  EXPECT_THAT(site.teacher.get(path + "/scores/" + kinship).body,
              AllOf(HasSubstr("1 grade changes"), HasSubstr("another attempt counts")));
  site.teacher.post(path + "/scores/" + kinship + "/undo");
  EXPECT_THAT(grades(), ElementsAre("0", "30", "0"));
  EXPECT_THAT(students[0].get("/assignments/" + id).body,
              AllOf(HasSubstr("attempt 1 was taken back"), Not(HasSubstr("set the score"))));
}

TEST_F(SharedScore, AnUploadedClassIsSearchedAndOnlyTheStaffSeesWhoIsOneEditAway) {
  Client student = site.new_student("A");
  const std::string id = set();
  const std::string path = "/class/" + id;
  site.upload(id, {{"A.py", slip}, {"B.py", "print(("}});
  site.wait_for_queue(true);
  EXPECT_THAT(all_in(site.teacher.get(path).body, R"(<bdi>(\w)</bdi>.*One edit away)"), ElementsAre("A"));
  EXPECT_THAT(site.teacher.get("/attempts/1").body, HasSubstr(mark_words));
  site.teacher.post(path + "/groups/one-edit/score", {{"grade", "70"}, {"attempt-1", "1"}, {"confirm", "1"}});
  const std::string symptom = path + "/groups/" + site.ask("SELECT kinship FROM findings WHERE attempt = 2");
  EXPECT_THAT(site.teacher.get(symptom).body, Not(HasSubstr("attempt-2")));
  EXPECT_EQ(
      site.teacher.post(symptom + "/score", {{"grade", "70"}, {"attempt-2", "1"}, {"confirm", "1"}}).status,
      409);
  EXPECT_THAT(grades(), ElementsAre("70", "0"));
  for (const char* page : {"/attempts/1", "/assignments/4"})
    EXPECT_THAT(student.get(page).body, AllOf(HasSubstr("set the score to 70"), Not(HasSubstr(mark_words))));
}

}  // namespace
}  // namespace gabarito::site::group_scores_test
