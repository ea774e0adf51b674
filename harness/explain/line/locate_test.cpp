// The line of each kind of fault, through the built program.
#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::line::locate_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string sum_in_c = R"(#include <stdio.h>
int main(void) {
  int n, value;
  int sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    scanf("%d", &value);
    if (value > 0) sum += value;
  }
  printf("Total %d\n", sum);
  return 0;
}
)";

const std::string sum_in_cpp = R"(#include <iostream>
int main() {
  std::ios::sync_with_stdio(false);
  int n, value, sum = 0;
  std::cin >> n;
  while (n-- > 0) {
    std::cin >> value;
    if (value > 0) sum += value;
  }
  std::cout << "Total " << sum << std::endl;
}
)";

const std::string sum_in_python = R"(n = int(input())
values = list(map(int, input().split()))
total = 0
i = 0
while i < n:
    if values[i] > 0:
        total += values[i]
    i += 1
print("Total", total)
)";

/// More than the search makes changes.
const std::string many_faults =
    "value ^= 5;\nvalue = value * value % 97;\nif (value > 9) value -= 3;\nwhile (value > 50) value /= "
    "2;\nvalue = 70 + ~value;\n";

class Lines : public testing::Test {
 protected:
  Lines() {
    desk.write("sum/input.spec", "n: int 1..12\nv[n]: int -90..90\n");
    desk.write("sum/solution.c", sum_in_c);
  }

  /// Writes the right program with each text in place of the one before it.
  process::Command call(const std::string& file, const std::vector<std::string>& changes,
                        process::Command more = {}) const {
    std::string code = file.ends_with(".c") ? sum_in_c : file.ends_with(".py") ? sum_in_python : sum_in_cpp;
    for (std::size_t index = 0; index < changes.size(); index += 2) {
      EXPECT_THAT(code, HasSubstr(changes[index]));
      code = text::replace_all(code, changes[index], changes[index + 1]);
    }
    more.insert(more.begin(), {"check", "sum", desk.write(file, code), "--cases=40", "--time-limit=0.1",
                               "--no-sanitize", "--reveal=line"});
    return more;
  }
  nlohmann::json failure(const std::string& file, const std::vector<std::string>& changes,
                         const process::Command& more = {}) const {
    return desk.json(call(file, changes, more))["failures"].at(0);
  }
  nlohmann::json failure_of_sample(const std::string& exercise, const std::string& name,
                                   const std::string& right, const std::string& wrong) const {
    const std::string code = process::read_file(test_support::sample(exercise + "/" + name), 1 << 20);
    const std::string path = desk.write(name, text::replace_all(code, right, wrong));
    return desk.json({"check", exercise, path, "--cases=60", "--reveal=line"})["failures"].at(0);
  }
  static void expect_at(const nlohmann::json& failure, int line, const std::string& evidence,
                        const std::string& words) {
    EXPECT_EQ(failure["line"], line) << failure;
    EXPECT_EQ(failure["evidence"], nlohmann::json(evidence));
    EXPECT_THAT(failure["message"].get<std::string>(), HasSubstr(words));
  }

  test_support::Desk desk;
};

TEST_F(Lines, TheTeacherChoosesHowMuchIsShownAndTheScoreStays) {
  const auto report = [&](const std::string& level) {
    return desk.gabarito(call("a.c", {"value > 0", "value > 1"}, {"--reveal", level})).out;
  };
  const std::string alone = report("case");
  const std::string line = report("line");
  const std::string edit = report("edit");
  EXPECT_THAT(alone, AllOf(HasSubstr("wrong answer"), Not(HasSubstr("a.c:8")), Not(HasSubstr("value >"))));
  EXPECT_THAT(line, AllOf(HasSubstr("a.c:8"), HasSubstr(">    8 |   if (value > 1) sum"),
                          Not(HasSubstr("With the change"))));
  EXPECT_THAT(edit, testing::ContainsRegex("With the change:\n\n +>    8 .   if .value (> 0|>= 1). sum"));
  EXPECT_EQ(text::split(alone, '\n').front(), text::split(edit, '\n').front());
  EXPECT_EQ(desk.run({GABARITO_PROGRAM, "check", "sum", "a.c", "--cases=40", "--time-limit=0.1",
                      "--no-sanitize", "--jobs=1"})
                .out,
            line);
}

