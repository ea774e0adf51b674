// `new` and `verify`, run as a teacher would.
#include "harness/authored/verify/verify.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "harness/authored/verify/class.hpp"
#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/exercise/invariant.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::verify_test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;

class Teacher : public testing::Test {
 protected:
  /// Each finding as "check status".
  std::vector<std::string> verify(const std::string& name) {
    report = desk.json({"verify", name, "--cases", "40"});
    std::vector<std::string> found;
    for (const auto& finding : report["findings"])
      found.push_back(finding["check"].get<std::string>() + " " + finding["status"].get<std::string>());
    return found;
  }

  nlohmann::json finding_of(const std::string& check) const {
    for (const auto& finding : report["findings"]) {
      if (finding["check"] == check && finding["status"] != "passed") return finding;
    }
    return {};
  }

  void expect_refusal(const process::Command& call, const std::string& part) {
    const process::Captured said = desk.gabarito(call);
    EXPECT_EQ(said.status, 2);
    EXPECT_THAT(said.err, HasSubstr(part));
  }

  test_support::Desk desk;
  nlohmann::json report;
};

TEST_F(Teacher, NewDraftsFromExamplesAndOverwritesNothing) {
  desk.write("soma.py", "input()\nprint(sum(map(int, input().split())))\n");
  desk.write("testes/1.in", "2\n10 25\n");
  desk.write("testes/1.out", "35\n");
  desk.write("testes/2.in", "3\n9 -4 1\n");
  const process::Command call{"new", "soma", "--solution", "soma.py", "--examples", "testes"};
  EXPECT_THAT(desk.gabarito(call).out,
              testing::AllOf(HasSubstr("Answer:"), HasSubstr("gabarito verify soma")));
  EXPECT_THAT(desk.read("soma/input.spec"),
              testing::AllOf(HasSubstr("# guess: n is the number"), HasSubstr("\nv[n]: int -4..25\n")));
  EXPECT_EQ(desk.read("soma/examples/1.out"), "35\n");

  desk.write("soma/input.spec", "mine");
  std::filesystem::remove(desk.path("soma/examples/2.in"));
  expect_refusal(call, "soma/input.spec is there already");
  EXPECT_EQ(desk.read("soma/input.spec"), "mine");
  EXPECT_FALSE(std::filesystem::exists(desk.path("soma/examples/2.in")));
  expect_refusal({"new", "soma", "--starter", "primes"}, "only one solution");
  expect_refusal({"new", "x", "--starter", "stak"}, "Did you mean \"stack\"?");
  expect_refusal({"new", "x"}, "--solution");
}

TEST_F(Teacher, VerifyFindsABufferThatIsTooShortForTheDescription) {
  desk.write("e/input.spec", "s: word 1..100\n");
  desk.write("e/solution.c",
             "#include <stdio.h>\nint main(void) {\n  char s[80];\n  scanf(\"%s\", s);\n  puts(s);\n}\n");
  EXPECT_THAT(verify("e"), ElementsAre("solution fault"));
  EXPECT_EQ(report["fit"], false);
  EXPECT_EQ(finding_of("solution")["line"], 4);
  EXPECT_EQ(text::from_base64(finding_of("solution")["input_base64"].get<std::string>()).size(), 81);
}

