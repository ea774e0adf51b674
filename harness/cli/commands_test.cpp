// The commands that run no submission, and what all commands do with a wrong call.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/options.hpp"
#include "harness/cli/program_test_support.hpp"

namespace gabarito::cli::commands_test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Commands : public testing::Test {
 protected:
  void expect_refusal(const process::Command& call, const std::string& complaint) const {
    const process::Captured said = desk.gabarito(call);
    EXPECT_EQ(said.status, 2) << complaint;
    EXPECT_EQ(said.out, "");
    EXPECT_THAT(said.err, HasSubstr(complaint));
  }

  test_support::Desk desk;
};

TEST_F(Commands, SolveAnswersEachExampleFromAFileOrStdin) {
  std::size_t examples = 0;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(test_support::checkout("corpus/examples"))) {
    if (entry.is_directory() || entry.path().extension() == ".out") continue;
    const std::string exercise = entry.path().parent_path().filename();
    const std::string answer = process::read_file(fs::path(entry.path()).replace_extension(".out"), 1 << 20);
    EXPECT_EQ(desk.gabarito({"solve", exercise, entry.path()}).out, answer) << entry.path();
    EXPECT_EQ(desk.shell(process::shell_line({GABARITO_PROGRAM, "solve", exercise}) + " < " +
                         process::shell_line({entry.path()}))
                  .out,
              answer);
    EXPECT_THAT(desk.gabarito({"solve", exercise, entry.path(), "--explain"}).out,
                testing::EndsWith("\n\n" + answer));
    ++examples;
  }
  EXPECT_GE(examples, 8U);
}

TEST_F(Commands, ExplainTellsEachStepWithItsRule) {
  const auto explained = [&](const std::string& exercise, const std::string& name) {
    return desk
        .gabarito({"solve", exercise, test_support::checkout("corpus/examples/" + exercise + "/" + name),
                   "--explain"})
        .out;
  };
  EXPECT_THAT(explained("checkers", "starting-king.in"),
              testing::AllOf(HasSubstr("9 0 -1 10: ignored, since it leaves the board. (C2)"),
                             HasSubstr("the black king captures, for 1 point. (C7)"), HasSubstr("[P]")));
  EXPECT_THAT(explained("diagonal6", "one-winner.d6a"),
              testing::AllOf(HasSubstr("Turn 1, 3A3: goes on tower 3. (D4)"), HasSubstr("[V] R")));
}

TEST_F(Commands, BadInputIsRefusedWithItsPlaceAndCause) {
  expect_refusal({"solve", "checkers", desk.write("game.in", "9\n")},
                 "game.in, line 1, column 1: the size is 9");
  expect_refusal({"solve", "diagonal6", desk.write("deal.d6a", "1A12X3")},
                 "record 2 (line 1, column 5): \"X\" is not a colour");
  expect_refusal({"solve", "chess", "nowhere.in"}, "nowhere.in does not exist");
}

TEST_F(Commands, GenPrintsWhatSolveReads) {
  for (const Exercise& exercise : test_support::built_ins()) {
    const Catalogue& catalogue = exercise.catalogue;
    const std::string one = desk.gabarito({"gen", catalogue.id, "--seed", "3"}).out;
    EXPECT_EQ(one, desk.gabarito({"gen", catalogue.id, "--seed", "3"}).out);
    EXPECT_NE(one, desk.gabarito({"gen", catalogue.id, "--seed", "4"}).out);
    ASSERT_EQ(desk.gabarito({"gen", catalogue.id, "--cases", "2", "--rule", catalogue.rules[1].id, "--out",
                             catalogue.id})
                  .status,
              0);
    EXPECT_EQ(desk.gabarito({"solve", catalogue.id, catalogue.id + "/0002" + catalogue.extension}).out,
              desk.read(catalogue.id + "/0002.out"));
  }
}

TEST_F(Commands, TheHandoutFollowsTheCoursesChoices) {
  desk.write("course.toml",
             "time-limit = 2.5\n[score]\nwrong-format = 70\n[checkers]\nenforce = ['C2']\nreadings = { "
             "origin = 1 }\n");
  const std::string handout = desk.gabarito({"rules", "damas", "--config", "course.toml"}).out;
  for (const char* part : {"rows and columns count from 1", "2.5 s", "at most 70",
                           "king already. (advice only)", "BRANCAS VENCERAM"}) {
    EXPECT_THAT(handout, HasSubstr(part));
  }
  EXPECT_THAT(handout, testing::ContainsRegex("\n  C2 +A move off the board is ignored. +[0-9]+ +4\n"));
  EXPECT_THAT(handout, testing::Not(testing::ContainsRegex("\n  C10 ")));
  EXPECT_THAT(desk.gabarito({"rules", "diagonal6", "--lang", "pt"}).out,
              HasSubstr("quatro filas e seis pilhas"));
}

TEST_F(Commands, TheHandoutTellsThePenaltyForLateWork) {
  const auto handout = [&](const std::string& late, const std::string& language) {
    const std::string course = desk.write("course.toml", "[late]\n" + late);
    return desk.gabarito({"rules", "chess", "--config", course, "--lang", language}).out;
  };
  EXPECT_THAT(handout("per-day = 10\nmost = 50\ngrace-minutes = 15\n", "en"),
              testing::AllOf(HasSubstr("loses 10 points for each day begun."), HasSubstr("50 points at most"),
                             HasSubstr("up to 15 minutes is free")));
  EXPECT_THAT(handout("percent-per-day = 10\nmost = 50\n", "en"),
              testing::AllOf(HasSubstr("loses 10% of its score"), HasSubstr("50% at most")));
  EXPECT_THAT(handout("per-day = 2.5\n", "pt"),
              testing::AllOf(HasSubstr("tira 2,5 pontos"), Not(HasSubstr("tolerância"))));
  EXPECT_THAT(handout("grace-minutes = 15\n", "en"), Not(HasSubstr("delay")));
}