TEST_F(Lines, AProgramIsOneEditAwayOnlyIfThatEditLeavesNoFault) {
  const std::string slip = text::replace_all(sum_in_c, "sum += value", "sum -= value");
  desk.write("class/one.c", slip);
  desk.write("class/form.c", text::replace_all(slip, "Total", "Sum:"));
  desk.write("class/overrun.c",
             text::replace_all(slip, "    if (", "    int seen[11];\n    seen[i] = value;\n    if ("));
  desk.write("class/right.c", sum_in_c);
  const auto marked = [&](const std::string& level) {
    EXPECT_EQ(desk.gabarito({"grade", "sum", "class", "--out=out", "--cases=60", "--output=exact", "--reveal",
                             level})
                  .status,
              0);
    const nlohmann::json results = nlohmann::json::parse(desk.read("out/results.json"));
    std::vector<std::string> names;
    for (const nlohmann::json& item : results["submissions"]) {
      if (item["one_edit_away"] == true) names.push_back(item["student"]);
    }
    return names;
  };
  EXPECT_THAT(marked("line"), testing::ElementsAre("one"));
  EXPECT_THAT(marked("case"), testing::IsEmpty());
  EXPECT_THAT(desk.read("out/report.html"), HasSubstr("no edit is searched for"));
}

TEST_F(Lines, AClassHasItsGradesBeforeItsLinesAndEachOfASharedFaultItsOwnLine) {
  const std::string slip = text::replace_all(sum_in_c, "value > 0", "value > 1");
  desk.write("class/a.c", slip);
  desk.write("class/b.c", "\n\n" + text::replace_all(slip, "value", "x"));
  // The same wrong answers, which none of the others' edits mends.
  desk.write("class/c.c", text::replace_all(sum_in_c, "    if (value > 0)",
                                            "    if (value == 1) continue;\n    if (value > 0)"));
  const auto grade = [&](const std::string& after_grades) {
    desk.shell(process::shell_line({"python3", "-c", R"(import subprocess, sys
with subprocess.Popen(sys.argv[2:], stderr=subprocess.PIPE, text=True) as grading:
    for line in grading.stderr:
        if "grades are written" in line and sys.argv[1] == "kill":
            grading.kill())",
                                    after_grades, GABARITO_PROGRAM, "grade", "sum", "class", "--out=out",
                                    "--cases=60", "--no-sanitize"}));
    return nlohmann::json::parse(desk.read("out/results.json"))["submissions"];
  };
  const nlohmann::json early = grade("kill");
  const nlohmann::json late = grade("wait");
  ASSERT_EQ(early.size(), 3U);
  for (std::size_t index = 0; const int line : {8, 10, 8}) {
    EXPECT_EQ(early[index]["failures"][0]["line"], nullptr);
    EXPECT_EQ(late[index]["failures"][0]["line"], line);
    EXPECT_EQ(late[index]["score"], early[index]["score"]);
    ++index;
  }
}

TEST_F(Lines, NoEditIsRunWithoutASandbox) {
  EXPECT_EQ(failure("a.c", {"value > 0", "value > 1"}, {"--sandbox=none"})["line"], nullptr);
}

TEST_F(Lines, AWrongValueIsFoundByAnEditThatMendsIt) {
  expect_at(failure("a.py", {"i = 0", "i = 1"}), 4, "edit", "A small change in this line");
  expect_at(failure("a.cpp", {"sum += value", "sum = value"}), 8, "edit", "A small change in this line");
}

TEST_F(Lines, AnEditThatMendsOnlySomeCasesNamesNoLine) {
  const nlohmann::json found = failure("a.c", {"if (value", many_faults + "if (value"});
  EXPECT_EQ(found["verdict"], "wrong-answer");
  EXPECT_EQ(found["line"], nullptr) << found;
}

TEST_F(Lines, AFormulaIsBorrowedFromTheSolutionAndShownOnlyAtTheLevelOfEdits) {
  desk.write("sum/solution.c",
             text::replace_all(text::replace_all(sum_in_c, "+= value", "+= value * value % 7 + 3"), "value",
                               "item"));
  const nlohmann::json found = failure("a.c", {}, {"--reveal=edit"});
  expect_at(found, 8, "edit", "A small change in this line");
  EXPECT_THAT(found["mended"].dump(), HasSubstr("sum += value * value % 7 + 3;"));
  EXPECT_THAT(desk.json(call("a.c", {})).dump(), Not(HasSubstr("% 7")));
}