TEST_F(Teacher, VerifyTellsOfEachPartThatDisagrees) {
  desk.write("e/input.spec", "n: int 1..9\n");
  desk.write("e/solution.py", "n = int(input())\nif n > 50:\n    n = 0\nprint(2 * n)\n");
  desk.write("e/examples/1.in", "4\n");
  desk.write("e/examples/1.out", "9\n");
  EXPECT_THAT(verify("e"), ElementsAre("examples fault"));
  EXPECT_EQ(finding_of("examples")["actual"], "8\n");

  desk.write("e/examples/1.in", "12\n");
  desk.write("e/examples/1.out", "24\n");
  desk.write("e/right/square.py", "print(int(input()) ** 2)\n");
  desk.write("e/wrong/harmless.py", "# It adds.\nn = int(input())\nprint(n + n)\n");
  desk.write("e/slow/fast.py", "print(2 * int(input()))\n");
  desk.write("e/invariants/small.py", "import sys\nsys.exit(42 if int(input()) < 18 else 43)\n");
  EXPECT_THAT(verify("e"),
              IsSupersetOf({"solution passed", "examples fault", "invariants fault", "right fault",
                            "wrong fault", "slow fault", "lines warning", "mutants warning"}));
  EXPECT_THAT(finding_of("examples")["message"].dump(), HasSubstr("does not allow line 1"));
  EXPECT_EQ(finding_of("invariants")["input_base64"], text::base64("9\n"));
  EXPECT_EQ(finding_of("lines")["details"], nlohmann::json::array({"e/solution.py:3: n = 0"}));
  EXPECT_THAT(finding_of("mutants")["details"].dump(), HasSubstr("n >= 50"));
}

TEST_F(Teacher, VerifyWarnsOfChangesThatTheCasesCatchOnlyByLuck) {
  desk.write("e/input.spec", "a: int 0..9999, b: int 0..9999\n");
  desk.write("e/solution.py", "a, b = map(int, input().split())\nprint(a + b)\n");
  EXPECT_THAT(verify("e"), testing::Not(Contains("cases warning")));

  desk.write("e/solution.py",
             "a, b = map(int, input().split())\nprint(a + b + (a * 31 + b * 17) % 53 // 52)\n");
  EXPECT_THAT(verify("e"), Contains("cases warning"));
  EXPECT_THAT(finding_of("cases")["message"].dump(), HasSubstr("The cases are weak"));
}

TEST(VerifyBuiltIn, HoldsEachGameToItsInvariantsAndCanFail) {
  for (const Exercise& exercise : test_support::built_ins()) {
    const Findings findings = verify_built_in(exercise, {.cases = 20});
    EXPECT_TRUE(is_fit(findings));
    EXPECT_GE(findings.size(), 4);
    EXPECT_THAT(findings_text(findings, exercise, Phrasebook("pt", exercise.messages), false),
                testing::Not(HasSubstr(".always.")));
  }
  struct Broken : TestableOracle {
    tl::expected<Expected, NoAnswer> answer(const Input& /*input*/) const override { return Expected{}; }
    std::chrono::microseconds cost() const override { return {}; }
    std::vector<Invariant> game_invariants() const override {
      return {{"NoKings", [](const Input& input) { return input.spell(0).find('6') == std::string::npos; }}};
    }
  };
  Exercise chess = test_support::built_ins().back();
  chess.oracle = std::make_shared<Broken>();
  const Findings findings = verify_built_in(chess, {.cases = 20});
  ASSERT_FALSE(is_fit(findings));
  EXPECT_EQ(std::ranges::count(findings[0].detail.example->input, '0'), 63);
}

TEST(DoubtsFromAClass, NeedMostOfThoseWhoseProgramsRan) {
  const auto failing = [](const std::string& input, const std::string& actual, std::size_t first = 5) {
    return Result{.exercise = "e",
                  .verdict = Verdict::wrong_answer,
                  .first_failing_case = first,
                  .failures = {{.example = Example{input, "1\n", actual}}}};
  };
  const auto doubts = [](const std::vector<Result>& results) {
    Folder folder{"e"};
    folder.examples = {{"1.in", "3 15\n"}};
    const gradebook::JudgedClass judged{results.size(), [&](std::size_t at) {
                                          return gradebook::Entry{.student = "", .result = results[at]};
                                        }};
    std::vector<std::string> keys;
    for (const Message& doubt : doubts_from_class(judged, test_support::built_ins().front(), folder))
      keys.push_back(doubt.key == "doubt.unlike" ? doubt.arguments.at("trait_keys") : doubt.key);
    return keys;
  };
  const Result right{.exercise = "e", .verdict = Verdict::accepted};
  const Result broken{.exercise = "e", .verdict = Verdict::compile_error};
  const Result two = failing("2 2\n", "2\n");
  EXPECT_THAT(doubts({two, two, failing("2 2\n", "Maior: 2"), right, broken, broken}),
              ElementsAre("doubt.agree"));
  EXPECT_THAT(doubts({two, two, two, right, right, right}), IsEmpty());
  EXPECT_THAT(doubts({two, two}), IsEmpty());
  EXPECT_THAT(doubts({two, two, failing("2 2\n", "3\n")}), IsEmpty());
  EXPECT_THAT(doubts({failing("-1 2\n", "0"), failing("1 -2\n", "5"), failing("-3 2\n", "7"), right}),
              ElementsAre("doubt.trait.negative"));
  EXPECT_THAT(doubts({failing("-1 2\n", "0", 1), failing("1 -2\n", "5"), failing("-3 2\n", "7"), right}),
              IsEmpty());
}