TEST_F(Commands, EveryHelpHasExamplesAndNoRawKey) {
  for (const std::string language : {"en", "pt"}) {
    for (const cli::Command& command : cli::commands()) {
      const process::Captured said = desk.gabarito({command.name, "--help", "--lang", language});
      EXPECT_EQ(said.status, 0);
      EXPECT_THAT(said.out, HasSubstr("  gabarito " + command.name));
      EXPECT_THAT(said.out, Not(testing::ContainsRegex("(help|option)\\.[a-z]")));
    }
  }
}

TEST_F(Commands, AWrongCallNamesItsCause) {
  expect_refusal({"check", "chekers", "a.c"}, "Did you mean \"checkers\"?");
  expect_refusal({"chek"}, "Did you mean \"check\"?");
  expect_refusal({"check", "chess", "a.c", "--sed", "3"}, "Did you mean \"--seed\"?");
  expect_refusal({"check", "chess"}, "\"path\" is missing");
  expect_refusal({"check", "chess", "a.c", "--cases"}, "--cases needs a value");
  expect_refusal({"check", "chess", "a.c", "--cases", "0"}, "cases must be a whole number from 1");
  expect_refusal({"check", "chess", "a.c", "--time-limit", "nan"}, "time-limit must be from");
  expect_refusal({"check", "chess", "a.c", "b.c"}, "one argument too many");
  expect_refusal({"check", "chess", "a.c"}, "a.c does not exist");
  expect_refusal({"check", "checkers", "a.c", "--reading", "origin=2"}, "origin=0, origin=1");
  expect_refusal({"check", "checkers", "a.c", "--input", "argv"}, "not a known way of input");
  expect_refusal({"gen", "chess", "--rule", "X4"}, "no input tests it");
  expect_refusal({"gen", "chess", "--cases", "2"}, "--out");
  expect_refusal({"rules", "chess", "--lang", "fr"}, "en, pt");
}

TEST_F(Commands, ASlipInTheCourseFileNamesItsLine) {
  const auto expect_slip = [&](const std::string& text, const std::string& complaint) {
    expect_refusal({"rules", "checkers", "--config", desk.write("course.toml", text)}, complaint);
  };
  expect_slip("\nsead = 1\n", R"(course.toml:2: "sead" is not a known key. Did you mean "seed"?)");
  expect_slip("[chess.weights]\nX1 = 1\nX9 = 1\n", "course.toml:3: \"X9\"");
  expect_slip("seed = \n", "course.toml:1: this is not valid TOML");
  expect_slip("version = 2\n", "newer version");
  expect_slip("[languages.lua]\nextensions = ['.lua']\n", "needs at least");
  expect_slip("[languages.c]\nentry = '('\n", "bad value for \"entry\"");
}

TEST_F(Commands, DoctorTriesEachSandboxAndLanguage) {
  const nlohmann::json json = desk.json({"doctor"});
  EXPECT_EQ(json["sandboxes"].size(), 2U);
  EXPECT_EQ(json["languages"].size(), 11U);
  for (const auto& [id, language] : json["languages"].items()) {
    EXPECT_TRUE(language["works"] == true ||
                language["message"].get<std::string>().find("apt install") != std::string::npos)
        << id << language;
  }
  EXPECT_EQ(json["tools"]["sanitizers"]["works"], true);
}

TEST_F(Commands, WithoutBubblewrapLandlockTakesOver) {
  const std::string right = test_support::sample("checkers/right_script.py");
  const process::Captured said = desk.run(
      {"PATH=/nowhere", GABARITO_PROGRAM, "check", "checkers", right, "--cases", "3", "--format", "json"});
  if (said.status == 3) GABARITO_SKIP("the tests of landlock: it does not work here");
  EXPECT_THAT(said.out, HasSubstr("\"sandbox\": \"landlock\""));
  EXPECT_THAT(said.err, HasSubstr("under Landlock, which isolates them less"));
  EXPECT_EQ(
      desk.run({GABARITO_PROGRAM, "check", "checkers", right, "--cases", "1", "--sandbox", "landlock"}).err,
      "");
  EXPECT_EQ(
      desk.run({"PATH=/nowhere", GABARITO_PROGRAM, "check", "checkers", right, "--sandbox", "bubblewrap"})
          .status,
      3);
}

TEST_F(Commands, ASubmissionCannotAskGabaritoForTheAnswer) {
  if (GABARITO_SANITIZED) GABARITO_SKIP("running Gabarito inside its sandbox: the release build does that");
  desk.write("work/note.txt", "");
  const nlohmann::json json = desk.json({"check", "checkers", "work", "--cases", "2", "--run",
                                         process::shell_line({GABARITO_PROGRAM, "solve", "checkers"})});
  EXPECT_THAT(json["failures"][0]["errors"].get<std::string>(),
              HasSubstr("a submission may not run Gabarito"));
}

}  // namespace
}  // namespace gabarito::cli::commands_test