TEST_F(Lines, AClassmatesCodeFindsTheLineAndIsNeverShown) {
  const std::string right = text::replace_all(sum_in_python, "+= values[i]", "+= values[i] ** 2 % 7 + 3");
  desk.write("sum/solution.c",
             text::replace_all(sum_in_c, "if (value > 0) sum += value;",
                               "for (int k = 0; k < 3 + value * value % 7; k++) sum += value > 0;"));
  desk.write("class/right.py", right);
  desk.write("class/wrong.py", sum_in_python);
  ASSERT_EQ(desk.gabarito({"grade", "sum", "class", "--out=out", "--cases=40", "--reveal=edit"}).status, 0);
  const nlohmann::json found =
      nlohmann::json::parse(desk.read("out/results.json"))["submissions"][1]["failures"][0];
  expect_at(found, 7, "edit", "A small change in this line");
  EXPECT_EQ(found["mended"], nullptr);
  EXPECT_THAT(desk.shell("grep -rlF '% 7 + 3' out | xargs grep -lF 'total += values[i]\\n'").out,
              testing::IsEmpty());
}

TEST_F(Lines, ThreeSlipsAreFoundOneAfterAnother) {
  desk.write("sum/solution.c",
             text::replace_all(sum_in_c, "if (value > 0) sum += value", "sum += (value + abs(value)) / 2"));
  const nlohmann::json found =
      failure("a.py", {"> 0", "> 1", "i = 0", "i = 1", "Total\", total", "Total\", total % 100"});
  EXPECT_THAT(found["edited_lines"].get<std::vector<int>>(), testing::UnorderedElementsAre(4, 6, 9));
}

TEST_F(Lines, ALogicFaultBesideAPromptMarksItsOwnLine) {
  const nlohmann::json result =
      desk.json(call("a.c", {"scanf(\"%d\", &n)", "printf(\"Quantos? \");\n  scanf(\"%d\", &n)", "if (value",
                             many_faults + "if (value"}));
  for (const nlohmann::json& found : result["failures"])
    EXPECT_TRUE(found["verdict"] == "wrong-format" || found["line"] != 5) << found;
  EXPECT_EQ(result["verdict"], "wrong-answer");
}

TEST_F(Lines, AnEditThatSpoilsTheFormOfRightCasesIsNoMend) {
  // Printed early, the missing line would give right values too, after a line too many in every game.
  const nlohmann::json found =
      failure_of_sample("checkers", "right_branch_per_direction.c", R"(printf("BRANCAS VENCERAM\n");)", ";");
  expect_at(found, 106, "edit", "One more statement here");
}

TEST_F(Lines, AnEditThatGivesADrawingItsValuesButNotItsSpacesIsNoMend) {
  const std::string frame =
      "w = int(input())\nfor row in range(3):\n    for x in range(w):\n        print(7 if TEST else ' ', "
      "end='')\n    print()\n";
  desk.write("box/input.spec", "w: int 1..9\n");
  desk.write("box/solution.py", text::replace_all(frame, "TEST", "row != 1 or x in (0, w - 1)"));
  const std::string file = desk.write("b.py", text::replace_all(frame, "TEST", "row != 1 or x % 2 == 0"));
  const nlohmann::json mended =
      desk.json({"check", "box", file, "--reveal=edit"})["failures"].at(0)["mended"];
  std::vector<std::string> lines = text::split(desk.read(file), '\n');
  auto line = lines.begin() + mended["first_line"].get<int>() - 1;
  for (const nlohmann::json& text : mended["lines"]) *line++ = text;
  EXPECT_EQ(desk.json({"check", "box", desk.write("c.py", text::join(lines, "\n"))})["verdict"], "accepted");
}

TEST_F(Lines, AnEditThatLeansOnAnUnsetVariableIsNoMend) {
  const std::vector<std::string> largest{"if (value > 0) sum += value", "if (value > sum) sum = value"};
  desk.write("sum/solution.c",
             text::replace_all(text::replace_all(sum_in_c, largest[0], largest[1]), "sum = 0", "sum = -99"));
  const nlohmann::json found =
      failure("a.c", {largest[0], largest[1], "int sum = 0;", "int sum;\n  sum = 0;"}, {"--reveal=edit"});
  EXPECT_EQ(found["line"], 5);
  EXPECT_THAT(found["mended"].dump(), testing::ContainsRegex("sum = -(99|2147483647)"));
}

TEST_F(Lines, AMainThatIsNeverCalledIsFound) {
  const std::string body = "    " + text::replace_all(sum_in_python, "\n", "\n    ");
  const nlohmann::json found =
      failure("a.py", {sum_in_python, "def main():\n" + body + "\n"}, {"--reveal=edit"});
  EXPECT_EQ(found["evidence"], "edit");
  EXPECT_THAT(found["mended"].dump(), HasSubstr("\"main()\""));
}

