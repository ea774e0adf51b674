
#include <gmock/gmock.h>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/gradebook/groups.hpp"
#include "harness/judge/wrong_answers.hpp"
#include "harness/publish/class_test_support.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish::groups_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each group's lines of names, as in "The same mistake: A B | C".
std::vector<std::string> groups_in(const std::string& report) {
  std::vector<std::string> groups;
  for (const text::Match& group : text::Pattern(R"((?s)class="card group"(.*?)<button)").find_all(report)) {
    std::vector<std::string> lines;
    for (const text::Match& line : text::Pattern(R"(<div class="pair">(.*))").find_all(group.groups[0]))
      lines.emplace_back(text::trim(text::Pattern("(<[^>]*>| )+").replace_all(line.groups[0], " ")));
    groups.push_back(text::join(lines, " | "));
  }
  return groups;
}

TEST(ClassGroups, FollowTheAnswersAndNeverLumpWhatIsNotKnownToBeTheSame) {
  std::vector<gradebook::Entry> entries;
  const auto add = [&](const std::string& name, const std::string& digest, const std::string& input = "") {
    Result& result = entries.emplace_back(test_support::judged(name, 85)).result;
    result.wrong_answers = digest;
    if (!input.empty()) result.failures = {{.rule = "C6", .example = Example{input, "0\n", "1\n"}}};
  };
  add("A", "a b ");
  add("B", "a b ");
  add("C", "a c ");
  add("D", "");
  add("E", "d e ", "a long case");
  add("F", "d ", "shortest");
  add("G", "d e ", "a longer case");
  add("H", "f g ", "shortest");
  add("I", "", "old");
  add("J", "", "old");
  add("K", "", "older");
  const test_support::Publisher desk(test_support::built_in("checkers"));
  desk.run(entries);
  const std::string report = desk.read("out/report.html");
  const std::string same = "The same wrong answers on the same cases: ";
  EXPECT_THAT(groups_in(report),
              ElementsAre(same + "A B | The same mistake, but other answers in some cases: C D",
                          same + "E F G", "The same symptom, though the causes may differ: I J", "H", "K"));
  EXPECT_THAT(report, HasSubstr("As shown to F:"));
}

TEST(ClassGroups, AProgramWithFewerCasesJoinsOnlyWhereThereIsNoDoubt) {
  const std::vector<std::size_t> numbers =
      gradebook::number_by_answers({"a b c ", "a b ", "a d ", "a ", "", "a b c "});
  EXPECT_THAT(numbers, ElementsAre(numbers[0], numbers[0], testing::_, testing::_, 0, numbers[0]));
  EXPECT_EQ(std::set(numbers.begin(), numbers.end()).size(), 4);
}

TEST(ClassGroups, TheDigestHoldsValuesAndCasesButNotLimitsOrDecimalMarks) {
  const Exercise& exercise = test_support::built_in("checkers");
  const auto digest = [&](std::size_t cases, std::size_t failing, Verdict verdict,
                          const Answer& answer = {}) {
    judge::Examination found;
    for (std::size_t index = 0; index < cases; ++index)
      found.cases.push_back({exercise.probe(index, exercise.catalogue.default_readings())});
    found.cases.at(failing) = {found.cases.at(failing).test, verdict, answer};
    return judge::wrong_answers_of(found);
  };
  const std::string usual = digest(25, 3, Verdict::wrong_answer, {"3.5 2"});
  EXPECT_EQ(digest(25, 3, Verdict::wrong_answer, {"3,50 2.0"}), usual);
  EXPECT_NE(digest(25, 3, Verdict::wrong_answer, {"3.5 20"}), usual);
  EXPECT_NE(digest(25, 4, Verdict::wrong_answer, {"3.5 2"}), usual);
  EXPECT_THAT(usual, testing::StartsWith(digest(20, 3, Verdict::wrong_answer, {"3.5 2"})));
  EXPECT_EQ(digest(5, 3, Verdict::time_limit), digest(5, 3, Verdict::output_limit));
  EXPECT_NE(digest(5, 3, Verdict::time_limit), digest(5, 3, Verdict::crash));
  EXPECT_EQ(digest(5, 3, Verdict::wrong_format), "");
  EXPECT_EQ(digest(1, 0, Verdict::crash), "");
}

TEST(ClassGroups, OneUnnamedFaultIsOneGroupInAnyLanguageAndWithAnyPrompts) {
  const test_support::Desk desk;
  desk.write("double/solution.c",
             "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }");
  desk.write("double/input.spec", "n: int 1..50\n");
  const auto in_c = [](const std::string& value) {
    return "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", " + value + "); }";
  };
  desk.write("class/A.c", in_c("n > 30 ? n : 2 * n"));
  desk.write("class/B.py",
             "n = int(input('Digite um número: '))\nprint('O dobro é', n if n > 30 else n + n)\n");
  desk.write("class/C.c", in_c("n > 30 && n % 2 ? n : 2 * n"));
  const process::Captured said = desk.gabarito({"grade", "./double", "class", "--out", "out", "--cases", "40",
                                                "--no-sanitize", "--output", "values", "--reveal", "case"});
  ASSERT_EQ(said.status, 0) << said.err;
  EXPECT_THAT(groups_in(desk.read("out/report.html")),
              ElementsAre("The same wrong answers on the same cases: A B", "C"));
  EXPECT_THAT(desk.read("out/feedback/C.html"), HasSubstr("n &gt; 30 &amp;&amp; n % 2"));
}

}  // namespace
}  // namespace gabarito::publish::groups_test
