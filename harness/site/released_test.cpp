// The course in corpus/released/0.6.0 was backed up by that version, which also wrote the files beside it.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/site/site_test_support.hpp"

namespace gabarito::site::released_course_test {
namespace {

using namespace test_support;
using testing::AllOf;
using testing::HasSubstr;

std::string kept_path(const std::string& name) { return checkout("corpus/released/0.6.0/" + name); }
std::string kept(const std::string& name) { return process::read_file(kept_path(name), 1 << 20); }

class ReleasedCourse : public testing::Test {
 protected:
  void SetUp() override {
    site.stop();
    std::filesystem::remove_all(site.desk.path("disk"));
    ASSERT_EQ(site.desk.gabarito({"serve", "disk/course", "--restore", kept_path("course.zip")}).status, 0);
    site.start();
    ASSERT_EQ(site.teacher.post("/sign-in", {{"login", "teacher"}, {"password", Site::password}}).status,
              303);
    site.teacher.get("/");
  }

  void unzip(const std::string& zip, const std::string& folder) {
    ASSERT_EQ(site.desk.run({"python3", "-m", "zipfile", "-e", zip, folder}).status, 0);
  }

  /// By the code that 0.6.0 gave them.
  Client student(const std::string& name) {
    Client client(site.address);
    client.post("/sign-in", {{"code", all_in(kept("codes.csv"), name + R"("?,[^,]*,([\w-]+))").at(0)}});
    return client;
  }

  Site site;
};

TEST_F(ReleasedCourse, KeepsEveryStoredValueAndFile) {
  // The exercises are described anew, and a settled score that a regrade had replaced stays out of force.
  const Fields changed{{"assignments.sheet", "0"},
                       {"assignments.handout", "0"},
                       {"settings.value", "iif(key = 'version', '', value)"},
                       {"people.signed_in", "iif(role = 2, 0, signed_in)"},
                       {"attempts.settled", "iif(score ISNULL, settled, NULL)"}};
  unzip(kept_path("course.zip"), "old");
  course::Connection db(site.desk.path("disk/course/gabarito.db"));
  db.run("ATTACH ? AS old", site.desk.path("old/gabarito.db"));
  db.script(
      "ALTER TABLE old.sheets RENAME TO synopses; ALTER TABLE old.attempts RENAME sheet TO synopsis;"
      "ALTER TABLE old.edits RENAME study TO verification");
  for (const std::string& table :
       db.column<std::string>("SELECT name FROM old.sqlite_schema WHERE type = 'table' AND name NOT IN "
                              "('sqlite_sequence', 'sessions', 'jobs')")) {
    std::vector<std::string> columns =
        db.column<std::string>("SELECT name FROM pragma_table_info(?, 'old')", table);
    for (std::string& column : columns) {
      const auto found = changed.find(fmt::format("{}.{}", table, column));
      if (found != changed.end()) column = found->second;
    }
    EXPECT_GT(db.value("SELECT count(*) FROM old." + table), 0) << table;
    EXPECT_EQ(
        db.value(fmt::format("SELECT count(*) FROM (SELECT {0} FROM old.{1} EXCEPT SELECT {0} FROM main.{1})",
                             text::join(columns, ", "), table)),
        0)
        << table;
  }
  EXPECT_EQ(db.value("SELECT count(*) FROM pragma_foreign_key_check"), 0);
  EXPECT_EQ(site.desk.run({"diff", "-r", "old/exercises", "disk/course/exercises"}).out, "");
}

TEST_F(ReleasedCourse, GivesTheSameGradesAndWork) {
  EXPECT_EQ(site.teacher.get("/grades.csv").body, kept("grades.csv"));
  unzip(kept_path("attempts.zip"), "then");
  unzip(site.desk.path(site.desk.write("now.zip", site.teacher.get("/class/4/submissions?all=1").body)),
        "now");
  EXPECT_EQ(site.desk.run({"diff", "-r", "then", "now"}).out, "");
  const Reply filled =
      site.teacher.post("/class/5/worksheet", {}, {{"worksheet", "w.csv", kept("worksheet.csv")}});
  EXPECT_EQ(text::from_base64(all_in(filled.body, R"re(base64,([^"]+))re").at(0)),
            kept("worksheet-filled.csv"));

  const std::string form = site.teacher.get("/class/4/settings").body;
  EXPECT_THAT(form,
              AllOf(HasSubstr(R"(name="penalty" value="10")"), HasSubstr(R"(value="percent" selected)")));
  site.wait_for_queue(true);
  EXPECT_EQ(site.teacher.get("/grades.csv").body, kept("grades.csv"));
}

TEST_F(ReleasedCourse, ShowsEveryPageAndLetsItsStudentsGoOn) {
  for (const char* query : {"'/attempts/' || id FROM attempts", "'/class/' || id FROM assignments",
                            "'/people/' || id FROM people", "'/exercises/' || name FROM edits",
                            "'/class/' || assignment || '/students/' || person FROM attempts"}) {
    for (const std::string& path : course::Connection(site.desk.path("disk/course/gabarito.db"))
                                       .column<std::string>(std::string("SELECT DISTINCT ") + query))
      EXPECT_EQ(site.teacher.get(path).status, 200) << path;
  }
  EXPECT_THAT(student("Ana Lima").get("/assignments/4").body,
              AllOf(HasSubstr("<b>56</b> / 100"), HasSubstr("2 days late"), HasSubstr("# a draft of Ana"),
                    HasSubstr("n = a*b*c\nprint(n)"), HasSubstr("Try a negative number.")));
  EXPECT_THAT(student("Bruno Reis").get("/assignments/4").body,
              AllOf(HasSubstr("<b>87.5</b> / 100"), HasSubstr("Explained it in class.")));
  Client settled = student("Carla Dias");
  EXPECT_THAT(
      settled.get("/assignments/4").body,
      AllOf(HasSubstr("<b>68</b> / 100"), HasSubstr("Read by eye."), HasSubstr("Attempts used: 0 of 3")));
  EXPECT_THAT(site.teacher.get("/class/5/students/3").body, HasSubstr("A regrade then replaced that score."));
  EXPECT_THAT(site.teacher.get("/exercises/sign").body, HasSubstr("An edit that was not published."));

  EXPECT_EQ(hand_in(settled, "4", "print(abs(int(input())))\n").status, 303);
  site.teacher.post("/class/4/regrade", {{"which", "all"}});
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT group_concat(score) FROM (SELECT score FROM attempts WHERE assignment = 4 AND "
                     "person = 4 ORDER BY number)"),
            "70,100");
  EXPECT_THAT(settled.get("/assignments/4").body, HasSubstr("<b>68</b>"));
}

}  // namespace
}  // namespace gabarito::site::released_course_test
