// Whole folders, through the built program.
#include <gmock/gmock.h>

#include "harness/process/cache_test_support.hpp"

namespace gabarito::authored::exercise_test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Reads n and then n numbers into v, runs `body`, and prints `m`, which starts as their maximum.
std::string in_c(const std::string& body = "") {
  return "#include <stdio.h>\nint v[100000];\nint main(void) {\n  int n, m = -999, low = 999;\n  "
         "scanf(\"%d\", &n);\n"
         "  for (int i = 0; i < n; i++) {\n    scanf(\"%d\", v + i);\n"
         "    m = v[i] > m ? v[i] : m;\n    low = v[i] < low ? v[i] : low;\n  }\n  " +
         body + "\n  printf(\"%d\\n\", m);\n}\n";
}

class OwnFolder : public test_support::OwnCache {
 protected:
  OwnFolder() {
    desk.write("top/input.spec", "n: int 1..30\nv[n]: int -500..500\n");
    desk.write("top/solution.c", in_c());
  }

  process::Command call(const std::string& program, process::Command more = {}) const {
    more.insert(more.begin(),
                {"check", "top", desk.write("mine.c", program), "--cases=100", "--no-sanitize"});
    return more;
  }
  nlohmann::json result(const std::string& body, const process::Command& more = {}) const {
    return desk.json(call(in_c(body), more));
  }
  std::string fault(const std::string& program = in_c()) const {
    const process::Captured said = desk.gabarito(call(program));
    EXPECT_EQ(said.status, 2) << said.out;
    return said.err;
  }
  static std::vector<std::string> statuses(const nlohmann::json& result) {
    return {result["rules"]["all-cases"], result["rules"]["minus"], result["rules"]["one"]};
  }
};

TEST_F(OwnFolder, JudgesByTheSolutionAndNamesAKnownMistake) {
  desk.write("top/wrong/from-zero.c",
             "// en: It starts at 0.\n// pt: Começa em 0.\n" + in_c("if (m < 0) m = 0;"));
  EXPECT_EQ(result("")["score"], 100);
  EXPECT_THAT(desk.gabarito(call(in_c("m *= m > 0;"), {"--lang=pt"})).out, HasSubstr("Começa em 0."));
  EXPECT_EQ(desk.read("gabarito-failures/negative.in"), "1\n-1\n");
  const std::string prompts = R"(printf("Digite ate 30: O maior dos %d e ", n);)";
  EXPECT_EQ(result(prompts)["verdict"], "wrong-format");
  EXPECT_EQ(result(prompts, {"--output=values"})["verdict"], "accepted");
  EXPECT_LE(result("m = v[0];")["score"], 20);
}

TEST_F(OwnFolder, AFaultOnOneRulesCasesCostsThatRuleAndTheLast) {
  desk.write("top/exercise.toml", R"(rules = [{ id = "minus", text = "A", points = 20, when = "min(v) < 0" },
                                              { id = "one", text = "B", points = 30, when = "n == 1" }])");
  const nlohmann::json minus = result("if (low < 0) m = 777;");
  EXPECT_THAT(statuses(minus), ElementsAre("failed", "failed", "passed"));
  EXPECT_EQ(minus["score"], 72);
  EXPECT_EQ(result("if (n == 1) m++;", {"--seed=5"})["score"], 62);
  EXPECT_EQ(result("if (n == 1 || low < 0) m = 777;")["score"], 42);
  EXPECT_THAT(statuses(result("if (n > 20) m = 777;")), ElementsAre("failed", "passed", "passed"));
  EXPECT_LE(result("m = n > 1 ? 500 : 0;")["score"], 20);
}

TEST_F(OwnFolder, CasesReachWhatOnlyTheSolutionsSourceTells) {
  desk.write("top/solution.c", in_c("if (m == 437 && n == 13) m = 1; if (low == 3) return 43;"));
  EXPECT_EQ(result("if (m == 437 && n == 13) m = 1; if (low == 3) m = 777;")["verdict"], "accepted");
  EXPECT_EQ(result("")["verdict"], "wrong-answer");
}

