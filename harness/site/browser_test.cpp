// Both roles in headless Chromium, by keyboard alone.
#include <gmock/gmock.h>

#include "harness/site/browser_test_support.hpp"

namespace gabarito::site::browser_test {
namespace {

using namespace test_support;
using testing::HasSubstr;

class InBrowser : public SiteInBrowser {
 protected:
  /// The teacher starts the course, enrols one student, and writes and sets an exercise. Returns the
  /// student's code.
  std::string prepare_course() {
    browser->visit(site.first_line);
    expect_a_sound_page();
    for (const auto& [name, text] :
         std::vector<std::pair<std::string, std::string>>{{"course", "Course"},
                                                          {"name", "Teacher"},
                                                          {"login", "teacher"},
                                                          {"password", Site::password},
                                                          {"again", Site::password}})
      fill("[name=" + name + "]", text);
    follow("button.main");
    follow("nav [href='/people']");
    fill("[name=names]", name_of_student);
    follow("[action='/enrol'] button");
    follow("button.main");
    std::string code = text_of("code.secret");

    follow("nav [href='/exercises']");
    fill("[name=title]", "Largest");
    fill("[name=statement]", "Print the **largest**. <script>document.title = 'broken'</script>");
    choose("[name=language]", "Py");
    fill(".CodeMirror *", "input()\nprint(max(map(int, input().split())))\n");
    fill("[name=input-1]", "3\n-4 9 2");
    fill("[name=input-2]", "2\n-5 -7");
    follow("[action='/exercises'] button");
    await("#verification .banner.bad");
    EXPECT_THAT(text_of("#verification .checks"), HasSubstr("Nobody has confirmed"));
    follow("#confirm");
    await("#publish");
    EXPECT_THAT(said("one('[name=\"file-input.spec\"]').value"), testing::ContainsRegex(R"(\[n\]: int -)"));
    EXPECT_NE(text_of("#samples .sample"), "");
    follow("#publish button");
    follow("[href^='/new-assignment']");
    fill("[name=attempts]", "5");
    press("details summary");
    fill("[name=settings]", "cases = 30");
    follow("button.main");
    EXPECT_EQ(text_of("h1"), "Largest");
    follow(".me button");
    return code;
  }

  const std::string name_of_student = "<img src=x onerror=alert(1)>Student";
};

TEST_P(InBrowser, ATeacherSetsAnExerciseAStudentWorksOnItAndTheTeacherReviews) {
  const std::string code = prepare_course();
  fill("[name=code]", code);
  follow("button.main");
  follow("[href='/assignments/4']");
  EXPECT_THAT(text_of(".prose"), HasSubstr("Print the largest. <script>"));
  EXPECT_THAT(text_of(".sample samp"), HasSubstr("-4 9 2|9"));
  choose("[name=language]", "Py");
  fill(".CodeMirror *",
       "input()  # </textarea><b id=leak>\nbest = 0\nfor v in map(int, input().split()):\n    best = "
       "max(best, v)\nprint(best)\n");
  fill("[name=input]", "2\n41 42");
  browser->ask("window.stays = true");
  press("#run-button");
  await("#run .printed");
  EXPECT_EQ(text_of("#run .printed"), "42");
  press("#submit-button");
  await("#latest .example button");
  EXPECT_EQ(text_of("#latest .verdict"), "wrong answer");
  EXPECT_EQ(said("document.activeElement.id"), "latest");
  EXPECT_THAT(text_of("#standing"), HasSubstr("Attempts used: 1 of 5."));
  press("#latest .example button");
  wait_until("it ran on the failing input", [&] { return text_of("#run .printed") == "0"; });
  EXPECT_EQ(said("window.stays + ' ' + all('#leak').length"), "true 0");
  follow(".me button");

  press("details summary");
  fill("[name=login]", "teacher");
  fill("[name=password]", Site::password);
  follow("details button");
  follow("[href='/class/4']");
  EXPECT_EQ(text_of("#rows tbody th"), name_of_student);
  EXPECT_THAT(text_of(".groups a"), HasSubstr("it prints \"0\", not \"-"));
  follow(".groups a");
  fill("[name=comment]", "Try *negative* numbers.");
  follow("main button.main");
  follow("#rows tbody th a");
  fill("[name=grade]", "70");
  fill("[name=reason]", "Nearly right.");
  follow("[action$='/grade'] button");
  follow(".history a");
  EXPECT_THAT(text_of(".sources code"), HasSubstr("best = 0"));
  EXPECT_NE(text_of(".example"), "");
  follow("nav [href='/grades']");
  EXPECT_EQ(text_of("tbody td"), "–|–|–|70");
  follow("nav [href='/course']");
  follow(".me button");

  fill("[name=code]", code);
  follow("button.main");
  follow("[href='/assignments/4']");
  EXPECT_THAT(text_of("#remarks"), testing::ContainsRegex("Try \\*negative\\* numbers.*Nearly right"));
  browser->choose_file("[name=files]",
                       site.desk.path(site.desk.write(
                           "mended.py", "input()\nprint(sorted(map(int, input().split()))[-1])\n")));
  press("#submit-button");
  await("#latest .verdict.accepted");
  EXPECT_THAT(text_of("#latest"), HasSubstr("points more than attempt 1"));
}

INSTANTIATE_TEST_SUITE_P(Widths, InBrowser, testing::Values(1280, 360));

}  // namespace
}  // namespace gabarito::site::browser_test
