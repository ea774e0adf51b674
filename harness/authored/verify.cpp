#include <algorithm>

#include "harness/authored/checker.hpp"
#include "harness/authored/draft.hpp"
#include "harness/authored/verify_parts.hpp"
#include "harness/execute/lex.hpp"
#include "harness/pipeline/run.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace verifying {

std::string Bench::path_of_source(const std::string& file) const {
  const std::string& script = folder().solution.path;
  return folder().path_of(process::extension(script).empty() ? script + "/" + file : script);
}

Failure& Bench::add(std::string check, Weight weight, Message sentence) {
  return findings.emplace_back(Finding{std::move(check), weight, std::move(sentence)}).detail;
}

std::string line_of(std::string_view source, int line) {
  const std::vector<std::string> lines = text::split(source, '\n');
  const auto index = static_cast<std::size_t>(line - 1);
  return index < lines.size() ? std::string(text::trim(lines[index])) : "";
}

namespace {

/// A breakdown of one of the folder's programs is a finding of the check that met it.
template <class Check>
bool survives(Bench& bench, const std::string& name, Check check) {
  try {
    check();
    return true;
  } catch (const ExerciseFault& fault) {
    const auto& arguments = fault.message().arguments;
    const auto input = arguments.find("whole_input");
    if (input != arguments.end() && !try_solution_on(bench, input->second)) return false;
    const auto where = arguments.find("where");
    for (const ExampleFile* example : bench.folder().tests()) {
      if (where == arguments.end() || where->second != bench.folder().path_of(example->path)) continue;
      report_example(bench, *example, fault.message());
      return false;
    }
    Failure& detail = bench.add(
        name, Weight::fault,
        {"verify.breaks-down", {{"path", where == arguments.end() ? bench.folder().path : where->second}}});
    detail.account.push_back(fault.message());
    if (input != arguments.end()) detail.example = Example{input->second};
    return false;
  }
}

void gather_cases(Bench& bench) {
  const Settings& settings = bench.context.settings;
  const pipeline::CaseStream stream{bench.exercise(), settings, settings.readings};
  const std::size_t count = settings.cases.value_or(default_cases);
  std::set<std::string> seen;
  for (std::size_t index = 0; index < count; ++index) {
    CasePtr test = stream.at(index);
    if (test && seen.insert(test->input->spell(0)).second) bench.cases.push_back(std::move(test));
    if (bench.context.progress) bench.context.progress(index + 1, count);
  }
  for (const CasePtr& test : bench.cases) {
    if (!try_solution_on(bench, test->input->spell(0))) return;
  }
  const Study& study = study_of(bench.exercise());
  for (const CasePtr& test : bench.cases)
    study.trust().hold_solution(study.findings().key, {test->input->spell(0), test->expected.text}, false);
  bench.add(
      "solution", Weight::passed,
      counted(bench.solution().built().has_sanitizers() ? "verify.solution-sanitized" : "verify.solution",
              bench.cases.size()));
}

void try_source(Bench& bench) {
  const std::vector<source::LexedFile> files =
      execute::lex(bench.workshop.workspace(), bench.solution().project());
  try_mutants(bench, files, find_unreached(bench, files));
}

void try_programs(Bench& bench) {
  const bool has_answers = survives(bench, "solution", [&] {
    if (try_bounds(bench)) gather_cases(bench);
  });
  if (!has_answers || !is_fit(bench.findings)) return;
  try_examples(bench);
  if (!survives(bench, "answers", [&] { try_answers(bench); })) return;
  show_values(bench);
  if (!survives(bench, "rules", [&] { show_rules(bench); })) return;
  if (survives(bench, "programs", [&] { try_other_programs(bench); }))
    survives(bench, "mutants", [&] { try_source(bench); });
}

/// A draft's guess stands until the teacher deletes its comment.
void try_guesses(Bench& bench) {
  std::vector<Message> guesses;
  for (int number = 0; const std::string& line : text::split(bench.folder().spec.value_or(""), '\n')) {
    ++number;
    if (!is_guess(line)) continue;
    guesses.push_back({"verify.at-line",
                       {{"path", bench.folder().path_of("input.spec")},
                        {"line", std::to_string(number)},
                        {"source", std::string(text::trim(line))}}});
  }
  if (!guesses.empty())
    bench.add("draft", Weight::fault, counted("verify.guesses", guesses.size())).account = guesses;
}

}  // namespace
}  // namespace verifying

bool is_fit(const Findings& findings) {
  return std::ranges::count(findings, Finding::Weight::fault, &Finding::weight) == 0;
}

Findings verify_folder(const Workshop& workshop, const pipeline::Context& context) {
  verifying::Bench bench{workshop, context};
  verifying::try_programs(bench);
  verifying::try_guesses(bench);
  return bench.findings;
}

}  // namespace gabarito::authored
