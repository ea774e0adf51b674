// The scores of a teacher's exercise, through the built program.
#include <gmock/gmock.h>

#include "harness/process/cache_test_support.hpp"

namespace gabarito::authored::rules_test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Le;
using testing::Not;

class OwnRules : public test_support::OwnCache {
 protected:
  /// Copies the folder's exercise to `e`.
  void take(const std::string& name) {
    folder_ = test_support::checkout("corpus/faults/" + name + "/");
    desk.run({"rm", "-rf", "e"});
    desk.run({"cp", "-r", folder_ + "exercise", "e"});
  }
  void make(const std::string& spec, const std::string& solution) {
    desk.run({"rm", "-rf", "e"});
    desk.write("e/input.spec", spec);
    desk.write("e/solution.py", solution);
  }
  nlohmann::json check(const std::string& path, const std::string& more = "--seed=1") const {
    return desk.json({"check", "e", path, "--cases=100", "--no-sanitize", "--reveal=case", more});
  }
  int score_of(const std::string& sample) const { return check(folder_ + sample)["score"]; }
  nlohmann::json python(const std::string& program, const std::string& more = "--seed=1") const {
    return check(desk.write("mine.py", program), more);
  }
  static std::vector<std::string> rules_in(const nlohmann::json& result, bool only_short = false) {
    std::vector<std::string> rules;
    for (const auto& mark : result["marks"]) {
      if (!only_short || mark["earned"] != mark["points"]) rules.push_back(mark["rule"]);
    }
    return rules;
  }

 private:
  std::string folder_;
};

TEST_F(OwnRules, AnEdgeCostsItsOwnRuleAndTheLast) {
  take("edges");
  EXPECT_THAT(score_of("starts_at_zero.py"), AllOf(Ge(60), Le(90)));
  EXPECT_LE(score_of("first_value.py"), 25);
  const nlohmann::json result = python("input()\nprint(max(0, *map(int, input().split())))\n");
  EXPECT_THAT(rules_in(result, true), ElementsAre("negative", "all-cases"));
  EXPECT_EQ(result["failures"][0]["rule"], "negative");
  take("ties");
  EXPECT_THAT(score_of("strict.py"), AllOf(Ge(60), Le(90)));
  take("leading-spaces");
  EXPECT_THAT(score_of("lengths.c"), AllOf(Ge(60), Le(90)));
}

TEST_F(OwnRules, AMissingFinalNewlineIsAnEdge) {
  make("s: word 1..20\noptional final newline\n", "print(input()[::-1])\n");
  const nlohmann::json result = python("import sys\nprint(sys.stdin.read()[-2::-1])\n");
  EXPECT_THAT(rules_in(result, true), ElementsAre("no-final-newline", "all-cases"));
  EXPECT_THAT(result["score"].get<int>(), AllOf(Ge(60), Le(90)));
}

TEST_F(OwnRules, AnOperationOrAValueCostsAboutItsShare) {
  take("many-operations");
  EXPECT_THAT(score_of("no_mod.py"), AllOf(Ge(55), Le(80)));
  take("heading-names-a-label");
  EXPECT_THAT(score_of("two_of_three.py"), AllOf(Ge(40), Le(70)));
  take("float-cents");
  for (const char* sample : {"subtracts.py", "truncates.py"})
    EXPECT_THAT(score_of(sample), AllOf(Ge(40), Le(85)));
}

TEST_F(OwnRules, AProgramThatIsOnlyTooSlowLosesTheTwoLastRules) {
  make("n: int 1..8000\nv[n]: int 0..99999\n", "input()\nprint(len(set(input().split())))\n");
  const nlohmann::json slow = python(
      "n = int(input())\nwhile n > 4000: pass\nprint(len(set(input().split())))\n", "--time-limit=0.05");
  EXPECT_THAT(rules_in(slow, true), ElementsAre("largest", "all-cases"));
  EXPECT_EQ(slow["score"], 70);
}

TEST_F(OwnRules, ACommandIsTestedWithThoseThatShowIt) {
  const auto program = [](const std::string& removal) {
    return "s = set()\nfor _ in range(int(input())):\n  op, x = input().split()\n  if op == 'add': s.add(x)\n"
           "  elif op == 'del': " +
           removal + "\n  else: print('sim' if x in s else 'nao')\n";
  };
  make("n: int 1..50\nrepeat n\n  op: \"add\" | \"del\" | \"has\", x: int 1..99\n", program("s.discard(x)"));
  const nlohmann::json result = python(program("pass"));
  EXPECT_THAT(rules_in(result), IsSupersetOf({"op-add", "op-del", "op-has"}));
  EXPECT_THAT(rules_in(result, true),
              AllOf(Contains("op-del"), Not(Contains("op-add")), Not(Contains("op-has"))));
  EXPECT_THAT(desk.gabarito({"rules", "e", "--lang=pt"}).out, HasSubstr("O comando \"del\""));
}

