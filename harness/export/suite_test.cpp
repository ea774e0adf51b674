#include <gmock/gmock.h>
#include <toml++/toml.h>

#include <filesystem>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/cli/settings.hpp"
#include "harness/export/guide.hpp"
#include "harness/judge/check.hpp"
#include "harness/judge/probe/input.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::export_::suite_test {
namespace {

using test_support::checkout;
using test_support::Desk;
using test_support::sample;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Suite& default_suite(const std::string& id) {
  static std::map<std::string, Suite> made;
  const Exercise& exercise = test_support::built_in(id);
  if (!made.contains(id)) made[id] = make_suite(exercise, default_settings(exercise.catalogue));
  return made[id];
}

/// Worked out again from the models, and not from the suite's own table.
std::vector<std::string> escaping(const std::string& id) {
  const Suite& made = default_suite(id);
  const Exercise& exercise = test_support::built_in(id);
  std::vector<std::string> ids;
  for (const WrongProgram& program : made.wrong_programs) {
    const auto fails = [&](const Entry& entry) {
      return exercise.models->output(*entry.test->input, program.readings, program.mistakes) !=
             entry.test->expected.text;
    };
    if (std::ranges::none_of(made.entries, fails)) ids.push_back(program.id);
  }
  return ids;
}

/// The stems of the files with that extension, in order.
std::vector<std::string> stems_in(const std::string& folder, const std::string& extension) {
  std::vector<std::string> stems;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() == extension) stems.push_back(file.path().stem());
  }
  std::ranges::sort(stems);
  return stems;
}

/// Whether a sample passes every case. It may take its input and lay out its answer in its own way.
bool passes_suite(const std::string& id, const std::string& name) {
  static const std::unique_ptr<sandbox::Workspace> workspace = cli::open_workspace({});
  const Exercise& exercise = test_support::built_in(id);
  Settings settings = default_settings(exercise.catalogue);
  settings.sanitize = false;
  const judge::Context context{exercise, settings, *workspace};
  judge::Subject subject(context,
                         judge::project_of(source::load_submission(sample(id + "/" + name)), context));
  if (!subject.program().build().succeeded()) throw std::runtime_error(name + " does not build");
  judge::probe_input(subject);
  return std::ranges::all_of(default_suite(id).entries, [&](const Entry& entry) {
    return subject.run(entry.test).verdict == Verdict::accepted;
  });
}

/// The samples whose fault is one of behaviour, or else the right ones.
std::vector<std::string> samples_of(const std::string& id, bool faulty) {
  std::vector<std::string> names;
  for (const auto& [name, node] : toml::parse_file(sample(id + "/expected.toml"))) {
    const toml::table& labels = *node.as_table();
    const std::string verdict = labels["verdict"].value_or("");
    const bool shows =
        verdict == "other-reading" || (labels.contains("rules") && verdict != "forbidden-construct");
    if (faulty ? shows : verdict == "accepted") names.emplace_back(name.str());
  }
  return names;
}

class ExportedSuite : public testing::TestWithParam<std::string> {};

TEST_P(ExportedSuite, CatchesEveryModelledMistakeThatChangesAnAnswer) {
  const Suite& made = default_suite(GetParam());
  EXPECT_EQ(escaping(GetParam()), GetParam() == "checkers" ? std::vector<std::string>{"only-zeros-end"}
                                                           : std::vector<std::string>{});
  EXPECT_EQ(count_caught(made), made.wrong_programs.size() - escaping(GetParam()).size());
}

TEST_P(ExportedSuite, HasAboutTwentyCasesAndMostAreShort) {
  const std::vector<Entry>& entries = default_suite(GetParam()).entries;
  EXPECT_THAT(entries.size(), testing::AllOf(testing::Ge(20U), testing::Le(24U)));
  const auto is_short = [](const Entry& entry) { return count_lines(entry.test->input->spell(0)) <= 60; };
  EXPECT_GE(std::ranges::count_if(entries, is_short), 13);
}

TEST_P(ExportedSuite, GivesEachRuleACaseThatCatchesAMistakeAgainstIt) {
  const Suite& made = default_suite(GetParam());
  std::set<std::string> broken;
  std::set<std::string> shown;
  for (std::size_t index = 0; index < made.wrong_programs.size(); ++index) {
    broken.insert(made.wrong_programs[index].rule);
    for (const Entry& entry : made.entries) {
      if (entry.catches[index] && entry.rule == made.wrong_programs[index].rule) shown.insert(entry.rule);
    }
  }
  EXPECT_EQ(shown, broken);
}

