// What a report says of when a program fails, and of where its answer departs from the right one.
#include <gmock/gmock.h>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/data/phrasebook.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::when_test {
namespace {

using test_support::sample;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Prints the largest of n numbers, unless `fault` changes `best` first.
std::string largest(const std::string& fault, int room = 200) {
  return "#include <stdio.h>\nint v[" + std::to_string(room) + R"(];
int main(void) {
  int n, best;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &v[i]);
  best = v[0];
  for (int i = 0; i < n; i++) if (v[i] > best) best = v[i];
  )" + fault +
         "\n  printf(\"%d\\n\", best);\n}\n";
}

std::string input_of(const nlohmann::json& example) {
  return text::from_base64(example.at("input_base64").get<std::string>());
}

class WhenItFails : public testing::Test {
 protected:
  void SetUp() override {
    desk.write("largest/input.spec", "n: int 1..150\nv[n]: int -1000..1000\n");
    desk.write("largest/solution.c", largest(""));
  }

  nlohmann::json failure_of(const std::string& source, const process::Command& more = {"--no-sanitize"}) {
    process::Command call{"check",    "./largest", desk.write("a.c", source), "--cases", "150",
                          "--reveal", "case"};
    call.insert(call.end(), more.begin(), more.end());
    return desk.json(call).at("failures").at(0);
  }

  std::string report_on(const std::string& exercise, const std::string& name,
                        const std::string& cases = "100") {
    return desk
        .gabarito({"check", exercise, sample(exercise + "/" + name), "--cases", cases, "--no-sanitize",
                   "--reveal", "case"})
        .out;
  }

  test_support::Desk desk;
};

TEST_F(WhenItFails, NamesWhatTheCasesShareAndAnInputThatReallyPassesWithAnyNumberOfJobs) {
  const std::string source = largest("if (best < 0) best = 0;");
  const nlohmann::json failure = failure_of(source, {"--no-sanitize", "--jobs", "1"});
  EXPECT_THAT(failure.at("when").get<std::string>(),
              AllOf(HasSubstr("only when every v is negative."),
                    HasSubstr("20 of 20 such cases, and in none of 30")));
  EXPECT_EQ(input_of(failure), "1\n-1\n");
  desk.write("near", input_of(failure.at("nearest_passing")));
  EXPECT_THAT(desk.read("near"), testing::MatchesRegex("1\n[01]\n"));
  EXPECT_EQ(desk.shell("gcc -w a.c && ./a.out < near").out,
            failure.at("nearest_passing").at("expected").get<std::string>());
  EXPECT_EQ(failure_of(source, {"--no-sanitize", "--jobs", "3"}), failure);
}

TEST_F(WhenItFails, SpeaksOfGraphsDatesAndCommandsAndOfNothingThatOnlyComesAlong) {
  const auto when = [&](const std::string& spec, const std::string& right, const std::string& before,
                        const std::string& after) {
    desk.write("e/input.spec", spec);
    desk.write("e/solution.py", right);
    const std::string wrong = desk.write("a.py", text::replace_all(right, before, after));
    return desk.json({"check", "e", wrong, "--cases=300", "--reveal=case"})
        .at("failures")
        .at(0)
        .value("when", "");
  };
  EXPECT_THAT(
      when("n: int 1..30, m: int 0..40\nrepeat m\n  edge 1..n simple\n",
           "n, m = map(int, input().split())\nof = list(range(n + 1))\nfor _ in range(m):\n"
           "    a, b = (of[int(x)] for x in input().split())\n    of = [a if x == b else x for x in of]\n"
           "print(len(set(of)) - 1)\n",
           "len(set(of)) - 1", "n - m"),
      HasSubstr("only when the graph has a cycle."));
  EXPECT_THAT(when("d: date 1900..2100\n",
                   "from datetime import *\nd, m, y = map(int, input().split('/'))\n"
                   "print((date(y, m, d) + timedelta(1)).day)\n",
                   "print(", "print(30 if (d, m) == (29, 2) else "),
              HasSubstr("only when d is the 29th of February."));
  const std::string table =
      "held = []\nfor _ in range(int(input())):\n    c, x = input().split()\n    if c == 'has':\n"
      "        print(x in held)\n    elif c == 'add':\n        held.append(x)\n    else:\n"
      "        held = [y for y in held if y != x]\n";
  const std::string commands = "n: int 1..60\nrepeat n\n  \"add\" | \"del\" | \"has\", x: int -999..999\n";
  EXPECT_THAT(when(commands, table, "if y != x", "if y"), HasSubstr("has the value of an earlier \"del\""));
  EXPECT_THAT(when(commands, table, "x in held", "x in held[-6:]"),
              Not(testing::ContainsRegex("(some|every|first|last) x")));
}

TEST_F(WhenItFails, PinsTheSizeFromWhichAnArrayOverruns) {
  const nlohmann::json failure = failure_of(largest("", 100), {});
  EXPECT_THAT(failure.at("when").get<std::string>(), HasSubstr("only when n is 101 or more."));
  EXPECT_THAT(input_of(failure.at("nearest_passing")), testing::StartsWith("100\n"));
}

TEST_F(WhenItFails, SaysTheSameWhenEachCaseIsANewProcess) {
  const nlohmann::json failure = failure_of(largest("", 100), {"--cold"});
  EXPECT_THAT(failure.at("when").get<std::string>(), HasSubstr("only when n is 101 or more."));
  EXPECT_EQ(failure, failure_of(largest("", 100), {}));
}