TEST_F(OwnFolder, ASolutionsFaultIsNeverAVerdict) {
  desk.write("top/solution.c", in_c("if (n == 2) *(volatile int*)0 = 1;"));
  EXPECT_THAT(fault(),
              AllOf(HasSubstr("top/solution.c: this crashes with SIGSEGV"), HasSubstr("input \"2⏎")));
  desk.write("top/solution.c", "#include <unistd.h>\n" + in_c("m = getpid();"));
  EXPECT_THAT(fault(), HasSubstr("in one run and"));
  desk.write("top/solution.c", in_c("if (n > 20) m = m + 2147483647 + n;"));
  EXPECT_THAT(fault(), HasSubstr("top/solution.c:11: the solution cannot be trusted"));
  desk.write("top/solution.c", in_c());
  desk.write("top/examples/1.in", "2 1 7");
  desk.write("top/examples/1.out", "1\n");
  EXPECT_THAT(fault(), HasSubstr("the example's answer is \"1\", but the solution prints \"7\""));
}

TEST_F(OwnFolder, ACheckerAllowsOtherAnswersAndAnInvariantExplains) {
  const auto judge = [](const std::string& test) {
    return "#include <stdio.h>\nint main(int c, char** a) {\n  int right, m; char path[99];\n"
           "  fscanf(fopen(a[2], \"r\"), \"%d\", &right);\n  if (scanf(\"%d\", &m) == 1 && " +
           test +
           ") return 42;\n  sprintf(path, \"%s/teammessage.txt\", a[3]);\n  fputs(\"too low\", fopen(path, "
           "\"w\"));\n  return 43;\n}";
  };
  desk.write("top/checker.c", judge("m >= right"));
  desk.write("top/invariants/bounded.c", "// It is never below -500.\n" + judge("m >= -500"));
  EXPECT_EQ(result("m += 7;")["verdict"], "accepted");
  EXPECT_THAT(desk.gabarito(call(in_c("m -= 2000;"))).out,
              AllOf(HasSubstr("checker says: too low"), HasSubstr("It is never below -500.")));
  desk.write("top/checker.c", judge("(m == right || 1 / (m - m))"));
  EXPECT_THAT(fault(in_c("m++;")), HasSubstr("top/checker.c: this crashes"));
}

TEST_F(OwnFolder, AGeneratorsCasesShrinkAsFarAsTheValidatorAllows) {
  desk.shell("rm top/input.spec");
  desk.write("top/generator.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int c, char** a) {
  srand(atoi(a[1]));
  int n = 2 + atoi(a[2]);
  for (printf("%d\n", n); n--;) printf("%d%c", 100 + rand() % 400 * 2, n ? ' ' : '\n');
})");
  desk.write("top/validator.c", R"(#include <stdio.h>
int main(void) {
  int n, x;
  if (scanf("%d", &n) != 1 || n < 2) return 43;
  while (scanf("%d", &x) == 1) n -= x % 2 == 0 ? 1 : 999;
  return n == 0 ? 42 : 43;
})");
  EXPECT_EQ(result("m++;")["verdict"], "wrong-answer");
  EXPECT_THAT(desk.read("gabarito-failures/ordinary.in"), testing::MatchesRegex("2\\s0\\s0\\s"));
}

