// `new --from`, on small model-written packages.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/cli/program_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::kattis_test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Import : public testing::Test {
 protected:
  void expect_refusal(const process::Command& call, const std::string& part) {
    const process::Captured said = desk.gabarito(call);
    EXPECT_EQ(said.status, 2);
    EXPECT_THAT(said.err, HasSubstr(part));
  }

  void add_test(const std::string& name, const std::string& input, const std::string& answer) {
    desk.write("p/data/" + name + ".in", input);
    desk.write("p/data/" + name + ".ans", answer);
  }

  std::string imported(int status = 0) {
    const process::Captured said = desk.gabarito({"new", "e", "--from", "p"});
    EXPECT_EQ(said.status, status) << said.out << said.err;
    return said.out;
  }

  nlohmann::json check(const std::string& source) {
    return desk.json({"check", "e", desk.write("a.py", source), "--cases=120", "--reveal=case"});
  }

  test_support::Desk desk;
};

TEST_F(Import, KeepsAPackagesValidatorsAndVerdicts) {
  desk.write("p/problem.yaml", "name: Halves\nauthor: A\nvalidation: custom\nvalidator_flags: strict\n");
  desk.write("p/problem_statement/problem.en.tex",
             "\\problemname{Halves}\n\\section*{Input}\nAn \\emph{even} $n$.\n");
  desk.write("p/data/sample/1.in", "4\n");
  desk.write("p/data/sample/1.ans", "1 3\n");
  desk.write("p/data/secret/g/1.in", "10\n");
  desk.write("p/data/secret/g/1.ans", "5 5\n");
  desk.write("p/input_validators/form.ctd", "INT(2, 30) NEWLINE EOF");
  desk.write("p/input_validators/even.py", "assert int(input()) % 2 == 0\nexit(42)\n");
  desk.write("p/input_validators/not_six.py", "assert int(input()) != 6\nexit(42)\n");
  desk.write(
      "p/output_validators/v/check.c",
      "#include <stdio.h>\nint main(int c, char** v) { int n, a, b; fscanf(fopen(v[1], \"r\"), \"%d\", &n);\n"
      "if (c != 5) return 1; return scanf(\"%d %d\", &a, &b) == 2 && a + b == n ? 42 : 43; }\n");
  desk.write("p/submissions/accepted/half.py", "n = int(input())\nprint(n // 2, n // 2)\n");
  desk.write("p/submissions/accepted/one.py", "n = int(input())\nassert n != 6\nprint(1, n - 1 + n % 2)\n");
  desk.write("p/submissions/accepted/z.hs", "main = return ()\n");
  desk.write("p/submissions/wrong_answer/big.py", "n = int(input())\nprint(min(n, 20), 0)\n");
  EXPECT_THAT(desk.gabarito({"new", "e", "--from", "p"}).out, HasSubstr("submissions/accepted/z.hs"));
  EXPECT_THAT(desk.read("e/input.spec"), HasSubstr("a: int 2..30"));
  EXPECT_THAT(desk.read("e/statement.en.md"), HasSubstr("## Input\nAn *even* n."));
  EXPECT_EQ(desk.json({"check", "e", "e/right/one.py", "--cases", "30"})["verdict"], "accepted");
  EXPECT_EQ(desk.json({"check", "e", "p/submissions/wrong_answer/big.py", "--cases",
                       "30"})["failures"][0]["mistake"],
            "big");

  desk.write("q/problem.yaml", "validator_flags: float_tolerance 0.01\n");
  desk.write("q/data/sample/1.in", "500\n");
  desk.write("q/data/sample/1.ans", "500 250.0\n");
  desk.write("q/submissions/accepted/a.py", "n = int(input())\nprint(n, n / 2)\n");
  ASSERT_EQ(desk.gabarito({"new", "g", "--from", "q"}).status, 0);
  const auto verdict_of = [&](const std::string& values) {
    return desk.json({"check", "g", desk.write("a.py", "n = int(input())\nprint(" + values + ")\n"),
                      "--cases=3"})["verdict"];
  };
  EXPECT_EQ(verdict_of("n, n / 2 + 1"), "accepted");
  EXPECT_EQ(verdict_of("n + 1, n / 2"), "wrong-answer");

  desk.write("p/problem.yaml", "problem_format_version: 2023-07-draft\ntype: [pass-fail, interactive]\n");
  expect_refusal({"new", "f", "--from", "p"}, "\"interactive\"");
  desk.write("p/problem.yaml", "name: [\n");
  expect_refusal({"new", "f", "--from", "p"}, "p/problem.yaml:2");
  expect_refusal({"new", "f", "--from", "e"}, "no problem.yaml");
}

