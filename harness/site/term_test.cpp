// What happens in a term: attempts, deadlines, reviews, regrades and Moodle.
#include <gmock/gmock.h>

#include "harness/records/codec.hpp"
#include "harness/site/course/calendar.hpp"
#include "harness/site/site_test_support.hpp"

namespace gabarito::site::term_test {
namespace {

using namespace test_support;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string hours_from_now(std::int64_t hours) {
  return course::format_time(std::time(nullptr) + hours * 3600, "UTC", "%Y-%m-%dT%H:%M");
}

class Term : public testing::Test {
 protected:
  Term() { site.claim(); }

  std::string grades() { return site.teacher.get("/grades.csv").body; }

  Site site;
};

TEST_F(Term, AVerdictIsThatOfCheckWithTheSameSettings) {
  Client student = site.new_student("Student");
  const std::string id = site.set({{"settings", "cases = 20\noutput = 'exact'\n[score]\nwrong-format = 77"}});
  site.desk.write("course.toml", site.teacher.get("/class/" + id + "/course.toml").body);
  for (const std::string path :
       {right_chess, wrong_chess, "chess/right_prompt_per_square.py", "chess/counter_array_too_short.c"})
    ASSERT_EQ(student
                  .post("/assignments/" + id + "/submit", {},
                        {{"files", process::base_name(path), sample_text(path)}})
                  .status,
              303);
  site.wait_for_queue();
  std::set<Verdict> verdicts;
  for (const char* attempt : {"1", "2", "3", "4"}) {
    const Result own = records::decode<records::Record>(
                           site.ask(std::string("SELECT record FROM reports WHERE attempt = ") + attempt))
                           .result;
    const nlohmann::json lone = site.desk.json(
        {"check", "chess", sample("chess/" + own.judged_files.at(0)), "--config", "course.toml"});
    EXPECT_EQ(name_of(own.verdict), lone["verdict"].get<std::string>());
    EXPECT_EQ(own.score, lone["score"].get<int>());
    EXPECT_EQ(own.seed, lone["seed"].get<std::uint64_t>());
    EXPECT_EQ(own.failures.size(), lone["failures"].size());
    for (const RuleResult& rule : own.rules)
      EXPECT_EQ(name_of(rule.status), lone["rules"][rule.id].get<std::string>());
    verdicts.insert(own.verdict);
  }
  EXPECT_EQ(verdicts.size(), 4);
}

TEST_F(Term, DatesAndLimitsHoldAndTheStaffCanMakeExceptions) {
  Client student = site.new_student("=Student");
  const std::string id = site.set({{"due", hours_from_now(-30)}, {"attempts", "1"}});
  const std::string own = "/class/" + id + "/students/2";
  const std::string code = sample_text(right_chess);
  EXPECT_THAT(hand_in(student, id, code).body,
              AllOf(HasSubstr("The deadline has passed"), HasSubstr("casas = input()")));
  site.set(
      {{"due", hours_from_now(-30)}, {"closes", hours_from_now(1)}, {"penalty", "15"}, {"attempts", "1"}},
      id);
  const Fields form{{"code", code}, {"language", "python"}, {"once", "a"}};
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(student.post("/assignments/" + id + "/submit", form).status, 303);
  EXPECT_THAT(hand_in(student, id, code).body, HasSubstr("used all your attempts"));
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT count(*) FROM attempts"), "1");
  EXPECT_THAT(grades(), HasSubstr("'=Student,,,,,70,"));
  EXPECT_THAT(student.get("/assignments/" + id).body, HasSubstr("2 days late"));

  site.teacher.post(own + "/extension", {{"due", hours_from_now(2)}, {"attempts", "1"}});
  EXPECT_THAT(grades(), HasSubstr(",100,"));
  EXPECT_THAT(site.teacher.post(own + "/grade", {{"grade", "87,5"}}).body,
              AllOf(HasSubstr("Give a reason"), HasSubstr("value=\"87,5\"")));
  site.teacher.post(own + "/grade", {{"grade", "87,5"}, {"reason", "Uses a *global*."}});
  EXPECT_THAT(grades(), HasSubstr(",87.5,"));
  EXPECT_THAT(student.get("/assignments/" + id).body, HasSubstr("Uses a *global*."));
  site.teacher.post(own + "/grade", {{"automatic", "1"}});
  EXPECT_THAT(grades(), HasSubstr(",100,"));

  EXPECT_EQ(hand_in(student, id, code).status, 303);
  EXPECT_EQ(hand_in(student, id, code).status, 409);
  EXPECT_THAT(hand_in(student, id, code).head, ContainsRegex("HTTP/1.1 429.*Retry-After: "));
  EXPECT_THAT(site.teacher.post("/class/" + id + "/delete").body, HasSubstr("cannot be deleted"));
  hand_in(site.teacher, "3", code);
  EXPECT_EQ(site.teacher.post("/class/3/delete").status, 303);
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT count(*) FROM attempts WHERE assignment = 3"), "0");
}

TEST_F(Term, BadUploadsAreToldAndUseNoAttempt) {
  Client student = site.new_student("Student");
  const std::string path = "/assignments/" + site.set() + "/submit";
  const auto said_to = [&](const std::string& name, const std::string& content) {
    return student.post(path, {}, {{"files", name, content}}).body;
  };
  EXPECT_THAT(said_to("work.pdf", "%PDF"), HasSubstr("hold no source code"));
  EXPECT_THAT(said_to("work.zip", zipped({{"a.py", "print(1)"}}).substr(0, 40)),
              AllOf(HasSubstr("work.zip"), Not(HasSubstr(".work/"))));
  EXPECT_THAT(said_to("work.zip", zipped({{"a.py", std::string(2 << 20, '#')}})),
              HasSubstr("larger than 1 MiB"));
  EXPECT_THAT(said_to("work.py", std::string(9 << 20, '#')), HasSubstr("is larger than"));
  EXPECT_THAT(student.post(path, {{"code", "\tprint(1)"}}).body,
              AllOf(HasSubstr("Choose the program"), HasSubstr("\n\tprint(1)</textarea>")));
  EXPECT_EQ(site.ask("SELECT count(*) FROM attempts"), "0");
  EXPECT_EQ(student
                .post(path, {},
                      {{"files", "C:\\work\\week.zip",
                        zipped({{"week/a.py", sample_text(right_chess)}, {"week/notes.pdf", "x"}})}})
                .status,
            303);
  site.wait_for_queue();
  EXPECT_THAT(student.get("/attempts/1").body, AllOf(HasSubstr("verdict accepted"), HasSubstr("notes.pdf")));
}

TEST_F(Term, FeedbackShowsWhatTheTeacherChoseAndWhatEachAttemptChanged) {
  Client student = site.new_student("Student");
  site.desk.write("disk/course/exercises/sign/solution.py", "print(abs(int(input())))\n");
  site.desk.write("disk/course/exercises/sign/input.spec", "n: int -99..99\n");
  site.desk.write("disk/course/exercises/sign/exercise.toml",
                  "[[rules]]\nid = 'negative'\ntext = 'Below zero.'\npoints = 40\nwhen = 'n < 0'\n");
  const auto show = [&](const std::string& level, const std::string& id) {
    return site.set({{"exercise", "exercises/sign"}, {"feedback", level}}, id);
  };
  const std::string id = show("edit", "");
  const std::string wrong = "n = int(input())\nif n < 0:\n    n = n * 1\nprint(n)\n";
  for (const std::string& code : {wrong, text::replace_all(wrong, "* 1", "* -1"), wrong})
    hand_in(student, id, code);
  site.wait_for_queue(true);
  EXPECT_THAT(student.get("/attempts/2").body,
              ContainsRegex("Mended</b> <span class=\"rule\">negative</span> Below zero. <b>\\+40</b>"));
  const auto seen = [&](Client& client) {
    std::vector<std::string> parts =
        all_in(client.get("/attempts/3").body,
               R"re(class="(change broken|list marks|example|place|code mended)")re");
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    return text::join(parts, ",");
  };
  EXPECT_EQ(seen(student), "change broken,list marks,place,code mended,example");
  show("line", id);
  EXPECT_EQ(seen(student), "change broken,list marks,place,example");
  show("case", id);
  EXPECT_EQ(seen(student), "change broken,list marks,example");
  show("score", id);
  EXPECT_EQ(seen(student), "");
  EXPECT_EQ(seen(site.teacher), "change broken,list marks,place,code mended,example");
}

TEST_F(Term, AnExerciseWithoutRulesHasATableAndAHistoryByRule) {
  Client student = site.new_student("Student");
  site.desk.write("disk/course/exercises/abs/solution.py", "print(2 * abs(int(input())))\n");
  site.desk.write("disk/course/exercises/abs/input.spec", "n: int -999..999\n");
  const std::string id = site.set({{"exercise", "exercises/abs"}});
  EXPECT_THAT(student.get("/assignments/" + id).body,
              ContainsRegex("list marks.*class=\"rule\">negative<.*Total.*<b>100</b>"));
  const std::string none = "print(2 * int(input()))\n";
  const std::string odd = "n = int(input())\nprint(2 * (-n if n < 0 and n % 2 else n))\n";
  const std::string all = "print(2 * abs(int(input())))\n";
  for (const std::string& code : {none, odd, all}) hand_in(student, id, code);
  site.wait_for_queue();
  const auto on_negatives = [&](const std::string& attempt) {
    return text::join(all_in(student.get("/attempts/" + attempt).body,
                             R"re(class="change (\w+)"><b>[^<]*</b> <span class="rule">negative<)re"),
                      ",");
  };
  EXPECT_EQ(on_negatives("1"), "");
  EXPECT_EQ(on_negatives("2"), "better");
  EXPECT_EQ(on_negatives("3"), "mended");

  site.set({{"exercise", "exercises/abs"}, {"settings", "cases = 30"}}, id);
  for (const std::string& code : {odd, none}) hand_in(student, id, code);
  site.wait_for_queue();
  EXPECT_EQ(on_negatives("4"), "") << "it was judged by other settings than the one before";
  EXPECT_EQ(on_negatives("5"), "worse");
}

TEST_F(Term, MendingAnExerciseAndRegradingChangesTheScores) {
  Client student = site.new_student("Student");
  site.teacher.post("/exercises", {{"title", "Twice"},
                                   {"language", "python"},
                                   {"code", "print(3 * int(input()))"},
                                   {"input-1", "4"},
                                   {"input-2", "70"}});
  const auto publish = [&] {
    site.wait_for_queue();
    return site.teacher.post("/exercises/twice/publish", {{"edit", site.ask("SELECT id FROM edits")}}).status;
  };
  ASSERT_EQ(publish(), 409);
  site.teacher.post("/exercises/twice", {{"confirm", "1"}});
  ASSERT_EQ(publish(), 303);
  const std::string id = site.set({{"exercise", "exercises/twice"}});
  hand_in(student, id, "print(2 * int(input()))");
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT verdict FROM attempts"), "wrong-answer");

  site.teacher.post("/exercises/twice", {{"file-input.spec", "n: nonsense"}});
  EXPECT_EQ(publish(), 409);
  EXPECT_THAT(site.teacher.get("/exercises/twice").body,
              AllOf(HasSubstr("twice/input.spec"), Not(HasSubstr(".work/"))));
  site.teacher.post("/exercises/twice",
                    {{"file-input.spec", "n: int 1..99"}, {"file-solution.py", "print(2 * int(input()))"}});
  EXPECT_THAT(site.desk.read("disk/course/exercises/twice/solution.py"), HasSubstr("3 *"));
  ASSERT_EQ(publish(), 303);
  EXPECT_THAT(site.teacher.get("/class/" + id).body,
              HasSubstr("1 attempt was not judged by the exercise as it is now"));
  site.teacher.post("/class/" + id + "/regrade", {{"which", "outdated"}});
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT verdict || judged FROM attempts"), "accepted2");
  EXPECT_THAT(site.teacher.get("/class/" + id).body, Not(HasSubstr("was not judged")));
  // What is published is an ordinary folder.
  EXPECT_EQ(site.desk.gabarito({"gen", "disk/course/exercises/twice"}).status, 0);
}

TEST_F(Term, AMoodleZipIsGradedAndItsWorksheetFilled) {
  Client student = site.new_student("Aluna Única");
  const std::string id = site.set({{"due", hours_from_now(-30)}});
  const std::string path = "/class/" + id;
  const std::vector<process::File> files{
      {"ALUNA UNICA_11_assignsubmission_file/a.py", sample_text(right_chess)},
      {"Aluno Novo_12_assignsubmission_file/a.py", sample_text("chess/board_at_random.py")}};
  EXPECT_THAT(site.upload(id, files).body,
              ContainsRegex("new attempt \\(2\\).*Enrolled \\(1\\).*Aluno Novo"));
  EXPECT_THAT(site.upload(id, files).body, HasSubstr("There was nothing to change"));
  site.wait_for_queue();
  EXPECT_THAT(site.teacher.get(path).body,
              ContainsRegex("For you to look at.*/attempts/2\"><bdi>Aluno Novo"));
  EXPECT_THAT(site.teacher.get("/").body, ContainsRegex("<dd>2 <small>/ 2.*To look at</dt><dd>1<"));
  const auto filled = [&] {
    const std::string sheet =
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 12,Aluno Novo,,10.00\nParticipant 11,Aluna "
        "Única,,10.00\n";
    return text::from_base64(
        all_in(site.teacher.post(path + "/worksheet", {}, {{"worksheet", "w.csv", sheet}}).body,
               R"re(base64,([^"]+))re")
            .at(0));
  };
  EXPECT_THAT(filled(), ContainsRegex("Aluno Novo\",,10.00.*Aluna Única\",10.00,10.00"));
  site.teacher.post("/attempts/2/settle", {{"grade", "55"}, {"reason", "Read by eye."}});
  EXPECT_THAT(filled(), HasSubstr("Aluno Novo\",5.50,10.00"));

  site.desk.write("all.zip", site.teacher.get(path + "/submissions").body);
  EXPECT_EQ(site.desk.run({"python3", "-m", "zipfile", "-e", "all.zip", "all"}).status, 0);
  EXPECT_EQ(site.desk.read("all/Aluna Única/a.py"), sample_text(right_chess));
}

}  // namespace
}  // namespace gabarito::site::term_test