TEST_F(OwnFolder, AGuessEarnsNoRuleThatHasOnlyOneAnswer) {
  desk.write("top/input.spec", "n: int 1..1\nyear: int 1..9999\n");
  desk.write("top/solution.c", in_c("m = m % 4 == 0 && (m % 100 != 0 || m % 400 == 0);"));
  desk.write("top/exercise.toml",
             R"(rules = [{ id = "usual", text = "A", points = 50, when = "year % 100 != 0" },
                         { id = "century", text = "B", points = 25, when = "year % 100 == 0 and year % 400 != 0" },
                         { id = "fourth", text = "C", points = 25, when = "year % 400 == 0" }])");
  EXPECT_EQ(result("m = m % 4 == 0;")["score"], 75);
  EXPECT_EQ(result("m = m == 2000;")["score"], 0);
  // It is right on every multiple of 400, and tells those from odd years.
  EXPECT_EQ(result("m = m % 2 == 0;")["score"], 25);
}

TEST_F(OwnFolder, AProgramThatIsSlowOnTheLargestCasesIsHeldAgainstTheSolutionsTime) {
  const nlohmann::json slow =
      result("for (long i = 0; i < (n == 30 ? 1L << 36 : n); i++) low ^= i;", {"--time-limit=0.05"});
  EXPECT_EQ(slow["verdict"], "time-limit");
  EXPECT_THAT(slow.dump(), HasSubstr("which the teacher's solution answers in"));
}

TEST_F(OwnFolder, ForbiddenWordsCountOnlyInCode) {
  desk.write("top/exercise.toml", "forbid = ['qsort', '-']");
  const nlohmann::json found = result("/* qsort */ n--; (void)\"qsort\";");
  EXPECT_EQ(found["verdict"], "forbidden-construct");
  ASSERT_EQ(found["failures"].size(), 1U);
  EXPECT_EQ(found["failures"][0]["line"], 4);
}

TEST_F(OwnFolder, NoSubmissionSeesItOrItsAnswers) {
  const std::string peek = "if (fopen(\"" + desk.path("top/solution.c") +
                           R"(", "r") || fopen("top/input.spec", "r") || fopen(")" +
                           desk.path("gabarito/answers") + R"(", "r")) m++;)";
  EXPECT_EQ(result(peek, {"--sandbox=none", "--cases=5"})["verdict"], "wrong-answer");
  for (const char* kind : {"--sandbox=bubblewrap", "--sandbox=landlock"}) {
    const process::Captured said = desk.gabarito(call(in_c(peek), {kind, "--cases=5"}));
    // 3 says that this machine lacks that sandbox.
    EXPECT_THAT(said.status, testing::AnyOf(0, 3)) << kind << said.out;
  }
  EXPECT_THAT(desk.gabarito({"check", "top", "."}).err, HasSubstr("holds the exercise's folder"));
}

TEST_F(OwnFolder, ServesEveryCommandAndAnEditGradesAgain) {
  desk.write("top/statement.md", "# The largest\n\nRead n,\nand n numbers.\n");
  desk.write("top/examples/1.in", "2 1 7");
  EXPECT_THAT(desk.gabarito({"rules", "top"}).out,
              AllOf(HasSubstr("The largest"), HasSubstr("Read n,\nand n")));
  EXPECT_EQ(desk.gabarito({"gen", "top"}).out, "2\n1 7\n");
  EXPECT_EQ(desk.gabarito({"solve", "top/", "top/examples/1.in"}).out, "7\n");
  EXPECT_THAT(desk.gabarito({"solve", "top", desk.write("bad.in", "1\n501\n")}).err,
              AllOf(HasSubstr("bad.in:2:1: "), HasSubstr("500")));
  EXPECT_EQ(desk.gabarito({"export", "top", "--out=suite"}).status, 0);
  desk.write("class/ana.c", in_c());
  const process::Command grade{"grade", "top", "class", "--out=results", "--cases=20", "--no-sanitize"};
  EXPECT_THAT(desk.gabarito(grade).out, HasSubstr("1  accepted"));
  desk.write("top/solution.c", in_c("m++;"));
  EXPECT_THAT(desk.gabarito(grade).out, HasSubstr("1  wrong answer"));
}

}  // namespace
}  // namespace gabarito::authored::exercise_test
