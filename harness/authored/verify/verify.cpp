#include <algorithm>

#include "harness/authored/cases/checker.hpp"
#include "harness/authored/draft/draft.hpp"
#include "harness/authored/verify/parts.hpp"
#include "harness/execute/parse.hpp"
#include "harness/judge/run/cases.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"
#include "harness/syntax/modules.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace verifying {

std::string Verification::path_of_source(const std::string& file) const {
  const std::string& script = folder().solution.path;
  return folder().path_of(process::extension(script).empty() ? script + "/" + file : script);
}

Failure& Verification::add(std::string check, Weight weight, Message sentence) {
  return findings.emplace_back(Finding{std::move(check), weight, std::move(sentence)}).detail;
}

std::vector<CasePtr> cases_of(const Verification& job, const judge::CaseStream& stream) {
  std::vector<CasePtr> cases(stream.settings.cases.value_or(default_cases));
  process::Stage stage("answers", cases.size());
  // The first in order is thrown, which is the smallest, whichever worker met one first.
  std::vector<std::exception_ptr> faults(cases.size());
  process::for_each_index(cases.size(), job.context.jobs, [&](std::size_t index, std::size_t) {
    try {
      cases[index] = stream.at(index);
    } catch (const ExerciseFault&) {
      faults[index] = std::current_exception();
    }
    stage.advance();
    return !faults[index];
  });
  for (const std::exception_ptr& fault : faults) {
    if (fault) std::rethrow_exception(fault);
  }
  return cases;
}

std::string line_of(std::string_view source, int line) {
  const std::vector<std::string> lines = text::split(source, '\n');
  const auto index = static_cast<std::size_t>(line - 1);
  return index < lines.size() ? std::string(text::trim(lines[index])) : "";
}

namespace {

/// A breakdown of one of the folder's programs is a finding of the check that met it.
template <class Check>
bool survives(Verification& job, const std::string& name, Check check) {
  try {
    check();
    return true;
  } catch (const ExerciseFault& fault) {
    const auto& arguments = fault.message().arguments;
    const auto input = arguments.find("whole_input");
    if (input != arguments.end() && !try_solution_on(job, input->second)) return false;
    const auto where = arguments.find("where");
    for (const ExampleFile* example : job.folder().tests()) {
      if (where == arguments.end() || where->second != job.folder().path_of(example->path)) continue;
      report_example(job, *example, fault.message());
      return false;
    }
    Failure& detail = job.add(
        name, Weight::fault,
        {"verify.breaks-down", {{"path", where == arguments.end() ? job.folder().path : where->second}}});
    detail.account.push_back(fault.message());
    if (input != arguments.end()) detail.example = Example{input->second};
    return false;
  }
}

void gather_cases(Verification& job) {
  const Settings& settings = job.context.settings;
  const judge::CaseStream stream{job.exercise(), settings, settings.readings};
  std::set<std::string> seen;
  for (CasePtr& test : cases_of(job, stream)) {
    if (test && seen.insert(text::quick_digest({test->input->spell(0)})).second)
      job.cases.push_back(std::move(test));
  }
  process::Stage stage("solution", 2 * job.cases.size());
  for (const CasePtr& test : job.cases) {
    if (!try_solution_on(job, test->input->spell(0))) return;
    stage.advance();
  }
  const Reference& reference = reference_of(job.exercise());
  for (const CasePtr& test : job.cases) {
    reference.trust().hold_solution(reference.findings().key, {test->input->spell(0), test->expected.text},
                                    false);
    stage.advance();
  }
  job.add("solution", Weight::passed,
          counted(job.solution().built().has_sanitizers() ? "verify.solution-sanitized" : "verify.solution",
                  job.cases.size()));
}

void try_source(Verification& job) {
  const toolchain::Project& project = job.solution().project();
  std::vector<syntax::Tree> files;
  try {
    if (execute::has_parser(project.language)) files = execute::parse(job.programs.workspace(), project);
  } catch (const toolchain::Unclear& refusal) {
    job.add("lines", Weight::warning, refusal.reason);
    return;
  }
  SourceLines aside;
  for (const syntax::Tree& file : files) {
    if (!job.programs.frame().language.empty()) aside[file.path] = syntax::lines_left_aside(file);
  }
  try_mutants(job, files, find_unreached(job, files, aside));
}

void try_programs(Verification& job) {
  const bool has_answers = survives(job, "solution", [&] {
    if (try_bounds(job)) gather_cases(job);
  });
  if (!has_answers || !is_fit(job.findings)) return;
  try_examples(job);
  if (!survives(job, "answers", [&] { try_answers(job); })) return;
  show_values(job);
  try_exceptions(job);
  try_leaks(job);
  if (!survives(job, "rules", [&] { show_rules(job); })) return;
  if (survives(job, "programs", [&] { try_other_programs(job); }))
    survives(job, "mutants", [&] { try_source(job); });
}

/// A draft's guess stands until the teacher deletes its comment.
void try_guesses(Verification& job) {
  std::vector<Message> guesses;
  for (int number = 0; const std::string& line : text::split(job.folder().spec.value_or(""), '\n')) {
    ++number;
    if (!is_guess(line)) continue;
    guesses.push_back({"verify.at-line",
                       {{"path", job.folder().path_of(job.folder().spec_name())},
                        {"line", std::to_string(number)},
                        {"source", std::string(text::trim(line))}}});
  }
  if (!guesses.empty())
    job.add("draft", Weight::fault, counted("verify.guesses", guesses.size())).account = guesses;
}

}  // namespace
}  // namespace verifying

bool is_fit(const Findings& findings) {
  return std::ranges::count(findings, Finding::Weight::fault, &Finding::weight) == 0;
}

Findings verify_programs(const FolderPrograms& programs, const judge::Context& context) {
  verifying::Verification job{programs, context};
  verifying::survives(job, "programs", [&] { verifying::try_other_programs(job); });
  return job.findings;
}

Findings verify_folder(const FolderPrograms& programs, const judge::Context& context) {
  verifying::Verification job{programs, context};
  verifying::try_programs(job);
  verifying::try_guesses(job);
  return job.findings;
}

}  // namespace gabarito::authored
