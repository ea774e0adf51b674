// Right programs that must pass and wrong ones that must not, on the model-written folders of
// `corpus/faults`.
#include <gmock/gmock.h>

#include "harness/process/cache_test_support.hpp"

namespace gabarito::authored::verdicts_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OwnVerdicts : public test_support::OwnCache {
 protected:
  /// Copies the folder's exercise to `e`.
  void take(const std::string& name) {
    folder_ = test_support::checkout("corpus/faults/" + name + "/");
    desk.run({"rm", "-rf", "e"});
    desk.run({"cp", "-r", folder_ + "exercise", "e"});
  }
  process::Command call(const std::string& program) const {
    return {"check", "e", program.starts_with("./") ? program : folder_ + program, "--cases=150",
            "--no-sanitize"};
  }
  std::string verdict(const std::string& program) const { return desk.json(call(program))["verdict"]; }
  std::string report(const std::string& program) const { return desk.json(call(program)).dump(); }
  std::string fault(const std::string& program) const {
    const process::Captured said = desk.gabarito(call(program));
    EXPECT_EQ(said.status, 2) << said.out;
    return said.err;
  }
  /// The messages and details of what `verify` finds with this status.
  std::string findings(const std::string& status) const {
    std::string all;
    const nlohmann::json verified = desk.json({"verify", "e", "--cases=30"});
    for (const auto& finding : verified["findings"]) all += finding["status"] == status ? finding.dump() : "";
    EXPECT_TRUE(status != "fault" || verified["fit"] == all.empty());
    return all;
  }
  static std::string in_c(const std::string& body) {
    return "#include <stdio.h>\nint main(void) {\n" + body + "\n}\n";
  }

 private:
  std::string folder_;
};

TEST_F(OwnVerdicts, PromptsAndLabelsAreFreeUnderValues) {
  take("other-prompts");
  EXPECT_EQ(verdict("reajuste.c"), "accepted");
  EXPECT_THAT(findings("passed"), AllOf(HasSubstr("vai receber R$ ⟦"), HasSubstr("Digite o nome:")));
  take("heading-names-a-label");
  EXPECT_EQ(verdict("resumo.py"), "accepted");
  EXPECT_THAT(report("two_of_three.py"), HasSubstr(R"(The value at \"Maior\" should be 0)"));
}

TEST_F(OwnVerdicts, UnderExactTheSolutionsPromptsMayBeLeftOutAndNoOthersAdded) {
  desk.write("e/input.spec", "n: int 1..99\n");
  const auto asking = [](const std::string& prompt) {
    return in_c(R"(int n; printf("%s", ")" + prompt + R"("); scanf("%d", &n); printf("%d\n", 2 * n);)");
  };
  desk.write("e/solution.c", asking("De 1 a 99: "));
  EXPECT_EQ(verdict(desk.write("./none.c", asking(""))), "accepted");
  EXPECT_EQ(verdict(desk.write("./other.c", asking("Ate 99: "))), "wrong-format");
}

TEST_F(OwnVerdicts, AnotherValueIsAFaultOfFormAndIsNamed) {
  take("count-in-label");
  EXPECT_THAT(report("media.py"),
              AllOf(HasSubstr(R"("verdict":"wrong-format")"), HasSubstr("also has 1 at")));
  take("garbage-in-label");
  EXPECT_EQ(verdict("quadrado.c"), "wrong-format");
}

TEST_F(OwnVerdicts, OtherWordsWaitForTheTeacher) {
  take("other-words");
  EXPECT_THAT(report("english.py"),
              AllOf(HasSubstr(R"("verdict":"unchecked")"), HasSubstr(R"(\"even\" = \"par\")")));
  EXPECT_EQ(desk.json(call("inverted.py"))["score"], 0);
  EXPECT_EQ(verdict(desk.write("./faulty.c",
                               in_c(R"(int n; scanf("%d", &n); puts(n % 2 || !n ? "odd" : "even");)"))),
            "wrong-answer");
  desk.write("e/exercise.toml", R"(same = [["par", "even"], ["impar", "odd"]])");
  EXPECT_EQ(verdict("english.py"), "accepted");
  EXPECT_EQ(verdict("inverted.py"), "wrong-answer");
}

TEST_F(OwnVerdicts, AToleranceIsAbsoluteAndSparesNoWholeNumber) {
  take("tolerance-one-percent");
  EXPECT_EQ(verdict("pay_rate.py"), "wrong-answer");
  EXPECT_EQ(verdict("pay_cents.py"), "wrong-answer");
  for (const char* line : {"relative-tolerance = 0.01", "relative_tolerance = 0.01"}) {
    desk.write("e/exercise.toml", line);
    EXPECT_EQ(verdict("pay_rate.py"), "accepted") << line;
  }
  take("tolerance-on-integers");
  desk.write("e/exercise.toml", "tolerance = 2\nrelative-tolerance = 0.01");
  EXPECT_EQ(verdict("cm_off.py"), "wrong-answer");
}

TEST_F(OwnVerdicts, AnotherRoundingIsRightAndCuttingOffIsNot) {
  take("negative-zero");
  EXPECT_EQ(verdict("root_ok.py"), "accepted");
  take("float-solution");
  EXPECT_EQ(verdict("fl_double.c"), "accepted");
  const std::string cutting =
      in_c(R"(int h; double r; scanf("%d %lf", &h, &r); printf("%.2f\n", (long)(h * r * 89) / 100.0);)");
  EXPECT_THAT(report(desk.write("./cut.c", cutting)), HasSubstr("do not cut decimals off"));
  desk.write("e/exercise.toml", "tolerance = 0");
  EXPECT_EQ(verdict("fl_double.c"), "wrong-answer");
  desk.write("e/exercise.toml", "");
  desk.write("e/input.spec", "h: int 10000..22000, r: real 50.00..90.00\n");
  EXPECT_THAT(report("fl_double.c"),
              AllOf(HasSubstr(R"("verdict":"unchecked")"), HasSubstr("the solution uses float")));
  EXPECT_THAT(findings("warning"), HasSubstr("more digits than a float keeps"));
}