TEST_F(Import, VariesTheTestsUnderTheValidatorWhereNoDescriptionFits) {
  desk.write("p/problem.yaml", "name: Twice\n");
  desk.write(
      "p/input_validators/v.py",
      "a, b, c, d = map(int, input().split())\nassert all(0 < x < 999 and x % 7 == 3 for x in (a, b, c, d))\n"
      "assert not open(0).read()\nexit(42)\n");
  add_test("sample/1", "3 10 17 24\n", "54\n");
  add_test("secret/1", "31 101 500 990\n", "1622\n");
  add_test("secret/2", "52 353 703 801\n", "1909\n");
  const std::string sum = "v = list(map(int, input().split()))\nassert all(x % 7 == 3 for x in v)\n";
  desk.write("p/submissions/accepted/a.py", sum + "print(sum(v))\n");
  EXPECT_THAT(imported(), HasSubstr("its own tests, varied"));
  EXPECT_FALSE(std::filesystem::exists(desk.path("e/input.spec")));
  EXPECT_EQ(desk.read("e/fixed/secret-1.out"), "1622\n");
  EXPECT_EQ(check(sum + "print(sum(v))\n")["verdict"], "accepted");
  const nlohmann::json report = check(sum + "print(sum(set(v)))\n");
  EXPECT_EQ(report["verdict"], "wrong-answer");
  EXPECT_LE(text::from_base64(report["failures"][0].value("input_base64", "")).size(), 13);
}

TEST_F(Import, AnInputOnWhichTheJuryDisagreesIsNoCase) {
  desk.write("p/problem.yaml", "name: Share\n");
  desk.write("p/input_validators/v.ctd", "INT(0, 9) SPACE INT(0, 9) NEWLINE");
  add_test("sample/1", "8 2\n", "4\n");
  const std::string read = "a, b = map(int, input().split())\n";
  desk.write("p/submissions/accepted/a.py", read + "print(a // b)\n");
  desk.write("p/submissions/accepted/b.py", read + "print(round(a / b))\n");
  EXPECT_THAT(imported(), Not(HasSubstr("where not")));
  EXPECT_EQ(check(read + "print(a // b if 2 * (a % b) <= b else -1)\n")["verdict"], "accepted");
  EXPECT_EQ(check(read + "print(a // b if a != 9 else -1)\n")["verdict"], "wrong-answer");
}

TEST_F(Import, AScriptThatNoDescriptionCanSayIsNamedAsLeftOut) {
  desk.write("p/problem.yaml", "name: Same\n");
  desk.write("p/input_validators/form.ctd", "SET(n = 1) WHILE(!ISEOF) INT(0, 9) NEWLINE SET(n = n * 2) END");
  desk.write("p/input_validators/v.py", "assert 0 <= int(input()) <= 9\nexit(42)\n");
  add_test("sample/1", "8\n", "8\n");
  desk.write("p/submissions/accepted/a.py", "print(input())\n");
  EXPECT_THAT(imported(), testing::ContainsRegex("could not be used:[^:]*form.ctd"));
}

