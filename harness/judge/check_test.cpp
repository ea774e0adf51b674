// `gabarito check` and its options, as a user meets them.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/cli/program_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge::check_test {
namespace {

using test_support::sample;
using testing::HasSubstr;
using testing::Not;

class Check : public testing::Test {
 protected:
  /// A quick check of a sample or of a file on the desk.
  process::Command call(const std::string& exercise, const std::string& name,
                        const process::Command& more = {}) const {
    const std::string path = std::filesystem::exists(desk.path(name)) ? name : sample(exercise + "/" + name);
    process::Command words{"check", exercise, path, "--cases", "100", "--no-sanitize"};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }
  nlohmann::json result(const std::string& exercise, const std::string& name,
                        const process::Command& more = {}) const {
    return desk.json(call(exercise, name, more));
  }

  test_support::Desk desk;
};

constexpr const char* counter = R"py(import sys
values = sys.stdin.read().split()
for code, name in enumerate(["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"], 1):
    print(f"{name}: {values.count(str(code))} peça(s)")
)py";

TEST_F(Check, ShowsTheSmallestGameItsRuleAndBothOutputs) {
  const process::Captured said = desk.gabarito(call("checkers", "backward_capture.c"));
  EXPECT_EQ(said.status, 1);
  EXPECT_EQ(said.err, "");
  for (const char* part : {"✗ backward_capture.c: wrong answer. Score 85.", "C6   Men only move forward",
                           "It lets a man capture backward.", "0 1 2 3 4 5 6 7", "would go backward. (C6)",
                           "expected     yours", "< gabarito-failures/C6.in", " 0 of 15"}) {
    EXPECT_THAT(said.out, HasSubstr(part));
  }
  EXPECT_THAT(said.out, Not(HasSubstr("\x1b")));
}

TEST_F(Check, JsonHasEveryKeyOfTheContract) {
  const nlohmann::json json = result("checkers", "backward_capture.c");
  const nlohmann::json wanted =
      R"({"schema": 1, "exercise": "checkers", "language": "c", "seed": 1, "verdict": "wrong-answer", "score": 85, "cases": 100})"_json;
  for (const auto& [key, value] : wanted.items()) EXPECT_EQ(json.at(key), value) << key;
  EXPECT_TRUE(json.at("sandbox").is_string() && json.at("first_failing_case").is_number() &&
              json.at("notes").is_array());
  EXPECT_EQ(json.at("rules").at("C1"), "passed");
  const nlohmann::json& failure = json.at("failures").at(0);
  EXPECT_TRUE(failure.at("file").is_null() && failure.at("line").is_null());
  desk.write("case.in", text::from_base64(failure.at("input_base64").get<std::string>()));
  EXPECT_EQ(failure.at("expected"), desk.gabarito({"solve", "checkers", "case.in"}).out);
  EXPECT_NE(failure.at("expected"), failure.at("actual"));
}

TEST_F(Check, SpeaksPortugueseByOptionOrByLocale) {
  const std::string by_option = desk.gabarito(call("checkers", "backward_capture.c", {"--lang", "pt"})).out;
  EXPECT_THAT(by_option, HasSubstr("resposta errada. Nota 85."));
  process::Command by_locale = call("checkers", "backward_capture.c", {"--reveal=case"});
  by_locale.insert(by_locale.begin(), {"LC_ALL=pt_BR.UTF-8", GABARITO_PROGRAM});
  EXPECT_EQ(desk.run(by_locale).out, by_option);
}

TEST_F(Check, TheSameSeedGivesTheSameReportWhateverTheJobs) {
  for (const auto& [exercise, name] : {std::pair{"checkers", "blocked_jump_removes_victim.c"},
                                       {"checkers", "only_zeros_end_hangs.c"},
                                       {"diagonal6", "use_after_free.c"}}) {
    const auto report = [&](const std::string& jobs) {
      return desk
          .gabarito({"check", exercise, sample(std::string(exercise) + "/" + name), "--cases", "60", "--seed",
                     "9", "--time-limit", "0.2", "--jobs", jobs})
          .out;
    };
    const std::string alone = report("1");
    EXPECT_THAT(alone, HasSubstr("✗"));
    EXPECT_EQ(alone, report("5")) << name;
  }
}

TEST_F(Check, AProgramThatAlwaysHangsIsStoppedAfterOneCase) {
  const nlohmann::json json =
      result("diagonal6", desk.write("hang.c", "int main(void) { for (;;) {} }"), {"--time-limit", "0.1"});
  EXPECT_EQ(json["verdict"], "time-limit");
  EXPECT_EQ(json["cases"], 1);
  EXPECT_EQ(json["score"], 0);
}