TEST_F(OwnVerdicts, JavaMayRoundHalvesUp) {
  if (!process::find_program("javac")) GABARITO_SKIP("Java is not installed");
  take("rounding-halves");
  EXPECT_EQ(verdict("Media.java"), "accepted");
}

TEST_F(OwnVerdicts, NobodyFailsByASolutionThatCannotBeTrusted) {
  take("short-buffer-solution");
  EXPECT_THAT(fault("reajuste.c"), HasSubstr("a read fails"));
  EXPECT_THAT(findings("fault"), HasSubstr("a read fails"));
  take("set-order-solution");
  EXPECT_THAT(fault("mode_ok.py"), HasSubstr("the order of a set"));

  desk.run({"rm", "e/solution.py"});
  desk.write("e/input.spec", "n: int 0..20\n");
  const std::string mine = desk.write("./mine.c", in_c(R"(puts("1");)"));
  desk.write("e/solution.c",
             in_c(R"(int n, seen; scanf("%d", &n); if (n) seen = 1; puts(seen ? "1" : "0");)"));
  EXPECT_THAT(fault(mine), HasSubstr("on the input \"0\" depends on a variable that was never set"));
  desk.write("e/solution.c",
             in_c(R"(int n, k = 3; scanf("%d", &n);scanf("%d", &k); printf("%d\n", n * k);)"));
  EXPECT_THAT(fault(mine), HasSubstr("a read fails"));
  desk.write("e/solution.c", in_c(R"(double n; scanf("%lf", &n); printf("%.1f\n", n / n);)"));
  EXPECT_THAT(fault(mine), HasSubstr("has \"nan\" in place of a number"));
}

TEST_F(OwnVerdicts, NobodyFailsWhereARightProgramDisagrees) {
  desk.write("e/input.spec", "n: int -9..9\n");
  desk.write("e/exercise.toml", "output = 'values'");
  const auto printing = [](const std::string& what) {
    return in_c(R"(int n; scanf("%d", &n); printf()" + what + ");");
  };
  desk.write("e/solution.c", printing(R"("%d\n", n % 3)"));
  desk.write("e/right/labelled.c", printing(R"("Resto de %d por 3: %d\n", n, n % 3)"));
  const std::string floored = desk.write("./floored.c", printing(R"("%d\n", (n + 9) % 3)"));
  EXPECT_EQ(verdict(floored), "wrong-answer");
  desk.write("e/right/floored.c", desk.read(floored));
  EXPECT_THAT(fault(floored), AllOf(HasSubstr("e/right/floored.c"), HasSubstr("on the input \"-1\"")));
}

TEST_F(OwnVerdicts, ADraftIsFitOnlyOnceItsGuessesAreConfirmed) {
  desk.write("twice.c", in_c(R"(int n; scanf("%d", &n); printf("%d\n", 2 * n);)"));
  ASSERT_EQ(desk.gabarito({"new", "e", "--solution=twice.c", "--lang=pt"}).status, 0);
  EXPECT_THAT(findings("fault"), HasSubstr("Nobody has confirmed"));
  desk.shell("sed -i /palpite:/d e/input.spec");
  EXPECT_EQ(findings("fault"), "");
}

TEST_F(OwnVerdicts, AnOldTestOutsideTheDescriptionIsKeptAsAFixedCase) {
  desk.write("e/input.spec", "n: int 1..9\n");
  desk.write("e/solution.c", in_c(R"(long n; scanf("%ld", &n); printf("%ld\n", 2 * n);)"));
  desk.write("e/fixed/big.in", "5000000000\n");
  desk.write("e/fixed/big.out", "10000000000\n");
  EXPECT_EQ(findings("fault"), "");
  EXPECT_EQ(verdict(desk.write("./int.c", in_c(R"(int n; scanf("%d", &n); printf("%d\n", 2 * n);)"))),
            "wrong-answer");
  EXPECT_EQ(desk.read("gabarito-failures/all-cases.in"), "5000000000\n");
  EXPECT_THAT(desk.gabarito({"rules", "e"}).out, testing::Not(HasSubstr("5000000000")));
}

TEST_F(OwnVerdicts, AnExerciseMayHaveNoInput) {
  const std::string hello = desk.write("./hello.c", in_c(R"(puts("Ola, mundo");)"));
  ASSERT_EQ(desk.gabarito({"new", "e", "--solution", hello}).status, 0);
  EXPECT_EQ(findings("fault"), "");
  const nlohmann::json right = desk.json({"check", "e", hello});
  EXPECT_EQ(right["score"], 100);
  EXPECT_EQ(right["cases"], 1);
  EXPECT_EQ(desk.json({"check", "e", desk.write("bye.c", in_c(R"(puts("Adeus");)"))})["score"], 0);
  desk.write("e/solution.c", in_c(R"(printf("%d\n", getchar());)"));
  EXPECT_THAT(fault(hello), HasSubstr("says that there is no input"));
}

}  // namespace
}  // namespace gabarito::authored::verdicts_test