TEST_P(ExportedSuite, PassesTheReference) {
  const Desk desk;
  ASSERT_EQ(desk.shell("g++ -std=c++20 -o right " +
                       process::shell_line({checkout("reference/" + GetParam())}) + "/*.cpp")
                .status,
            0);
  const Exercise& exercise = test_support::built_in(GetParam());
  const Settings settings = default_settings(exercise.catalogue);
  const Phrasebook say("en", exercise.messages);
  const ExportContext context{exercise, settings, say, {}};
  const auto cases = case_files_of(default_suite(GetParam()), context);
  process::write_files(desk.path(), targets().front().write(cases, context));
  const std::vector<std::string> stems = stems_in(desk.path(), ".in");
  EXPECT_EQ(stems.size(), cases.size());
  for (const std::string& stem : stems)
    EXPECT_EQ(desk.shell("./right < " + stem + ".in").out, desk.read(stem + ".out")) << stem;
}

TEST_P(ExportedSuite, FailsTheFaultySamplesInC) {
  std::vector<std::string> names = samples_of(GetParam(), true);
  std::erase_if(names, [](const std::string& name) { return !name.ends_with(".c"); });
  EXPECT_THAT(names, testing::Not(IsEmpty()));
  for (const std::string& name : names) EXPECT_FALSE(passes_suite(GetParam(), name)) << name;
}

TEST_P(ExportedSuite, TellsAllFaultySamplesFromAllRightOnes) {
  if (std::getenv("GABARITO_THOROUGH") == nullptr)
    GABARITO_SKIP("every sample on the exported suite: set GABARITO_THOROUGH=1");
  // Their mistakes have no model, so nothing is promised for them.
  const std::set<std::string> may_escape{"stops_when_a_side_is_gone.cpp", "equal_rows_counted_once.py"};
  const toml::table labels = toml::parse_file(sample(GetParam() + "/expected.toml"));
  for (const bool faulty : {true, false}) {
    const std::vector<std::string> names = samples_of(GetParam(), faulty);
    for (const std::string& name : names) {
      const bool passes = passes_suite(GetParam(), name);
      if (passes && faulty) std::printf("%s escapes\n", name.c_str());
      // Other judges do not imitate a Windows console.
      const bool must_fail = faulty || labels[name]["needs_console"].value_or(false);
      EXPECT_TRUE(passes != must_fail || may_escape.contains(name)) << name;
    }
    std::printf("%s: %zu %s samples\n", GetParam().c_str(), names.size(), faulty ? "faulty" : "right");
  }
}

INSTANTIATE_TEST_SUITE_P(Export, ExportedSuite, testing::Values("checkers", "diagonal6", "chess"),
                         [](const auto& named) { return named.param; });

TEST(Export, VplCarriesBoardsWholeAndOnlyInThePortableForm) {
  const Desk desk;
  ASSERT_EQ(desk.gabarito({"export", "damas", "--to", "vpl", "--out", "v", "--enforce", "C2,C10", "--reading",
                           "origin=1", "--seed", "5"})
                .status,
            0);
  const std::string cases = desk.read("v/vpl_evaluate.cases");
  EXPECT_THAT(cases,
              testing::StartsWith("case=01 C1: Read the size, the board and the moves. (seed 5)\ninput="));
  EXPECT_THAT(cases,
              testing::AllOf(HasSubstr(" C2: "), HasSubstr(" C10: "), testing::Not(HasSubstr("\n\n"))));
  const std::vector<std::string> blocks = text::split(text::replace_all(cases, "\ncase=", "\n\f"), '\f');
  EXPECT_GE(blocks.size(), 20U);
  for (const std::string& block : blocks) {
    const std::size_t start = block.find("\ninput=") + 7;
    const std::size_t end = block.find("output=*\"");
    const std::string input = desk.write("case", block.substr(start, end - start));
    EXPECT_LE(count_lines(desk.read(input)), 1500U);
    const process::Captured solved = desk.gabarito({"solve", "checkers", input, "--reading", "origin=1"});
    EXPECT_EQ(block.substr(end), "output=*\"" + std::string(text::trim_end(solved.out)) + "\"\n");
  }
  EXPECT_THAT(desk.read("v/suite.md"), testing::AllOf(HasSubstr("`only-zeros-end` changes no answer"),
                                                      HasSubstr("`fixed-move-array`, in 3 of its 16")));
  EXPECT_THAT(desk.read("v/suite.md"),
              testing::AllOf(HasSubstr(R"("Maximum execution time" to 8 minutes)"),
                             HasSubstr("compares stderr too"), testing::Not(HasSubstr("Files to keep"))));
}