TEST_F(Check, AMemoryErrorCostsOneDeductionAndNamesItsLine) {
  const nlohmann::json json = desk.json({"check", "checkers", sample("checkers/memory_error_right_output.c"),
                                         "--cases", "20", "--reveal=line"});
  EXPECT_EQ(json["score"], 90);
  EXPECT_EQ(json["failures"][0]["file"], "memory_error_right_output.c");
  EXPECT_GT(json["failures"][0]["line"], 0);
  EXPECT_EQ(result("checkers", "memory_error_right_output.c")["verdict"], "accepted");
}

TEST_F(Check, ACrashAfterTheAnswerCostsOneDeductionThoughNothingWasFlushed) {
  const std::string source = text::replace_all(
      process::read_file(sample("checkers/double_free_after_answer.c"), 9999), "fflush(stdout);", "");
  const nlohmann::json json = result("checkers", desk.write("late.c", source));
  EXPECT_EQ(json["verdict"], "crash");
  EXPECT_EQ(json["score"], 90);
}

TEST_F(Check, LeadsWithTheFaultToMendFirstAndSaysWhatCouldNotBeSeen) {
  const std::string two = desk.gabarito(call("checkers", "own_king_and_row_7.c")).out;
  EXPECT_THAT(two, testing::ContainsRegex("\nC7 [^\n]*\n *Mend this one first.*\nC1 "));
  const std::string towers = desk.gabarito(call("diagonal6", "towers_only.py")).out;
  EXPECT_THAT(towers, testing::ContainsRegex("\n· D9 [^\n]* 0 of 5\n +\\([0-9]+ showed nothing\\)\n· D10 "));
  EXPECT_THAT(towers, testing::ContainsRegex("\n✗ D11 [^\n]* 0 of 5\n"));
}

TEST_F(Check, SeesGetsOverrunItsBuffer) {
  desk.write("short.c",
             "#include <stdio.h>\nint main(void) {\n  char line[8];\n  gets(line);\n  puts(line);\n}\n");
  const nlohmann::json json =
      desk.json({"check", "chess", "short.c", "--cases", "5", "--input", "stdin:lines", "--reveal=line"});
  EXPECT_EQ(json["verdict"], "crash");
  EXPECT_EQ(json["failures"][0]["line"], 4);
}

TEST_F(Check, AnAdvisoryRuleIsANoteUntilItIsEnforced) {
  const nlohmann::json advised = result("checkers", "right_without_advisory_rules.c");
  EXPECT_EQ(advised["verdict"], "accepted");
  EXPECT_EQ(advised["rules"]["C10"], "noted");
  // Without starting kings it is right under far-row-start=man, and a reading wins over a mistake.
  EXPECT_EQ(result("checkers", "right_without_advisory_rules.c", {"--enforce", "C10"})["verdict"],
            "other-reading");
  const nlohmann::json enforced =
      desk.json({"check", "checkers", sample("checkers/right_without_advisory_rules.c"), "--cases", "100",
                 "--enforce", "C2"});
  EXPECT_NE(enforced["verdict"], "accepted");
  EXPECT_EQ(enforced["rules"]["C2"], "failed");
}

TEST_F(Check, AReadingIsAcceptedWhenChosenOrLeftOpen) {
  for (const char* reading : {"origin=1", "origin=any", "any"}) {
    EXPECT_EQ(result("checkers", "reading_origin_1.py", {"--reading", reading})["verdict"], "accepted")
        << reading;
  }
  EXPECT_EQ(result("checkers", "right_script.py", {"--reading", "origin=1"})["verdict"], "other-reading");
  EXPECT_EQ(result("checkers", "right_script.py", {"--reading", "turns=alternate"})["verdict"],
            "other-reading");
  EXPECT_EQ(result("checkers", "backward_capture.c", {"--reading", "any"})["verdict"], "wrong-answer");
  EXPECT_EQ(result("diagonal6", "rising_diagonal.c", {"--reading", "diagonal=rising"})["verdict"],
            "accepted");
  EXPECT_EQ(result("diagonal6", "turns_by_player_number.c", {"--reading", "seats=fixed"})["verdict"],
            "accepted");
  EXPECT_EQ(result("chess", "uses_if.c", {"--reading", "conditionals=allowed"})["verdict"], "accepted");
}