TEST_F(OwnRules, CasesThatShareAnInputAreTestedOneAtATime) {
  const auto program = [](const std::string& test) {
    return "for i in range(int(input())):\n  n = int(input())\n  print(n, 'eh par' if " + test +
           " else 'nao eh par')\n";
  };
  make("t: int 1..20\nrepeat t\n  n: int 1..9999\n", program("n % 2 == 0"));
  EXPECT_THAT(rules_in(python(program("n % 2 == 0 and i == 0")), true), ElementsAre("several", "all-cases"));
  EXPECT_GE(python(program("n % 2 == 0 and n % 10 > 0"))["score"], 50);
  EXPECT_LE(python(program("True"))["score"], 10);
}

TEST_F(OwnRules, AnExerciseAboutAnEdgeHasItInItsOrdinaryInputs) {
  make("x: int -9999..9999\n", "print(abs(int(input())))\n");
  // It is right on half of all inputs.
  EXPECT_LT(python("print(input())\n")["score"], 50);
}

TEST_F(OwnRules, ATableOfEveryInputThatACheckGaveEarnsNothing) {
  take("ties");
  const std::string right = "import sys\ns = sys.stdin.read()\nprint(sorted(map(int, s.split()))[1])\n";
  // Some cases are drawn from a program's source, so neither source may vary between runs of this test.
  const std::string spy = "--run=tee -a " + desk.path("seen") + " | python3 spy.py";
  desk.shell("touch seen && chmod a+x . && chmod a+w seen");
  EXPECT_EQ(
      desk.json({"check", "e", desk.write("spy.py", right), spy, "--sandbox=none", "--cases=100"})["score"],
      100);
  const std::string table = "t = '''" + desk.shell("sort -u seen").out + "'''.split('\\n')\ns = input()\n";
  const std::string lookup = "print(sorted(map(int, s.split()))[1] if s in t else 0)\n";
  for (const char* seed : {"--seed=1", "--seed=2"}) {
    const nlohmann::json result = python(table + lookup, seed);
    EXPECT_LE(result["score"], 25) << seed;
    EXPECT_THAT(result["notes"].dump(), HasSubstr("stored answers")) << seed;
  }
}

TEST_F(OwnRules, WrittenRulesScoreAsDerivedOnesAndMayBeOptional) {
  take("many-operations");
  const std::string sample = test_support::checkout("corpus/faults/many-operations/no_mod.py");
  const nlohmann::json derived = check(sample);
  EXPECT_THAT(desk.gabarito({"new", "e", "--rules"}).out, HasSubstr("op-mod"));
  EXPECT_EQ(check(sample)["marks"], derived["marks"]);
  EXPECT_THAT(desk.gabarito({"new", "e", "--rules"}).out, HasSubstr("already"));

  for (const char* inputs : {"tests = 'op-mod'", "when = 'op == \"mod\"'"}) {
    desk.write("e/exercise.toml",
               std::string("[[rules]]\nid = 'extra'\ntext = 'Extra'\npoints = 0\n") + inputs);
    const nlohmann::json optional = check(sample);
    EXPECT_EQ(optional["verdict"], "accepted") << inputs;
    EXPECT_EQ(optional["score"], 100) << inputs;
    EXPECT_EQ(optional["rules"]["extra"], "noted") << inputs;
  }
  desk.write("e/exercise.toml", "[[rules]]\nid = 'a'\ntext = 'A'\npoints = 5\ntests = 'op-pow'\n");
  EXPECT_THAT(desk.gabarito({"check", "e", sample}).err,
              AllOf(HasSubstr("exercise.toml:5"), HasSubstr("op-mod")));
}

TEST_F(OwnRules, VerifyShowsThemAndWhatAKnownMistakeScores) {
  take("edges");
  desk.run(
      {"install", "-D", test_support::checkout("corpus/faults/edges/starts_at_zero.py"), "e/wrong/zero.py"});
  EXPECT_THAT(desk.json({"verify", "e", "--cases=30"}).dump(),
              AllOf(HasSubstr("Negative numbers (tests: 12; for example"),
                    HasSubstr("score " + std::to_string(score_of("starts_at_zero.py")))));
}

}  // namespace
}  // namespace gabarito::authored::rules_test
