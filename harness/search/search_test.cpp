#include <gmock/gmock.h>

#include <algorithm>
#include <memory>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/runtime/fuzz/form.hpp"
#include "harness/search/encode.hpp"
#include "harness/search/round.hpp"
#include "harness/text/strings.hpp"
#include "properties/common/dice.hpp"
#include "properties/description/description.hpp"

namespace gabarito::search::search_test {
namespace {

namespace fuzz = runtime::fuzz;
using nlohmann::json;
using test_support::Desk;
using testing::HasSubstr;

/// A form as the driver has it, after the trip through its orders.
class DriverForm {
 public:
  explicit DriverForm(const properties::Form& form) {
    const std::string orders = search::write_orders({.form = form});
    room_.resize(orders.size() * fuzz::Reader::room_factor);
    fuzz::Plan plan;
    fuzz::Text typed;
    fuzz::List<fuzz::Text> files;
    fuzz::List<std::uint32_t> sites;
    fuzz::Reader(orders.data(), room_.data()).read_all(plan, typed, files, sites, shapes_);
  }

  std::string spell(const std::string& bytes) {
    fuzz::Input input{{}, static_cast<std::uint32_t>(bytes.size())};
    std::ranges::copy(bytes, input.bytes);
    const fuzz::Text text = speller_.spell(input, shapes_);
    return {text.begin(), text.end()};
  }

 private:
  std::vector<char> room_;
  fuzz::List<fuzz::Shape> shapes_;
  fuzz::Speller speller_{};
};

/// Calls `test` for each exercise and spelling, under the default readings and with each one changed.
template <class Test>
void for_each_form(Test test) {
  for (const char* name : {"checkers", "diagonal6", "chess"}) {
    const Exercise& exercise = test_support::built_in(name);
    const Catalogue& catalogue = exercise.catalogue;
    std::vector<Readings> all{catalogue.default_readings()};
    for (const ReadingInfo& info : catalogue.readings)
      all.emplace_back(catalogue.default_readings())[info.key] = info.values.back();
    for (const Readings& readings : all) {
      for (std::size_t spelling = 0; spelling < catalogue.spellings.size(); ++spelling)
        test(exercise, spelling, readings);
    }
  }
}

TEST(FuzzForm, AnyBytesSpellALegalCase) {
  for_each_form([](const Exercise& exercise, std::size_t spelling, const Readings& readings) {
    DriverForm form(exercise.fuzzing->form(spelling, readings));
    properties::Dice dice(1);
    for (int round = 0; round < 60; ++round) {
      std::string bytes(round == 0 ? 0 : dice.below(round == 1 ? fuzz::longest_input : 200), '\0');
      // Few values make stocks run out and records repeat one number.
      for (char& byte : bytes) byte = static_cast<char>(dice.below(round % 2 == 0 ? 2 : 256));
      const std::string text = form.spell(bytes);
      const InputPtr input = exercise.inputs->decode(text, readings);
      ASSERT_NE(input, nullptr) << text;
      ASSERT_EQ(input->spell(spelling), text);
    }
  });
}

TEST(FuzzForm, ACaseAndItsRelativesComeBackFromTheirBytes) {
  for_each_form([](const Exercise& exercise, std::size_t spelling, const Readings& readings) {
    const properties::Form table = exercise.fuzzing->form(spelling, readings);
    DriverForm form(table);
    const InputPtr probe = exercise.inputs->probe(0, readings);
    std::vector<InputPtr> cases =
        exercise.fuzzing->relatives ? exercise.fuzzing->relatives(*probe) : std::vector<InputPtr>();
    cases.push_back(probe);
    for (const InputPtr& input : cases) {
      const std::string text = input->spell(spelling);
      const std::optional<std::string> bytes = search::encode(table, text);
      ASSERT_TRUE(bytes) << text;
      EXPECT_EQ(form.spell(*bytes), text);
    }
  });
}

TEST(FuzzForm, ADescribedCaseComesBackFromItsBytes) {
  const auto described =
      description::Description::parse("n: int 1..3\nv[n]: int -10^6..10^6, k: int 1..500").value();
  const properties::Form table = described.form(1);
  DriverForm form(table);
  for (std::size_t index = 0; index < 100; ++index) {
    const std::string text = described.generate(2, index).text;
    EXPECT_EQ(form.spell(search::encode(table, text).value_or("")), text);
  }
}

TEST(FuzzForm, AMoveOffTheBoardIsNotALegalCase) {
  const Exercise& checkers = test_support::built_in("checkers");
  const Readings readings = checkers.catalogue.default_readings();
  const std::string text = checkers.inputs->probe(0, readings)->spell(0);
  const std::string unfair = text.substr(0, text.rfind('\n', text.size() - 2)) + "\n1 0 99 1\n0 0 0 0\n";
  EXPECT_NE(checkers.inputs->decode(text, readings), nullptr);
  EXPECT_EQ(checkers.inputs->decode(unfair, readings), nullptr);
  EXPECT_FALSE(search::encode(checkers.fuzzing->form(0, readings), unfair));
}

TEST(FuzzRound, AReportThatIsCutShortOrClaimsTooMuchIsDropped) {
  const std::string whole(sizeof(fuzz::Report) + 4 * sizeof(std::uint32_t), '\0');
  EXPECT_EQ(search::read_runs(whole + whole.substr(1)).size(), 1U);
  EXPECT_TRUE(search::read_runs(std::string(200, '\xff')).empty());
}

class FuzzCommand : public testing::Test {
 protected:
  void SetUp() override {
    if (!process::find_program("clang-19")) GABARITO_SKIP("fuzz needs clang-19");
  }