TEST_F(Check, ExactOutputShowsTheDifferenceInForm) {
  EXPECT_THAT(desk.gabarito(call("checkers", "wrong_format.c")).out,
              testing::ContainsRegex("PRETAS·[0-9]+⏎ +Pretas:·"));
  EXPECT_EQ(result("checkers", "wrong_format.c", {"--output", "values"})["verdict"], "accepted");
  const std::string one_line = text::replace_all(counter, "peça(s)\")", "peça(s)\", end=\" \")");
  EXPECT_EQ(result("chess", desk.write("line.py", one_line), {"--output", "exact"})["verdict"], "accepted");
  EXPECT_EQ(result("chess", "right_legend.c", {"--output", "exact"})["verdict"], "wrong-format");
}

TEST_F(Check, InputCanBePinned) {
  EXPECT_EQ(result("chess", "right_one_line.py", {"--input", "one-line"})["verdict"], "accepted");
  const nlohmann::json pinned = result("chess", "right_one_line.py", {"--input", "stdin:lines"});
  EXPECT_EQ(pinned["input"], "stdin:lines");
  EXPECT_NE(pinned["verdict"], "accepted");
}

TEST_F(Check, StrayMemoryInAWarmRunDoesNotChooseTheSpelling) {
  const std::string right = process::read_file(sample("diagonal6/right_matrix_stdin.c"), 1 << 20);
  const std::string name = desk.write("stray.c", text::replace_all(right, "if(c == cores", "if(c >= cores"));
  const nlohmann::json warm = result("diagonal6", name, {"--reveal", "case"});
  EXPECT_NE(warm["verdict"], "accepted");
  EXPECT_EQ(warm["input"], result("diagonal6", name, {"--reveal", "case", "--cold"})["input"]);
}

TEST_F(Check, AMistakeIsNotNamedOverACaseThatItWouldGetRight) {
  // It runs past four equal numbers, as "only-zeros-end" does, but also stops at 2 3 2 3.
  const std::string right = process::read_file(sample("checkers/right_dictionary.py"), 1 << 20);
  const std::string name = desk.write("two.py", text::replace_all(right, "numeros)) == 1", "numeros)) == 2"));
  const nlohmann::json json = result("checkers", name, {"--reveal", "case", "--cases", "200"});
  EXPECT_EQ(json["rules"]["C12"], "failed");
  for (const nlohmann::json& failure : json["failures"]) EXPECT_EQ(failure["mistake"], nullptr);
}

TEST_F(Check, AProgramWhoseOutputNeverChangesScoresNothing) {
  const nlohmann::json json =
      result("checkers", desk.write("same.py", R"(print("PRETAS 0\nBRANCAS 0\nEMPATE"))"));
  EXPECT_EQ(json["verdict"], "wrong-answer");
  EXPECT_EQ(json["score"], 0);
  const std::string zeros = text::replace_all(counter, "str(code)", "code");
  EXPECT_EQ(result("chess", desk.write("zeros.py", zeros))["score"], 0);
  const nlohmann::json fixed = result(
      "chess", desk.write("fixed.py", text::replace_all(counter, "sys.stdin.read().split()", "['1'] * 4")));
  EXPECT_EQ(fixed["verdict"], "unchecked");
  EXPECT_TRUE(fixed["score"].is_null());
}

TEST_F(Check, WaitingForEnterAfterTheAnswerIsNoCrashButAnErrorIs) {
  EXPECT_EQ(result("chess", desk.write("enter.py", std::string(counter) + "input('Enter')\n"))["verdict"],
            "accepted");
  const nlohmann::json json =
      result("chess", desk.write("error.py", std::string(counter) + "values[99]\n"), {"--reveal=line"});
  EXPECT_EQ(json["verdict"], "crash");
  EXPECT_EQ(json["failures"][0]["line"], 5);
}

TEST_F(Check, EachConditionalHasItsFileAndLine) {
  const nlohmann::json json =
      result("chess", desk.write("if.py", std::string(counter) + "# if\nx = 1 if values else 2\n"));
  EXPECT_EQ(json["score"], 50);
  EXPECT_EQ(json["failures"][0]["file"], "if.py");
  EXPECT_EQ(json["failures"][0]["line"], 6);
  EXPECT_THAT(result("chess", "right_while_as_if.c")["notes"].dump(), HasSubstr("right_while_as_if.c:"));
}

TEST_F(Check, ACompileErrorShowsTheFirstMessages) {
  const nlohmann::json failure = result("checkers", "does_not_compile.c")["failures"][0];
  EXPECT_THAT(failure["errors"].get<std::string>(), HasSubstr("error: expected"));
  EXPECT_EQ(failure["file"], "does_not_compile.c");
  EXPECT_EQ(result("checkers", desk.write("bad.py", "print(\n"))["verdict"], "compile-error");
}

