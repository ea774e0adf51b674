// Every sample of corpus/submissions gets the verdict that its expected.toml gives.
#include <gmock/gmock.h>
#include <toml++/toml.h>

#include <filesystem>

#include "engine/checkers/read.hpp"
#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/cli/settings.hpp"
#include "harness/explain/explain.hpp"
#include "harness/judge/check.hpp"
#include "harness/judge/probe/input.hpp"
#include "harness/judge/run/cases.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge::corpus_test {
namespace {

using test_support::sample;

struct Sample {
  std::string exercise;
  std::string name;
  std::string verdict;
  std::string input;
  /// The rules that it breaks, and the mistakes that must be named: no more and no fewer.
  std::set<std::string> rules;
  std::set<std::string> mistakes;
  /// Its fault cannot show with 4 pieces and 8 moves.
  bool needs_more = false;
  /// It is right only where fflush(stdin) drops the rest of the line.
  bool needs_console = false;
  std::optional<int> score{};
  /// Of its first failure, where that is pinned.
  std::optional<int> line{};
  std::string says{};

  std::string path() const { return sample(exercise + "/" + name); }
};

std::set<std::string> words_of(toml::node_view<const toml::node> list) {
  std::set<std::string> words;
  for (std::size_t index = 0; list[index]; ++index) words.insert(list[index].value_or(""));
  return words;
}

std::vector<Sample> load_samples() {
  std::vector<Sample> samples;
  for (const std::string exercise : {"checkers", "diagonal6", "chess"}) {
    for (const auto& [name, node] : toml::parse_file(sample(exercise + "/expected.toml"))) {
      const toml::table& entry = *node.as_table();
      samples.push_back({exercise, std::string(name.str()), entry["verdict"].value_or(""),
                         entry["input"].value_or(""), words_of(entry["rules"]), words_of(entry["mistakes"]),
                         entry["needs_more"].value_or(false), entry["needs_console"].value_or(false),
                         entry["score"].value<int>(), entry["line"].value<int>(),
                         entry["says"].value_or("")});
    }
  }
  return samples;
}

/// Under sanitizers it is our code that is on trial, and a share of the samples reaches all of it.
std::vector<Sample> samples_to_run() {
  std::vector<Sample> samples = load_samples();
  std::size_t index = 0;
  if (GABARITO_SANITIZED) std::erase_if(samples, [&](const Sample&) { return index++ % 7 != 0; });
  return samples;
}

/// Those that get as far as running.
std::vector<Sample> runnable_samples() {
  std::vector<Sample> samples = samples_to_run();
  std::erase_if(samples, [](const Sample& one) {
    return one.verdict == "compile-error" || one.verdict == "unchecked";
  });
  return samples;
}

class Corpus : public testing::TestWithParam<Sample> {
 protected:
  /// The saved input and the report's own commands show the failure without us.
  void expect_repeats_by_hand(const nlohmann::json& failure, const nlohmann::json& files) {
    EXPECT_EQ(desk.read(failure["saved_input"]),
              text::from_base64(failure["input_base64"].get<std::string>()));
    if (failure["verdict"] != "wrong-answer" && failure["verdict"] != "crash") return;
    const process::Captured said =
        desk.shell("PATH=/usr/bin:/bin:$PATH; " + text::join(failure["commands"], " >&2 && "));
    if (failure["verdict"] == "crash") {
      EXPECT_NE(said.status, 0);
      EXPECT_TRUE(std::any_of(files.begin(), files.end(), [&](const std::string& file) {
        return said.err.find(process::base_name(file)) != std::string::npos;
      })) << said.err;
    } else if (!GetParam().name.ends_with(".go") && !GetParam().name.ends_with(".pas")) {
      // Those two print in an order that changes, or with the compiler's banner before it.
      const std::string printed = nlohmann::json::parse(
          nlohmann::json(said.out).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
      EXPECT_THAT(printed, testing::EndsWith(failure["actual"].get<std::string>())) << said.err;
    }
  }

  static void expect_small(const nlohmann::json& failure) {
    const checkers::Game game =
        checkers::read(text::from_base64(failure["input_base64"].get<std::string>())).value();
    EXPECT_LE(game.board.occupied().size(), 4U);
    EXPECT_LE(game.moves.size(), 8U);
  }

  test_support::Desk desk;
};

TEST_P(Corpus, GetsItsVerdict) {
  const Sample& expected = GetParam();
  // A case of a board in the source costs a compilation, and the first few are the most telling.
  const std::string cases = expected.input == "source" ? "6" : expected.exercise == "chess" ? "30" : "100";
  const std::string reveal = expected.line ? "line" : "case";
  const process::Captured said = desk.gabarito({"check", expected.exercise, expected.path(), "--format",
                                                "json", "--jobs", "1", "--cases", cases, "--reveal", reveal});
  if (said.status == 3 && said.err.find("apt install") != std::string::npos)
    GABARITO_SKIP(text::trim(said.err));
  ASSERT_THAT(said.err, testing::IsEmpty());
  const nlohmann::json result = nlohmann::json::parse(said.out);
  ASSERT_EQ(result["verdict"], expected.verdict) << said.out;
  EXPECT_EQ(said.status, expected.verdict == "accepted" ? 0 : 1);
  EXPECT_EQ(result["score"] == 100, expected.verdict == "accepted");
  EXPECT_TRUE(expected.input.empty() || result["input"] == expected.input) << result["input"];

  std::set<std::string> broken;
  for (const auto& [rule, status] : result["rules"].items()) {
    if (status == "failed") broken.insert(rule);
  }
  EXPECT_EQ(broken, expected.rules);
  if (expected.score) {
    EXPECT_EQ(result["score"], *expected.score);
  } else {
    for (const nlohmann::json& deduction : result["deductions"])
      EXPECT_NE(deduction["reason"], "hidden") << deduction;
  }
  std::set<std::string> named;
  for (const nlohmann::json& failure : result["failures"]) {
    if (!failure["mistake"].is_null()) named.insert(failure["mistake"].get<std::string>());
    if (failure["input_base64"].is_null()) continue;
    expect_repeats_by_hand(failure, result["judged_files"]);
    if (expected.exercise == "checkers" && !expected.needs_more) expect_small(failure);
  }
  EXPECT_EQ(named, expected.mistakes);
  if (!expected.line) return;
  EXPECT_EQ(result["failures"][0]["line"], *expected.line);
  EXPECT_THAT(result["failures"][0]["message"].get<std::string>(), testing::HasSubstr(expected.says));
}

class CorpusSeeds : public Corpus {};

TEST_P(CorpusSeeds, ShowsTheSameInTheFirstHundredCasesOfEverySeed) {
  if (std::getenv("GABARITO_THOROUGH") == nullptr)
    GABARITO_SKIP("the samples on more seeds: set GABARITO_THOROUGH=1");
  const Sample& expected = GetParam();
  const bool is_right = expected.verdict == "accepted" || expected.verdict == "forbidden-construct";
  const Exercise& exercise = test_support::built_in(expected.exercise);
  Settings settings = default_settings(exercise.catalogue);
  settings.sanitize = expected.verdict == "crash";
  const auto workspace = cli::open_workspace({});
  const judge::Context context{exercise, settings, *workspace, 1, explain::for_student};
  const source::Submission submission = source::load_submission(expected.path());
  judge::Subject subject(
      context, toolchain::make_project(submission, judge::prepare(submission, context).candidates.front(),
                                       {.doubtful_habits = expected.needs_console}));
  judge::probe_input(subject);
  // A right program is wrong on no case, so it cannot stop early. One that starts slowly gets fewer.
  const std::uint64_t seeds = !is_right || subject.is_warm() ? 20 : 1;
  const std::size_t cases =
      subject.is_warm() || !is_right ? std::min<std::size_t>(100, judge::case_count(subject)) : 13;
  for (settings.seed = 2; settings.seed < 2 + seeds; ++settings.seed) {
    const judge::CaseStream stream{exercise, settings, settings.readings};
    const judge::RunOptions options{.sanitized = subject.program().has_sanitizers(),
                                    .hurried = expected.verdict == "time-limit"};
    std::size_t passed = 0;
    while (passed < cases && subject.run(stream.at(passed), options).verdict == Verdict::accepted) ++passed;
    EXPECT_EQ(passed == cases, is_right) << "seed " << settings.seed << ", case " << passed + 1;
  }
}

std::string test_name(const testing::TestParamInfo<Sample>& named) {
  std::string name = named.param.exercise + "_" + named.param.name;
  std::ranges::replace_if(name, [](char c) { return !text::is_letter(c) && !text::is_digit(c); }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Samples, Corpus, testing::ValuesIn(samples_to_run()), test_name);
INSTANTIATE_TEST_SUITE_P(Samples, CorpusSeeds, testing::ValuesIn(runnable_samples()), test_name);

TEST(CorpusList, NamesEverySample) {
  std::set<std::string> listed;
  std::set<std::string> found;
  for (const Sample& entry : load_samples()) listed.insert(entry.path());
  for (const Exercise& exercise : test_support::built_ins()) {
    for (const auto& entry : std::filesystem::directory_iterator(sample(exercise.catalogue.id)))
      found.insert(entry.path());
    found.erase(sample(exercise.catalogue.id + "/expected.toml"));
  }
  EXPECT_EQ(listed, found);
}

TEST(CorpusList, EachModelSolutionIsAcceptedLikeAnySubmission) {
  const test_support::Desk desk;
  for (const Exercise& exercise : test_support::built_ins()) {
    const std::string& id = exercise.catalogue.id;
    const nlohmann::json result = desk.json(
        {"check", id, test_support::checkout("reference/" + id), "--output", "exact", "--cases", "100"});
    EXPECT_EQ(result["verdict"], "accepted") << result;
    for (const nlohmann::json& status : result["rules"]) EXPECT_EQ(status, "passed") << result;
  }
}

}  // namespace
}  // namespace gabarito::judge::corpus_test