  static std::string path_of(const std::string& name) { return test_support::sample("fuzz/" + name); }

  /// A sample's name starts with its exercise. The clock never ends the search, so it always goes the same
  /// way.
  json fuzz(const std::string& name, int runs, const process::Command& more = {}) const {
    process::Command words{"fuzz",
                           name.substr(0, name.find('_')),
                           path_of(name),
                           "--cases",
                           "10",
                           "--seconds",
                           "600",
                           "--runs",
                           std::to_string(runs)};
    words.insert(words.end(), more.begin(), more.end());
    return desk.json(words);
  }

  /// There is one finding. It names the sample's marked line, and its input is saved.
  void expect_fault(const json& findings, const std::string& name) const {
    ASSERT_EQ(findings.size(), 1U) << findings.dump(1);
    const std::string source = process::read_file(path_of(name), 1 << 20);
    EXPECT_EQ(findings[0]["file"], name);
    EXPECT_EQ(findings[0]["line"], std::ranges::count(source.substr(0, source.find("FAULT")), '\n') + 1);
    EXPECT_EQ(desk.read(findings[0]["saved_input"]), input_of(findings[0]));
  }

  static std::string input_of(const json& finding) {
    return text::from_base64(finding["input_base64"].get<std::string>());
  }

  Desk desk;
};

TEST_F(FuzzCommand, FindsAWrongAnswerBehindOneExactMoveThatACheckMisses) {
  const std::string name = "checkers_one_exact_move.c";
  EXPECT_EQ(desk.json({"check", "checkers", path_of(name), "--no-sanitize"})["verdict"], "accepted");
  const json result = fuzz(name, 0);
  EXPECT_EQ(result["verdict"], "wrong-answer");
  EXPECT_LT(result["score"], 100);
  ASSERT_NO_FATAL_FAILURE(expect_fault(result["failures"], name));
  EXPECT_THAT(input_of(result["failures"][0]), testing::EndsWith("o \n9 2 3 11\n0 0 0 0\n"));
}

TEST_F(FuzzCommand, FindsTheOneNumberThatAProgramGetsWrongInATeachersExercise) {
  const std::string start =
      "#include <stdio.h>\nint main(void) { int a = 0, b = 0; scanf(\"%d %d\", &a, &b); ";
  desk.write("larger/input.spec", "a: int -10^6..10^6, b: int -10^6..10^6\n");
  desk.write("larger/solution.c", start + "printf(\"%d\\n\", a > b ? a : b); }\n");
  desk.write("main.c", start + "printf(\"%d\\n\", a > b || b == 73519 ? a : b); }\n");
  const json result =
      desk.json({"fuzz", "./larger", "main.c", "--cases", "10", "--seconds", "600", "--runs", "300"});
  ASSERT_EQ(result["verdict"], "wrong-answer");
  EXPECT_EQ(input_of(result["failures"][0]), "0 73519\n");
  EXPECT_LT(result["score"], 100);
}

TEST_F(FuzzCommand, FollowsBranchesToAWrongAnswerInArguments) {
  const json result = fuzz("chess_three_squares.c", 8000);
  EXPECT_EQ(result["verdict"], "wrong-answer");
  ASSERT_NO_FATAL_FAILURE(expect_fault(result["failures"], "chess_three_squares.c"));
  EXPECT_EQ(std::ranges::count(input_of(result["failures"][0]), '0'), 61);
}

TEST_F(FuzzCommand, FindsARowBufferTooShortForTwelve) {
  const json result = fuzz("checkers_short_row_buffer.c", 0);
  EXPECT_EQ(result["verdict"], "crash");
  ASSERT_NO_FATAL_FAILURE(expect_fault(result["failures"], "checkers_short_row_buffer.c"));
  EXPECT_THAT(input_of(result["failures"][0]), testing::StartsWith("12\n"));
}

TEST_F(FuzzCommand, TellsATowerOverflowOnce) {
  const json result = fuzz("diagonal6_tower_overflow.c", 100);
  EXPECT_EQ(result["verdict"], "crash");
  expect_fault(result["failures"], "diagonal6_tower_overflow.c");
  EXPECT_TRUE(result["advice"].empty());
}

TEST_F(FuzzCommand, AnUncheckedCoordinateIsOnlyAdvice) {
  const json result = fuzz("checkers_unchecked_coordinate.c", 200);
  EXPECT_EQ(result["verdict"], "accepted");
  expect_fault(result["advice"], "checkers_unchecked_coordinate.c");
}

TEST_F(FuzzCommand, MinimisesAMalformedFileThatAGlobalReadsUnderLandlock) {
  if (desk.gabarito({"check", "chess", desk.write("empty.c", ""), "--sandbox", "landlock"}).status == 3)
    GABARITO_SKIP("this kernel has no Landlock");
  const json result = fuzz("chess_trusting.cpp", 100, {"--sandbox", "landlock"});
  EXPECT_EQ(result["verdict"], "accepted");
  EXPECT_EQ(result["score"], 100);
  ASSERT_NO_FATAL_FAILURE(expect_fault(result["advice"], "chess_trusting.cpp"));
  EXPECT_LE(input_of(result["advice"][0]).size(), 2U);
}

TEST_F(FuzzCommand, ReportsNothingOnADefensiveProgram) {
  const json result = fuzz("checkers_defensive.c", 400);
  EXPECT_EQ(result["verdict"], "accepted");
  EXPECT_GT(result["cases"], 400);
  EXPECT_TRUE(result["failures"].empty());
  EXPECT_TRUE(result["advice"].empty());
}

TEST(FuzzCall, AnotherLanguageOrABadBudgetIsAWrongCall) {
  const Desk desk;
  const process::Captured other =
      desk.gabarito({"fuzz", "checkers", desk.write("damas.js", "console.log(1)\n")});
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.err, HasSubstr("this one is in JavaScript"));
  const process::Captured no_time = desk.gabarito({"fuzz", "checkers", "damas.js", "--seconds", "0"});
  EXPECT_EQ(no_time.status, 2);
  EXPECT_THAT(no_time.err, HasSubstr("seconds must be"));
}

TEST(FuzzCall, WithoutClangThePackagesAreNamed) {
  const Desk desk;
  const process::Captured said =
      desk.gabarito({"fuzz", "checkers", desk.write("damas.c", "int main(void) { return 0; }\n"), "--config",
                     desk.write("course.toml", "[languages.c]\nfuzz_compiler = \"no-such-clang\"\n")});
  EXPECT_EQ(said.status, 3);
  EXPECT_THAT(said.err, HasSubstr("clang-19 libclang-rt-19-dev"));
}

}  // namespace
}  // namespace gabarito::search::search_test
