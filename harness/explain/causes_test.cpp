// The causes that beginners meet, on the model-written programs of `corpus/faults`.
#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/toolchain/diagnostics.hpp"

namespace gabarito::explain::causes_test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

/// Without `exercise`, it is the one beside the program.
json check(const std::string& folder, const std::string& file, const std::string& exercise = "") {
  const std::string path = test_support::checkout("corpus/faults/" + folder + "/");
  return test_support::Desk().json(
      {"check", exercise.empty() ? path + "exercise" : exercise, path + file, "--cases=60", "--reveal=line"});
}

void expect_cause(const json& result, int line, const std::string& words) {
  const json& failure = result["failures"].at(0);
  EXPECT_EQ(failure["line"], line) << failure["message"];
  EXPECT_THAT(failure["message"].get<std::string>(), HasSubstr(words));
}

TEST(Causes, ABufferThatCutsALine) {
  const json result = check("short-move-line", "short_move_line.c", "checkers");
  expect_cause(result, 44, "has room for only 9 characters");
  EXPECT_THAT(result.dump(), Not(HasSubstr("declared without a value")));
}

TEST(Causes, ACrashIsAFindingOfItsOwn) {
  const json result = check("colour-from-hand-ends", "colour_from_hand_ends.py", "diagonal6");
  expect_cause(result, 12, "an index that does not exist");
  EXPECT_NE(result["failures"][0]["rule"], "D6");
  EXPECT_EQ(result["rules"]["D6"], "failed");
}

TEST(Causes, TheSpaceInAFormat) {
  expect_cause(check("leading-spaces", "lengths.c"), 7, "This read skips spaces");
}

TEST(Causes, MoneyThatIsCutOffAndNotRounded) {
  expect_cause(check("float-cents", "truncates.py"), 1, "A small change");
}

TEST(Causes, JavasWriterAndLocale) {
  if (!process::find_program("javac")) GABARITO_SKIP("the causes in Java: install default-jdk-headless");
  const json unflushed = check("java-writer-unflushed", "Unfl.java");
  expect_cause(unflushed, 2, "still held your output");
  EXPECT_THAT(unflushed["notes"], testing::IsEmpty());
  expect_cause(check("java-ptbr-scanner", "Loc.java"), 2, "writes those with a comma");
}

TEST(Causes, AWriterOfGoThatIsNeverFlushed) {
  const std::string code = "w := bufio.NewWriter(os.Stdout)\nfmt.Fprintln(w, 1)\n";
  EXPECT_TRUE(toolchain::explain_silence(code));
  EXPECT_FALSE(toolchain::explain_silence(code + "w.Flush()\n"));
}

}  // namespace
}  // namespace gabarito::explain::causes_test
