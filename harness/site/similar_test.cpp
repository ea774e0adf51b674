// Similar code, on the site.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "harness/site/browser_test_support.hpp"

namespace gabarito::site::similar_test {
namespace {

using namespace test_support;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

const std::string twice = "print(2 * int(input()))\n";

/// A right program with a long function of its own, in which every name starts with `stem`.
std::string padded(unsigned seed, const std::string& stem = "v") {
  static constexpr std::array operators{"+", "-", "*", "//", "%", "<", "and", "or", "==", "&", "|", "^"};
  std::mt19937 dice(seed);
  std::string code = "def " + stem + "():  # <b id=leak>\n";
  for (int line = 0; line < 15; ++line) {
    code += fmt::format("    {}{} = {}", stem, line, stem);
    for (int term = 0; term < 4; ++term)
      code += fmt::format(" {} {}0", operators.at(dice() % operators.size()), stem);
    code += "\n";
  }
  return code + twice;
}

/// Student 0 is person 2.
std::string class_with(Site& site, const std::vector<std::string>& programs) {
  site.claim();
  site.desk.write("disk/course/exercises/twice/solution.py", twice);
  site.desk.write("disk/course/exercises/twice/input.spec", "n: int 1..999\n");
  std::string id = site.set({{"exercise", "exercises/twice"}, {"settings", "cases = 5"}});
  for (char letter = 'A'; const std::string& program : programs) {
    Client student = site.new_student({letter++});
    hand_in(student, id, program);
  }
  site.wait_for_queue();
  return id;
}

std::vector<std::string> pairs_in(const std::string& page) {
  return all_in(page, R"(<li><a href="[^"]*">(<bdi>.*?</span>))");
}

TEST(SimilarOnSite, FindsThePairsThatGradeFindsAndOnlyWhenATeacherAsks) {
  Site site;
  std::vector<std::string> programs{padded(1), padded(1, "renamed"), padded(2), padded(2), "print((\n"};
  for (unsigned seed = 3; programs.size() < 11; ++seed) programs.push_back(padded(seed));
  const std::string path = "/class/" + class_with(site, programs);
  const auto seek = [&] {
    site.teacher.post(path + "/similar");
    site.wait_for_queue();
    return site.teacher.get(path + "/similar").body;
  };
  site.teacher.get(path);
  EXPECT_THAT(site.teacher.get(path + "/similar").body,
              AllOf(HasSubstr("11 of the 11 programs have not been compared"), Not(HasSubstr("No pair"))));
  EXPECT_EQ(site.ask("SELECT count(*) FROM shapes"), "0");

  site.desk.write("disk/course/exercises/twice/input.spec", "n: nonsense\n");
  EXPECT_THAT(seek(),
              AllOf(HasSubstr("could not be read:"), HasSubstr("input.spec"), Not(HasSubstr("No pair"))));
  site.desk.write("disk/course/exercises/twice/input.spec", "n: int 1..999\n");
  const std::string page = seek();
  EXPECT_THAT(page, AllOf(HasSubstr("11 programs were compared"), Not(HasSubstr("could not be read:"))));
  EXPECT_THAT(pairs_in(page), ElementsAre(HasSubstr("C</bdi> · <bdi>D"), HasSubstr("A</bdi> · <bdi>B")));
  site.desk.write("class.zip", site.teacher.get(path + "/submissions").body);
  site.desk.gabarito(
      {"grade", "disk/course/exercises/twice", "class.zip", "--cases", "5", "--out", "results"});
  EXPECT_EQ(pairs_in(page), pairs_in(site.desk.read("results/copies/index.html")));

  Client student = site.signed_in_by(site.teacher.post("/people/3/code"));
  hand_in(student, process::base_name(path), padded(99));
  site.wait_for_queue();
  EXPECT_THAT(site.teacher.get(path + "/similar").body, HasSubstr("One program has not been compared"));
  EXPECT_THAT(pairs_in(seek()), ElementsAre(HasSubstr("C</bdi> · <bdi>D")));
  EXPECT_THAT(site.teacher.get(path + "/similar/2/3").body, HasSubstr("not among the pairs"));

  // The members of a team are no pair, but the team may be in one.
  site.apply(site.teacher.post(
      path + "/import", {},
      {{"class", "class.zip", zipped({{"Blue_7_assignsubmission_file/a.py", padded(99, "blue")}})},
       {"worksheet", "w.csv",
        "Identifier,Full name,Group,Grade,Maximum Grade\n"
        "Participant 1,J,Blue,,10\nParticipant 2,K,Blue,,10\n"}}));
  site.wait_for_queue();
  EXPECT_THAT(pairs_in(seek()),
              UnorderedElementsAre(HasSubstr("C</bdi> · <bdi>D"), HasSubstr("B</bdi> · <bdi>Blue")));
}

class SimilarInBrowser : public SiteInBrowser {};

TEST_P(SimilarInBrowser, APairIsShownSideBySide) {
  const std::string id = class_with(site, {padded(1), padded(1, "renamed"), padded(2)});
  sign_in_as_teacher();
  browser->visit(site.address + "/class/" + id);
  follow("#seek-similar button");
  await(".pairs a");
  follow(".pairs a");
  EXPECT_EQ(text_of("h1"), "A · B");
  EXPECT_THAT(text_of(".passage figure:first-child mark"), HasSubstr("v7 = v"));
  EXPECT_THAT(text_of(".passage figure:last-child mark"), HasSubstr("renamed7 = renamed"));
  EXPECT_EQ(said("all('#leak').length"), "0");
  EXPECT_EQ(said("new Set(all('.passage figure').map((side) => side.offsetLeft)).size"),
            GetParam() == 360 ? "1" : "2");
}

INSTANTIATE_TEST_SUITE_P(Widths, SimilarInBrowser, testing::Values(1280, 360));

}  // namespace
}  // namespace gabarito::site::similar_test