TEST_F(Lines, AmongManyArraysTheOneThatIsOverrunIsGrownFirst) {
  expect_at(failure_of_sample("diagonal6", "right_matrix_stdin.c", "alt[6]", "alt[5]"), 7, "edit",
            "A small change in this line");
}

TEST_F(Lines, TheFunctionWhereAMemoryErrorShowsIsSearchedFirst) {
  const std::string sample = test_support::sample("diagonal6/use_after_free.c");
  expect_at(desk.json({"check", "diagonal6", sample, "--cases=60", "--reveal=line"})["failures"].at(0), 32,
            "edit", "Moving a statement");
}

TEST_F(Lines, OfTwoPlacesThatMendEquallyBothAreNamed) {
  const nlohmann::json found = failure("a.c", {"sum = 0", "sum = 2", "\\n\", sum", "\\n\", sum - 1"});
  EXPECT_THAT(found["message"].get<std::string>(),
              AllOf(HasSubstr("a.c:4"), HasSubstr("a.c:10"), HasSubstr("in place of this one")));
}

TEST_F(Lines, AHangIsGivenItsLoopAndWhetherTheInputHadEnded) {
  expect_at(failure("a.c", {"for (int i = 0; i < n; i++)", "for (;;)"}), 6, "loop", "Its input had ended");
  const nlohmann::json found = failure("a.py", {"    i += 1", "        i += 1"});
  expect_at(found, 8, "edit", "in the loop at line 5");
}

TEST_F(Lines, ALoopThatPrintsForEverIsFoundToo) {
  expect_at(failure("a.c", {"return 0;", R"(for (;;) puts("a"), puts("b");)", "sum = 0", "sum = 7 * 7 + 3"}),
            11, "loop", "the loop at line 11");
}

TEST_F(Lines, AReadIsNotBlamedBecauseSpoilingItPassesMoreCases) {
  desk.write("sum/solution.c", text::replace_all(sum_in_c, "\\n\", sum", "\\n\", sum % 9 == 4"));
  EXPECT_NE(failure("a.c", {"\\n\", sum", "\\n\", sum * sum < 90 * 90 && sum % 50 > 7"})["evidence"], "read");
}

TEST_F(Lines, AVariableThatIsNeverSetIsNamed) {
  expect_at(failure("a.c", {"int sum = 0;", "int sum;"}), 4, "unset",
            "The variable sum is declared without a value");
}

TEST_F(Lines, AReadThatGoesAstrayIsShownWithWhatItWasLookingAt) {
  expect_at(failure("a.c", {"scanf(\"%d\", &n)", "scanf(\"n=%d\", &n)"}), 5, "read",
            R"(it failed at "1", in line 1 of the input)");
  expect_at(failure("a.c", {"\"%d\", &value", "\"v=%d\", &value", "if (value", many_faults + "if (value"}), 7,
            "read", "The read at line 7 failed");
  expect_at(failure("a.py", {"list(map(int, input().split()))", "[int(input()) for _ in range(n)]"}), 2,
            "runtime", "holds several numbers");
}

TEST_F(Lines, AWrongFormIsTracedToTheStatementThatPrintedIt) {
  const auto asking = [](const std::string& read, const std::string& print) {
    // Each would take a change of its own to remove.
    std::string prompts;
    for (const char* prompt : {"How many? ", "Go on: ", "Type it> ", "Now! "})
      prompts.append(print).append("(\"").append(prompt).append("\");\n");
    return prompts + read;
  };
  expect_at(failure("a.c", {"scanf(\"%d\", &n)", asking("scanf(\"%d\", &n)", "printf")}), 5, "print",
            "first character");
  expect_at(failure("a.py", {"values = ", asking("values = ", "print")}), 2, "print", "first character");
  expect_at(failure("a.cpp", {"std::cin >> n", asking("std::cin >> n", "std::cout << ")}), 5, "print",
            "first character");
}

TEST_F(Lines, AMissingLastLineBreakIsAdviceWithItsLine) {
  const nlohmann::json result = desk.json(call("a.c", {"%d\\n", "%d"}));
  EXPECT_EQ(result["score"], 100);
  expect_at(result["advice"].at(0), 10, "print", "no line break at its end");
}

}  // namespace
}  // namespace gabarito::explain::line::locate_test