TEST(Export, VplGetsABinaryDealAsAFile) {
  const Desk desk;
  const process::Captured said =
      desk.gabarito({"export", "diagonal6", "--to", "vpl", "--input", "raw", "--out", "v"});
  ASSERT_EQ(said.status, 0);
  for (const std::string& told : {said.err, desk.read("v/suite.md")})
    EXPECT_THAT(told, testing::ContainsRegex(
                          R"(01_D1.d6a to 20_.*tick each of them under "Files to keep when running")"));
  const std::string cases = desk.read("v/vpl_evaluate.cases");
  EXPECT_THAT(cases, HasSubstr("\nprogram arguments=01_D1.d6a\noutput=*\"Vencedores:\n"));
  EXPECT_THAT(cases, testing::Not(HasSubstr("input=")));
  EXPECT_LT(desk.read("v/01_D1.d6a").front(), ' ');
}

TEST(Export, FilesCanNameTheDealOnStdinAndFollowTheCourseFile) {
  const Desk desk;
  desk.write("course.toml", "[diagonal6]\ninput = \"asked\"\nreadings.diagonal = \"rising\"\n");
  const process::Captured said =
      desk.gabarito({"export", "diagonal6", "--config", "course.toml", "--out", "f"});
  ASSERT_EQ(said.status, 0) << said.err;
  const std::vector<std::string> stems = stems_in(desk.path("f"), ".d6a");
  EXPECT_EQ(stems.size(), 20U);
  for (const std::string& stem : stems) {
    EXPECT_EQ(desk.read("f/" + stem + ".in"), stem + ".d6a\n");
    EXPECT_EQ(desk.gabarito({"solve", "diagonal6", "f/" + stem + ".d6a", "--reading", "diagonal=rising"}).out,
              desk.read("f/" + stem + ".out"));
  }
  EXPECT_THAT(desk.read("f/suite.md"), testing::ContainsRegex("`diagonal=falling`[^\n]*1/1"));
}

TEST(Export, BocaPairsInputsAndAnswersByNameInTheChosenLanguage) {
  const Desk desk;
  ASSERT_EQ(desk.gabarito({"export", "chess", "--to", "boca", "--lang", "pt", "--out", "b"}).status, 0);
  EXPECT_EQ(stems_in(desk.path("b/input"), "").size(), 20U);
  EXPECT_EQ(stems_in(desk.path("b/input"), ""), stems_in(desk.path("b/output"), ""));
  EXPECT_EQ(desk.gabarito({"solve", "chess", "b/input/01_X1"}).out, desk.read("b/output/01_X1"));
  EXPECT_THAT(text::split(desk.read("b/description/problem.info"), '\n'),
              ElementsAre("basename=chess", testing::StartsWith("fullname="), "descfile=chess.txt"));
  EXPECT_THAT(desk.read("b/description/chess.txt"), HasSubstr("não imprima mensagens como"));
  EXPECT_THAT(desk.read("b/suite.md"), HasSubstr("X4 é sobre o código-fonte"));
}

TEST(Export, RepeatsItselfButNeverWritesOverAnythingElse) {
  const Desk desk;
  ASSERT_EQ(desk.gabarito({"export", "chess", "--out", "f"}).status, 0);
  EXPECT_EQ(desk.gabarito({"export", "chess", "--out", "f"}).status, 0);
  const std::string before = desk.shell("cat f/*").out;
  const process::Captured other = desk.gabarito({"export", "chess", "--out", "f", "--seed", "2"});
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.err, HasSubstr("f/suite.md exists"));
  EXPECT_EQ(desk.shell("cat f/*").out, before);
  ASSERT_EQ(desk.gabarito({"export", "chess", "--out", "g", "--seed", "2"}).status, 0);
  EXPECT_NE(desk.shell("cat g/*.in").out, desk.shell("cat f/*.in").out);
}

TEST(Export, SaysWhatIsWrongWithACall) {
  const Desk desk;
  desk.write("file", "");
  const std::vector<std::pair<process::Command, std::string>> calls{
      {{"export", "chess"}, "add --out DIR"},
      {{"export", "chess", "--out", "o", "--to", "vlp"}, "files, vpl, boca"},
      {{"export", "chess", "--out", "o", "--input", "source"}, "Choose --input from: stdin:lines"},
      {{"export", "diagonal6", "--out", "o", "--to", "vpl", "--input", "stdin:raw"}, "argv:raw"},
      {{"export", "checkers", "--out", "o", "--reading", "any"}, "--reading axes=row-col"},
      {{"export", "chess", "--out", "file/o"}, "cannot write to file/o"}};
  for (const auto& [call, complaint] : calls) {
    const process::Captured said = desk.gabarito(call);
    EXPECT_EQ(said.status, 2) << complaint;
    EXPECT_THAT(said.err, HasSubstr(complaint));
  }
  EXPECT_FALSE(std::filesystem::exists(desk.path("o")));
}

}  // namespace
}  // namespace gabarito::export_::suite_test