std::vector<std::string> starter_names() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(test_support::checkout("corpus/exercises")))
    names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

TEST_F(Teacher, EachStarterLoadsAndNamesItsWrongProgramsInBothLanguages) {
  const std::string listed = desk.gabarito({"new", "--list"}).out;
  ASSERT_EQ(starter_names().size(), 23);
  for (const std::string& name : starter_names()) {
    EXPECT_THAT(listed, HasSubstr("  " + name + " "));
    ASSERT_EQ(desk.gabarito({"new", name, "--starter", name}).status, 0);
    const Folder folder = read_folder(desk.path(name));
    EXPECT_NE(folder.statement.at("en"), folder.statement.at("pt")) << name;
    EXPECT_THAT(folder.wrong, testing::SizeIs(testing::Ge(2))) << name;
    for (const Script& wrong : folder.wrong)
      EXPECT_NE(wrong.sentence.at("en"), wrong.sentence.at("pt")) << wrong.path;
    const process::Captured solved = desk.gabarito({"solve", name, name + "/examples/1.in"});
    EXPECT_EQ(solved.out, folder.examples.at(0).output) << name << solved.err;
  }
}

TEST_F(Teacher, AStartersHintsUseLettersThatBothItsStatementsName) {
  const text::Pattern declared(R"((?m)(?:^|[ ,])(\w+)(?:\[\w+\])*: )");
  for (const std::string& name : starter_names()) {
    const Folder folder = read_folder(test_support::checkout("corpus/exercises/" + name));
    for (const text::Match& match : declared.find_all(folder.spec.value_or(""))) {
      // In calls, a name is that of a parameter.
      EXPECT_TRUE(folder.has_calls || match.groups[0].size() <= 2) << name << ": " << match.groups[0];
      for (const auto& [language, statement] : folder.statement)
        EXPECT_TRUE(text::Pattern(R"((?i)\b)" + match.groups[0] + R"(\b)").is_in(statement))
            << name << ", " << language << ": " << match.groups[0];
    }
  }
  const std::string skips_zeros = desk.write(
      "mine.py", "v = [x for x in map(float, open(0)) if x > 0] or [0]\nprint(f'{sum(v) / len(v):.2f}')\n");
  EXPECT_THAT(desk.gabarito({"check", test_support::checkout("corpus/exercises/average"), skips_zeros,
                             "--lang=pt", "--cases=200"})
                  .out,
              HasSubstr("algum x é zero"));
}

TEST_F(Teacher, EachStarterIsFitAndItsWrongProgramsAreRecognised) {
  const bool is_thorough = std::getenv("GABARITO_THOROUGH") != nullptr;
  for (const std::string& name : is_thorough ? starter_names() : std::vector<std::string>{"word-count"}) {
    report = desk.json({"verify", test_support::checkout("corpus/exercises/" + name), "--cases",
                        is_thorough ? "1000" : "40"});
    std::vector<std::string> said;
    for (const auto& finding : report["findings"]) {
      EXPECT_TRUE(finding["status"] == "passed" || finding["check"] == "mutants") << finding.dump();
      if (finding["check"] == "wrong") said.push_back(finding["message"]);
    }
    EXPECT_THAT(said, testing::AllOf(Contains(testing::_), testing::Each(HasSubstr("its mistake is named"))))
        << name;
  }
}

}  // namespace
}  // namespace gabarito::authored::verify_test
