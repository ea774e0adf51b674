// An exercise with no optional part goes through every command.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/classroom/slurm.hpp"
#include "harness/cli/options.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/exercise/toy_test_support.hpp"
#include "harness/judge/run/shrink.hpp"
#include "harness/records/keys.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::inline exercise::exercise_test {
namespace {

using nlohmann::json;
using test_support::toy_program;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Toy : public testing::Test {
 protected:
  /// Runs the program in this process, with the toy as its only exercise.
  process::Captured call(process::Command arguments, const std::string& language = "en") const {
    arguments.insert(arguments.end(), {"--lang", language});
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    process::Captured said;
    said.status = static_cast<int>(cli::run(arguments, {toy}));
    said.err = testing::internal::GetCapturedStderr();
    said.out = testing::internal::GetCapturedStdout();
    return said;
  }

  process::Captured check(const std::string& source,
                          process::Command options = {"--format=json", "--no-sanitize"}) const {
    options.insert(options.begin(), {"check", "toy", desk.path(desk.write("a.c", source)), "--cases=100",
                                     "--failures", desk.path("failures")});
    return call(options);
  }

  process::Captured grade(const std::string& language = "en") const {
    desk.write("class/right.c", toy_program());
    desk.write("class/shifts.c", toy_program("d == 2 ? v >> 1 : v / d"));
    return call(
        {"grade", "toy", desk.path("class"), "--out", desk.path("out"), "--cases=50", "--no-sanitize"},
        language);
  }

  test_support::Desk desk;
  std::shared_ptr<test_support::ToyOracle> oracle = std::make_shared<test_support::ToyOracle>();
  Exercise toy = test_support::toy_exercise(oracle);
};

TEST_F(Toy, ARightProgramNeverGetsARefusedInputAndEachAnswerIsAskedForOnce) {
  const json result = json::parse(check(toy_program(), {"--format=json"}).out);
  EXPECT_EQ(result["verdict"], "accepted") << result;
  EXPECT_EQ(result["score"], 100);
  EXPECT_EQ(result["cases"], 100);
  EXPECT_GT(oracle->refused, 10U);
  // One more is the probe that measures the program's pace, and 40 are drawn from its source.
  EXPECT_EQ(oracle->asked - oracle->refused, 141U);
}

TEST_F(Toy, AWrongProgramIsShownItsSmallestLegalInput) {
  const std::string rounds_down = toy_program("v / d - (v % d < 0)");
  const json result = json::parse(check(rounds_down).out);
  EXPECT_EQ(result["verdict"], "wrong-answer");
  EXPECT_EQ(result["score"], 0) << "an exercise without rules is all or nothing";
  ASSERT_EQ(result["failures"].size(), 1U);
  EXPECT_EQ(result["failures"][0]["rule"], nullptr);
  EXPECT_EQ(text::from_base64(result["failures"][0]["input_base64"].get<std::string>()), "2\n-1\n");
  EXPECT_THAT(check(rounds_down, {"--no-sanitize"}).out,
              AllOf(HasSubstr("the smallest case found"), HasSubstr("no rule with points covers"),
                    Not(HasSubstr("toy."))));
}

TEST_F(Toy, AnAnswerMayHaveAnyNumberOfParts) {
  const json result = json::parse(check(toy_program("v / d + (i == 37)")).out);
  EXPECT_EQ(result["verdict"], "wrong-answer");
  EXPECT_EQ(text::split(result["failures"][0]["expected"].get<std::string>(), '\n').size(), 37U);
}

TEST_F(Toy, ACrashIsNoMemoryErrorThatLuckHides) {
  const json result =
      json::parse(check(toy_program("v / d + (i == 3 ? *(int*)0 : 0)"), {"--format=json"}).out);
  EXPECT_EQ(result["verdict"], "crash");
  EXPECT_LE(result["score"], 10);
  EXPECT_EQ(result["failures"][0]["line"], 5);
  EXPECT_THAT(result["failures"][0]["message"].get<std::string>(), Not(HasSubstr("luck")));
}

TEST_F(Toy, ThePaceOfAProgramIsMeasuredThoughNothingIsProbedFor) {
  const std::string sleeper =
      "#include <poll.h>\n" + text::replace_all(toy_program(), "int d, v;", "int d, v; poll(0, 0, 100);");
  EXPECT_THAT(check(sleeper, {"--cases=2", "--no-sanitize"}).out, HasSubstr("accepted"));
  EXPECT_THAT(check(sleeper, {"--cases=9", "--no-sanitize", "--time-budget=0.2"}).out,
              HasSubstr("too slow for all the cases"));
}

TEST_F(Toy, AClassIsGradedAndGradedAgainOnlyWhenTheExerciseChanges) {
  const process::Captured first = grade("pt");
  ASSERT_EQ(first.status, 0) << first.err;
  const json results = json::parse(desk.read("out/results.json"))["submissions"];
  EXPECT_EQ(results[0]["verdict"], "accepted");
  EXPECT_EQ(results[1]["verdict"], "wrong-answer");
  // It has no Portuguese, so its English stands in.
  EXPECT_THAT(desk.read("out/feedback/shifts.html"), AllOf(HasSubstr("Division"), Not(HasSubstr("toy."))));

  oracle->asked = 0;
  EXPECT_EQ(grade().status, 0);
  EXPECT_EQ(oracle->asked, 0U);
  toy.digest = "second edition";
  EXPECT_EQ(grade().status, 0);
  EXPECT_GT(oracle->asked, 100U);
}

TEST_F(Toy, ASlurmTaskRefusesAnExerciseThatHasChanged) {
  const std::string plan = desk.path(
      desk.write("plan.json", records::encode(records::Plan{records::build_hash(), {}, 1, {}, toy.digest})));
  const process::Command task{"grade", "toy", plan, "--out", desk.path("out"), "--slurm-task=0"};
  EXPECT_EQ(call(task).status, 0);
  toy.digest = "second edition";
  EXPECT_THAT(call(task).err, HasSubstr("the exercise has changed"));
}

TEST_F(Toy, ExportsOnlyLegalCasesWithTheirAnswers) {
  ASSERT_EQ(call({"export", "toy", "--out", desk.path("files")}).status, 0);
  ASSERT_EQ(desk.run({"gcc", "-o", "right", desk.write("right.c", toy_program())}).status, 0);
  for (int number = 1; number <= 20; ++number) {
    const std::string stem = (number < 10 ? "files/0" : "files/") + std::to_string(number);
    EXPECT_EQ(desk.shell("./right < " + stem + ".in").out, desk.read(stem + ".out")) << stem;
  }
  for (const std::string judge : {"vpl", "boca"}) {
    ASSERT_EQ(call({"export", "toy", "--to", judge, "--out", desk.path(judge)}).status, 0);
    EXPECT_THAT(desk.read(judge + "/suite.md"), AllOf(HasSubstr("these 20 cases"), Not(HasSubstr("toy."))));
  }
  EXPECT_THAT(desk.read("vpl/vpl_evaluate.cases"), testing::StartsWith("case=01 (seed 1)\ninput="));
}

TEST_F(Toy, HasAHandoutAndAnswersAndMakesInputs) {
  EXPECT_THAT(call({"rules", "toy"}).out, AllOf(HasSubstr("Divide each number"), Not(HasSubstr("toy."))));
  EXPECT_EQ(call({"solve", "toy", desk.path(desk.write("in", "2 7 -7"))}).out, "3\n-3\n");
  EXPECT_THAT(call({"solve", "toy", desk.path(desk.write("in", "0 7"))}).err, HasSubstr("not a legal input"));
  EXPECT_EQ(call({"solve", "toy", desk.path(desk.write("in", call({"gen", "toy"}).out))}).status, 0);
  EXPECT_THAT(call({"fuzz", "toy", desk.path(desk.write("a.c", toy_program()))}).err, HasSubstr("Use check"));
}

TEST_F(Toy, AnOracleThatBreaksDownIsNobodysVerdict) {
  oracle->breaks_past = 5;
  for (const process::Captured& said : {check(toy_program()), grade()}) {
    EXPECT_EQ(said.status, 2);
    EXPECT_EQ(said.out, "");
    EXPECT_THAT(said.err, testing::ContainsRegex("no answer to [0-3]"));
  }
  EXPECT_TRUE(std::filesystem::is_empty(desk.path("out/.gabarito-store/results")));
}

TEST_F(Toy, AnOracleThatRefusesEverythingPassesNobody) {
  oracle->least_divisor = 9;
  const process::Captured said = check(toy_program());
  EXPECT_EQ(said.status, 2);
  EXPECT_THAT(said.err, HasSubstr("refused 1000 of its own inputs"));
}

TEST_F(Toy, SearchesAskACostlyOracleLess) {
  const auto answers_asked = [&](std::chrono::milliseconds cost, const std::function<void()>& search) {
    oracle->stated_cost = cost;
    oracle->asked = 0;
    search();
    return oracle->asked.load();
  };
  const CasePtr longest = toy.generate(1, 39, {});
  const auto shrink = [&] { judge::shrink(toy, longest, [](const CasePtr&) { return judge::Try::passes; }); };
  EXPECT_GT(answers_asked({}, shrink), 150U);
  EXPECT_EQ(answers_asked(std::chrono::milliseconds(40), shrink), 50U);
  int folders = 0;
  const auto export_suite = [&] { call({"export", "toy", "--out", desk.path(std::to_string(++folders))}); };
  EXPECT_GT(answers_asked({}, export_suite), 120U);
  EXPECT_LT(answers_asked(std::chrono::seconds(1), export_suite), 50U);
}

}  // namespace
}  // namespace gabarito::inline exercise::exercise_test
