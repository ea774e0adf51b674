// What a student is told of their program, and what they are not.
#include <gmock/gmock.h>

#include "harness/site/pages/site_wording.hpp"
#include "harness/site/site_test_support.hpp"

namespace gabarito::site::student_view_test {
namespace {

using namespace test_support;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class StudentView : public testing::Test {
 protected:
  void SetUp() override {
    site.claim();
    site.desk.write("disk/course/exercises/parity/solution.py",
                    "print('odd' if int(input()) % 2 else 'even')\n");
    site.desk.write("disk/course/exercises/parity/input.spec", "n: int 7310000..7319999\n");
    site.desk.write("disk/course/exercises/parity/exercise.toml", "output = 'values'\n");
    set({});
  }

  void set(Fields fields) {
    fields.emplace("exercise", "exercises/parity");
    id = site.set(fields, id);
  }

  Site site;
  std::string id;
};

/// Each reads `n`, and then tries to tell it.
const std::map<std::string, std::string> telltales{
    {"stdout", "print(f'in_{n}')"},
    {"stderr", "import sys\nsys.exit(f'in_{n}')"},
    {"exception", "raise type(f'in_{n}', (Exception,), {})()"},
    {"key", "{}[f'in_{n}']"},
    {"library", "__import__(f'in_{n}')"},
    {"pretence", "import sys\nsys.exit(f\"ModuleNotFoundError: No module named 'in_{n}'\")"},
    {"file", "open(f'in_{n}')"},
    {"status", "print('odd' if n % 2 else 'even')\nexit(131)"},
    {"words", "print('impar' if n % 2 else 'par')"}};

TEST_F(StudentView, AProgramTellsNothingOfItsInputsPastTheLevel) {
  std::vector<std::pair<std::string, Client>> students;
  const auto add = [&](const std::string& channel, const std::vector<http::Upload>& files) {
    Client student = site.new_student("Student " + channel);
    ASSERT_EQ(student.post("/assignments/" + id + "/submit", {}, files).status, 303);
    students.emplace_back(channel, std::move(student));
  };
  for (const auto& [channel, code] : telltales)
    add(channel, {{"files", "a.py", "n = int(input())\n" + code}});
  add("scores of several", {{"files", "a.py", "print('odd' if int(input()) % 2 else 'even')"},
                            {"files", "b.py", "print('odd' if int(input()) % 4 == 1 else 'even')"}});
  site.wait_for_queue();

  const text::Pattern told(R"(in_731\d{4}|impar&quot; =|status 131|\.py alone|\d+ cases were run)");
  const auto shown_to = [&](Client& client, std::size_t index) {
    const std::string attempt = client.get("/attempts/" + std::to_string(index + 1)).body;
    const std::string work = client.get("/assignments/" + id).body;
    return attempt + work.substr(work.find("id=\"run\"")) + client.get("/").body;
  };
  for (const std::string level : {"score", "edit"}) {
    set({{"feedback", level}});
    for (std::size_t index = 0; index < students.size(); ++index) {
      auto& [channel, student] = students[index];
      SCOPED_TRACE(testing::Message() << level << ", " << channel);
      EXPECT_TRUE(told.is_in(shown_to(site.teacher, index)));
      const std::string page = shown_to(student, index);
      const bool has_case = page.find("class=\"example\"") != std::string::npos;
      const bool is_unchecked = page.find("verdict unchecked") != std::string::npos;
      if (level == "score" || is_unchecked) {
        EXPECT_FALSE(has_case);
        EXPECT_EQ(page.find("base64"), std::string::npos);
      }
      EXPECT_EQ(told.is_in(page), has_case) << page;
      EXPECT_EQ(page.find("could not be judged automatically") != std::string::npos,
                level == "score" && is_unchecked);
    }
  }
}

TEST_F(StudentView, AProbeUsesAnAttemptButFilesThatCannotBeRunDoNot) {
  set({{"feedback", "score"}, {"attempts", "1"}});
  Client student = site.new_student("Student");
  const auto send = [&](const std::string& name, const std::string& code) {
    const long status = student.post("/assignments/" + id + "/submit", {}, {{"files", name, code}}).status;
    site.wait_for_queue();
    return status;
  };
  const std::string probe = "n = int(input())\n" + telltales.at("library");
  EXPECT_EQ(send("notes.md", "Later."), 303);
  EXPECT_EQ(send("a.py", probe), 303);
  EXPECT_EQ(site.ask("SELECT group_concat(verdict) FROM attempts"), "unchecked,unchecked");
  EXPECT_EQ(send("b.py", probe), 409);

  // Neither a person's score nor a regrade changes what an attempt used.
  set({{"feedback", "score"}, {"attempts", "5"}});
  EXPECT_EQ(site.teacher.post("/attempts/2/settle", {{"grade", "50"}, {"reason", "Seen."}}).status, 303);
  EXPECT_EQ(site.teacher.post("/class/" + id + "/regrade", {}).status, 303);
  site.wait_for_queue();
  EXPECT_THAT(student.get("/assignments/" + id).body, HasSubstr("1 of 5"));
}

TEST_F(StudentView, TheSanitizersTellNothingUnderTheScoreAlone) {
  set({{"feedback", "score"}, {"settings", "cases = 20"}});
  Client student = site.new_student("Student");
  hand_in(student, id, R"(#include <stdio.h>
int main(void) {
  int n, seen[2] = {0};
  if (scanf("%d", &n) == 1) printf("%d\n", seen[n]);
})",
          "c");
  site.wait_for_queue(true);
  const text::Pattern input(R"(\b731\d{4}\b)");
  EXPECT_TRUE(input.is_in(site.teacher.get("/attempts/1").body));
  const std::string page = student.get("/attempts/1").body;
  EXPECT_FALSE(input.is_in(page)) << page;
}

TEST_F(StudentView, AFeedbackFileQuotesOnlyTheCaseThatItShows) {
  site.desk.write("class/probe.py", "n = int(input())\n" + telltales.at("library"));
  site.desk.write("class/status.py", "n = int(input())\n" + telltales.at("status"));
  site.desk.write("class/honest.py", "import not_installed_here\n");
  ASSERT_EQ(site.desk.gabarito({"grade", "disk/course/exercises/parity", "class", "--out=out", "--cases=20"})
                .status,
            0);
  EXPECT_THAT(site.desk.read("out/report.html"), HasSubstr("needs in_731"));
  EXPECT_THAT(site.desk.read("out/feedback/probe.html"),
              AllOf(HasSubstr("needs a library"), Not(HasSubstr("in_731"))));
  EXPECT_THAT(site.desk.read("out/feedback/status.html"),
              AllOf(HasSubstr("other than 0"), Not(HasSubstr("status 131"))));
  EXPECT_THAT(site.desk.read("out/feedback/honest.html"), HasSubstr("needs not_installed_here"));
}

TEST_F(StudentView, NoPageOrReportNamesAnOption) {
  const text::Pattern option(R"([\s"(]--[a-z]{3}|gabarito (?:check|grade|doctor)|\{options\})");
  const text::Pattern on_a_page(
      R"(^(?:account|compare|deduction|done|finding|grounds|imported|marks|note|on-site|place|plain|refusal|)"
      R"(site|unchecked|unquoted|way|when)\.)");
  for (const std::string language : {"en", "pt"}) {
    const Phrasebook say(language);
    for (const auto& [key, text] : say.entries()) {
      if (!on_a_page.is_in(key)) continue;
      EXPECT_FALSE(option.is_in(say.entries().at(pages::worded_for_site({key}, say).key))) << key;
    }
  }
  EXPECT_THAT(site.desk.read("log"), HasSubstr("--host 0.0.0.0")) << "the codes' page points to the terminal";
  Client student = site.new_student("Student");
  for (const std::string& one :
       {id, site.set(), site.set({{"exercise", "checkers"}}), site.set({{"exercise", "diagonal6"}})}) {
    for (const std::string language : {"en", "pt"}) {
      student.get("/language/" + language);
      const std::string page = student.get("/assignments/" + one).body;
      EXPECT_THAT(page, HasSubstr("lang=\"" + language));
      EXPECT_FALSE(option.is_in(page)) << page;
    }
  }
}

TEST_F(StudentView, WhatSeesNoHiddenInputIsShownUnderTheScoreAlone) {
  set({{"feedback", "score"}});
  Client student = site.new_student("Student");
  const auto run = [&](const std::string& code) {
    student.post("/assignments/" + id + "/run", {{"code", code}, {"language", "python"}, {"input", "5"}});
    site.wait_for_queue();
    return student.get("/assignments/" + id).body;
  };
  hand_in(student, id, "print(1 +\n");
  EXPECT_THAT(run("__import__('in_' + input())"), AllOf(HasSubstr("SyntaxError"), HasSubstr("needs in_5")));
  EXPECT_THAT(run("import os\nos.write(1, b'm\\xe9dia')\nos.write(2, b'n\\xe3o')"),
              AllOf(HasSubstr("<samp>média<"), HasSubstr("<samp>não<")));
}

TEST_F(StudentView, AProgramInTheWrongLanguageIsToldSo) {
  Client student = site.new_student("Student");
  const std::string right = "n = int(input())\nprint('odd' if n % 2 else 'even')\n";
  const auto said_of = [&](const std::string& name, const std::string& code) {
    EXPECT_EQ(student.post("/assignments/" + id + "/submit", {}, {{"files", name, code}}).status, 303);
    site.wait_for_queue();
    return student.get("/attempts/" + site.ask("SELECT max(id) FROM attempts")).body;
  };
  EXPECT_THAT(said_of("a.c", right), HasSubstr("This looks like Python, but it came as C."));
  EXPECT_THAT(said_of("a.c", "#include <stdio.h>\nint main() { return }"), Not(HasSubstr("looks like")));
  EXPECT_THAT(said_of("a.py", "#include <a>\n#include <b>\n#include <c>\n" + right),
              AllOf(HasSubstr("verdict accepted"), Not(HasSubstr("looks like"))));
  set({{"language", "c"}, {"feedback", "score"}});
  EXPECT_THAT(said_of("a.py", right), HasSubstr("a.py is named as a program in Python, but only C is taken"));
  EXPECT_THAT(said_of("a.c", right), HasSubstr("looks like Python, and this assignment takes only C."));
  EXPECT_THAT(said_of("notes.md", "Later."), AllOf(HasSubstr("No source file"), Not(HasSubstr("--run"))));
}

}  // namespace
}  // namespace gabarito::site::student_view_test