TEST_F(WhenItFails, PinsAnUpperBoundThatShrinkingDoesNotShow) {
  EXPECT_THAT(failure_of(largest("if (best <= 2 * 168 + 1) best++;")).at("when").get<std::string>(),
              HasSubstr("only when the largest v is 337 or less."));
}

TEST_F(WhenItFails, SaysNothingOfFailuresThatShareNothing) {
  const nlohmann::json failure = failure_of(largest(
      "unsigned h = 7; for (int i = 0; i < n; i++) h = (h ^ v[i]) * 2654435761u + 1; best += h >> 30 == 0;"));
  EXPECT_EQ(failure.at("when"), nullptr);
}

TEST_F(WhenItFails, GivesNoConditionToAProgramThatNearlyAlwaysFails) {
  EXPECT_THAT(failure_of(largest("best += best != 7;")).at("when").get<std::string>(),
              AllOf(HasSubstr("every"), Not(HasSubstr("only when"))));
}

TEST_F(WhenItFails, KeepsWhatWasPrintedBeforeASanitizerStoppedTheProgram) {
  for (const std::string fault :
       {"best = v[n + 200];", "int* p = __builtin_malloc(4); __builtin_free(p); best = *p;"})
    EXPECT_EQ(failure_of(largest("printf(\"so far\\n\"); " + fault), {}).at("actual"), "so far\n") << fault;
}

TEST_F(WhenItFails, MarksTheFirstMoveAfterWhichTheAnswerIsWrong) {
  EXPECT_THAT(
      report_on("checkers", "victim_not_removed.cpp"),
      AllOf(HasSubstr("only when there is a capture"), HasSubstr("   > Move 2,"), Not(HasSubstr("> Move 1,")),
            HasSubstr("If the game stops after move 1, your answer is right.")));
}

TEST_F(WhenItFails, DrawsBothSetsOfTowersAndNamesTheFirstChipOutOfPlace) {
  EXPECT_THAT(
      report_on("diagonal6", "no_wrap.c"),
      AllOf(HasSubstr("only when a chip must go on from tower 6 to tower 1."), HasSubstr("Tower 1 differs."),
            HasSubstr("     6  B* V  V  A  B  R      6  V* V  V  A  B  R\n"
                      "     5 [R] A  B  B  R  A      5 [B] A  B  B  R  A\n"),
            HasSubstr("is 3R2, in turn 35."), HasSubstr("R6 [R2] R3")));
}

TEST_F(WhenItFails, NamesALetterThatOnlyLooksRight) {
  EXPECT_THAT(report_on("checkers", "lookalike_letter.c"),
              HasSubstr("has a Cyrillic letter, U+0410, that only looks like A."));
}

TEST_F(WhenItFails, CountsTheLinesThatWereCutFromALongOutput) {
  EXPECT_THAT(
      report_on("checkers", "hidden_line_count.c", "5"),
      AllOf(HasSubstr("(279 lines before these)"), HasSubstr("> debug·279·"), Not(HasSubstr("debug·278·"))));
}

TEST(TraitMessages, EveryTraitOfABuiltInExerciseHasItsWords) {
  for (const Exercise& exercise : test_support::built_ins()) {
    const Phrasebook say("pt", exercise.messages);
    for (std::size_t index = 0; index < 300; ++index) {
      const InputPtr input = exercise.inputs->generate(1, index, exercise.catalogue.default_readings());
      for (const Trait& trait : exercise.traits(*input))
        ASSERT_THAT(say(trait.what), Not(testing::ContainsRegex("[{]|[a-z6][.][a-z]")));
    }
  }
}

class FloatingPoint : public WhenItFails {
 protected:
  static std::string cents(const std::string& name) {
    return test_support::checkout("corpus/faults/float-cents/" + name);
  }
  std::string when_of(const std::string& exercise, const std::string& program) {
    const nlohmann::json report =
        desk.json({"check", exercise, program, "--cases", "300", "--no-sanitize", "--reveal", "case"});
    return report.at("failures").at(0).at("when").dump();
  }
};

TEST_F(FloatingPoint, IsToldWithWhatWasObserved) {
  for (const char* name : {"truncates.py", "subtracts.py", "single_precision.c"}) {
    EXPECT_THAT(when_of(cents("exercise"), cents(name)),
                AllOf(HasSubstr("floating-point error"), HasSubstr("01 instead"), HasSubstr("On 12 cases")))
        << name;
  }
}

TEST_F(FloatingPoint, IsNotBlamedForOtherFaultsThatSpareExactDecimals) {
  for (const char* name : {"drops_cents.py", "forgets_dimes.c", "keeps_last_cent.py"})
    EXPECT_THAT(when_of(cents("exercise"), cents(name)), Not(HasSubstr("floating"))) << name;
}

TEST_F(FloatingPoint, IsNotBlamedForAWrongComparisonWithInexactBounds) {
  const auto bracket = [](const std::string& comparison) {
    return "v = float(input())\nprint(sum(v " + comparison +
           " bound for bound in (0.3, 0.6, 1.2, 2.4, 4.8, 9.6, 19.2)))\n";
  };
  desk.write("brackets/input.spec", "v: real 0.0..20.0\n");
  desk.write("brackets/solution.py", bracket(">="));
  EXPECT_THAT(when_of("./brackets", desk.write("a.py", bracket(">"))), Not(HasSubstr("floating")));
}

}  // namespace
}  // namespace gabarito::explain::when_test