TEST_F(Import, EndsWithStatusOneIfAWrongSubmissionPasses) {
  desk.write("p/problem.yaml", "name: Same\n");
  add_test("sample/1", "8\n", "8\n");
  desk.write("p/submissions/accepted/a.py", "print(input())\n");
  desk.write("p/submissions/wrong_answer/b.py", "print(abs(int(input())))\n");
  EXPECT_THAT(imported(1), testing::AllOf(HasSubstr("e/wrong/b.py"), HasSubstr("cannot be used as it is")));
}

TEST_F(Import, ArgumentsGoByGroupCaseAndValidatorAndConstantsAreFilledIn) {
  desk.write("p/problem.yaml",
             "problem_format_version: 2025-09\nconstants: {top: 50, part: {value: 3, said: three}}\n");
  desk.write("p/statement/problem.en.md", "Divide by {{part.said}}, up to {{top}}.\n");
  desk.write("p/data/secret/test_group.yaml",
             "input_validator_args: {high: ['{{top}}'], low: ['1']}\noutput_validator_args: "
             "[float_absolute_tolerance, '0.01']\n");
  desk.write("p/data/sample/test_group.yaml", "output_validator_args: [float_absolute_tolerance, '0.5']\n");
  desk.write("p/input_validators/high.py", "import sys\nassert int(input()) <= int(sys.argv[1])\nexit(42)\n");
  desk.write("p/input_validators/low.py", "import sys\nassert int(input()) >= int(sys.argv[1])\nexit(42)\n");
  add_test("sample/1", "4\n", "1.1\n");
  add_test("secret/1", "50\n", "16.667\n");
  desk.write("p/submissions/accepted/a.py", "print(int(input()) / {{part}})\n");
  EXPECT_THAT(imported(), HasSubstr("input.spec"));
  EXPECT_THAT(desk.read("e/statement.en.md"), HasSubstr("Divide by three, up to 50."));
  EXPECT_EQ(check("n = int(input())\nprint(n / 3 + (0.4 if n == 4 else 0.005))\n")["verdict"], "accepted");
  EXPECT_EQ(check("n = int(input())\nprint(n / 3 + (0.4 if n == 5 else 0.005))\n")["verdict"],
            "wrong-answer");

  add_test("secret/2", "7\n", "2.4\n");
  desk.write("p/data/secret/2.yaml", "output_validator_args: [float_absolute_tolerance, '0.1']\n");
  std::filesystem::remove_all(desk.path("e"));
  EXPECT_THAT(imported(), HasSubstr("checked in different ways"));
  EXPECT_EQ(check("n = int(input())\nprint(n / 3 + (0.05 if n == 7 else 0))\n")["verdict"], "accepted");
  EXPECT_EQ(check("n = int(input())\nprint(n / 3 + (0.05 if n == 50 else 0))\n")["verdict"], "wrong-answer");
}

TEST_F(Import, AnAnswerFileThatIsNoOutputGoesToTheCheckerAsItIs) {
  desk.write("p/problem.yaml", "validation: custom\n");
  desk.write("p/input_validators/v.ctd", "INT(2, 99) NEWLINE");
  desk.write("p/output_validators/v.py",
             "import sys\nword, total = open(sys.argv[2]).read().split()\nassert word == 'sum'\n"
             "parts = sys.stdin.read().split()\n"
             "exit(42 if all(map(str.isdigit, parts)) and sum(map(int, parts)) == int(total) else 43)\n");
  add_test("sample/1", "4\n", "sum 4\n");
  add_test("secret/1", "9\n", "sum 9\n");
  desk.write("p/submissions/accepted/a.py", "print(1, int(input()) - 1)\n");
  EXPECT_THAT(imported(), HasSubstr("not a solution's output"));
  EXPECT_EQ(check("print(2, int(input()) - 2)\n")["verdict"], "accepted");
  EXPECT_EQ(
      text::from_base64(check("print(2, int(input()) // 2)\n")["failures"][0].value("input_base64", "")),
      "9\n");
}

}  // namespace
}  // namespace gabarito::authored::kattis_test