TEST_F(Check, RunsAnyCommandAmongTheSubmissionsFiles) {
  desk.write("work/count.txt", counter);
  for (const char* command : {"python3 count.txt", "python3 work/count.txt"}) {
    EXPECT_EQ(desk.json({"check", "chess", "work", "--run", command, "--cases", "5"})["verdict"], "accepted")
        << command;
  }
  const process::Captured missing =
      desk.gabarito({"check", "chess", "work", "--run", "no-such-interpreter count.txt"});
  EXPECT_EQ(missing.status, 3);
  EXPECT_THAT(missing.err, HasSubstr("no-such-interpreter"));
}

TEST_F(Check, ACourseFileSetsWeightsReadingsAndLanguages) {
  desk.write("course.toml",
             "\xEF\xBB\xBFseed = 4\r\n[checkers.weights]\r\nC6 = 85\r\n[chess.readings]\r\nconditionals = "
             "'allowed'\r\n"
             "[languages.snake]\r\nextensions = ['.snake']\r\nrun = ['python3', '{source}/{main}']\r\n"
             "[languages.absent]\r\nextensions = ['.abs']\r\nrun = ['absent', '{main}']\r\ntools = { absent "
             "= 'absent-package' }\r\n");
  const nlohmann::json json = result("checkers", "backward_capture.c", {"--config", "course.toml"});
  EXPECT_EQ(json["score"], 50);
  EXPECT_EQ(json["seed"], 4);
  EXPECT_EQ(desk.json({"check", "chess", desk.write("a.snake", counter), "--config", "course.toml", "--cases",
                       "5"})["verdict"],
            "accepted");
  const process::Captured missing =
      desk.gabarito({"check", "chess", desk.write("a.abs", "x"), "--config", "course.toml"});
  EXPECT_EQ(missing.status, 3);
  EXPECT_THAT(missing.err, HasSubstr("apt install absent-package"));
}

TEST_F(Check, WhatCannotBeJudgedIsUncheckedWithItsReason) {
  desk.write("two/a.c", "int main(void) { return 0; }");
  desk.write("two/b.c", "int main(void) { return 1; }");
  desk.write("notes/readme.txt", "nothing");
  desk.write("needy.py", "import no_such_library");
  for (const auto& [path, reason] :
       {std::pair{"two", "a.c, b.c"}, {"notes", "No source file"}, {"needy.py", "no_such_library"}}) {
    const nlohmann::json json = result("checkers", path);
    EXPECT_EQ(json["verdict"], "unchecked");
    EXPECT_THAT(json["notes"][0].get<std::string>(), HasSubstr(reason));
  }
}

TEST_F(Check, AProgramsTextNeverReachesTheTerminalOrAShellAsItIs) {
  const std::string name = desk.write("$(touch made) \x1b[31m.py", "print('\\x1b]0;title\\x07PRETAS')");
  const process::Captured said = desk.gabarito({"check", "checkers", name, "--cases", "5"});
  EXPECT_THAT(said.out, Not(HasSubstr("\x1b")));
  const nlohmann::json json = desk.json({"check", "checkers", name, "--cases", "5"});
  EXPECT_THAT(desk.shell(json["failures"][0]["commands"][0]).out, HasSubstr("PRETAS"));
  EXPECT_FALSE(std::filesystem::exists(desk.path("made")));
}

TEST_F(Check, AFolderThatCannotBeWrittenDoesNotCostTheReport) {
  desk.write("taken", "a file");
  const process::Captured said =
      desk.gabarito(call("checkers", "backward_capture.c", {"--failures", "taken"}));
  EXPECT_EQ(said.status, 1);
  EXPECT_THAT(said.out, HasSubstr("C6"));
  EXPECT_THAT(said.err, HasSubstr("were not saved"));
}

TEST_F(Check, ColourAndProgressAppearOnlyOnATerminalAndNoColorHolds) {
  const std::string line = process::shell_line({GABARITO_PROGRAM}) + " " +
                           process::shell_line(call("checkers", "backward_capture.c", {"--reveal=case"}));
  const auto on_terminal = [&](const std::string& setting) {
    return desk
        .run({"TERM=xterm", setting, "python3", "-c",
              "import pty, sys; pty.spawn(['/bin/sh', '-c', sys.argv[1]])", line})
        .out;
  };
  EXPECT_THAT(on_terminal("NO_COLOR="),
              testing::AllOf(HasSubstr("\x1b[1;31m✗"), HasSubstr("Compiling"), HasSubstr("Running cases"),
                             HasSubstr("/100"), HasSubstr("Shrinking a case")));
  EXPECT_THAT(on_terminal("NO_COLOR=1"), testing::AllOf(HasSubstr("✗"), Not(HasSubstr("\x1b[1"))));
}

}  // namespace
}  // namespace gabarito::judge::check_test
