// Whether the solution stands every legal input, and agrees with the examples.

#include <ranges>
#include "harness/authored/calls/transcript.hpp"
#include "harness/authored/verify/parts.hpp"
#include "harness/execute/health.hpp"
#include "harness/process/progress.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::authored::verifying {
namespace {

constexpr std::size_t small_bound_cases = 150;
constexpr std::size_t largest_bound_cases = 6;
constexpr std::size_t most_shrinking_runs = 600;
/// A run that reaches a limit takes seconds.
constexpr int most_slow_runs = 2;
constexpr std::size_t most_examples_shown = 3;

sandbox::Run watched_run(const Verification& job, const std::string& input, bool cold) {
  constexpr execute::Yardstick roomy{.output_bytes = std::size_t{2} << 20};
  return job.solution().run(on_stdin(input), {.sanitized = true, .cold = cold, .yardstick = roomy});
}

bool breaks_down(const Verification& job, const sandbox::Run& run) {
  const toolchain::Project& project = job.solution().project();
  if (run.ending != sandbox::Ending::exited) return true;
  if (const auto finding = toolchain::read_sanitizer_report(run.err, project.code))
    return finding->spot.line > 0 ||
           execute::sanitizers_are_sound(job.programs.workspace(), project.language);
  return run.code != 0 && run.code != status_rejects && !project.any_exit_status;
}

bool is_slow(const sandbox::Run& run) { return !run.ended_itself() || run.filled_stack; }

/// Null where the description alone does not tell which inputs are legal, and no validator does either.
const description::Description* trusted_description(const Verification& job) {
  const auto& described = job.programs.description();
  return described && (!job.folder().generator || job.folder().validator) ? &*described : nullptr;
}

/// The simplest input on which it still breaks down. The exercise's own shrinking needs answers.
std::string simplest(const Verification& job, std::string input, int slow_runs) {
  const description::Description* described = trusted_description(job);
  if (described == nullptr) return input;
  const input::Parsed<description::Case> read = described->read(input);
  if (!read) return input;
  description::Case failing = *read;
  std::set<std::string> tried;
  for (bool progressed = true; std::exchange(progressed, false);) {
    for (const auto& step : described->shrinks(failing)) {
      if (tried.size() == most_shrinking_runs || slow_runs > most_slow_runs) return failing.text;
      std::optional<description::Case> simpler = step();
      if (!simpler || !tried.insert(simpler->text).second || !job.programs.validates(simpler->text)) continue;
      const sandbox::Run run = watched_run(job, simpler->text, false);
      slow_runs += is_slow(run) ? 1 : 0;
      if (!breaks_down(job, run)) continue;
      failing = std::move(*simpler);
      progressed = true;
      break;
    }
  }
  return failing.text;
}

void report_breakdown(Verification& job, const std::string& input, const sandbox::Run& run) {
  const toolchain::Project& project = job.solution().project();
  const auto finding = toolchain::read_sanitizer_report(run.err, project.code);
  const toolchain::Spot spot =
      finding ? finding->spot : toolchain::read_stack_trace(run.err, project.language, project.code);
  Failure& detail = job.add("solution", Weight::fault, {"verify.solution-breaks"});
  Message ending = ending_of(run);
  if (finding) {
    ending = {"finding." + finding->kind};
  } else {
    ending.key = "verify.ending" + ending.key.substr(ending.key.rfind('.'));
  }
  detail.account.push_back(ending);
  if (spot.line > 0) {
    detail.file = job.path_of_source(spot.file);
    detail.line = spot.line;
    detail.account.push_back({"verify.at-line",
                              {{"path", detail.file},
                               {"line", std::to_string(spot.line)},
                               {"source", line_of(project.file(spot.file).content, spot.line)}}});
  }
  detail.account.push_back({"verify.mend-or-narrow"});
  detail.example = Example{input};
}

}  // namespace

bool try_solution_on(Verification& job, const std::string& input) {
  if (!breaks_down(job, watched_run(job, input, false)) || job.programs.is_disputed(input)) return true;
  sandbox::Run run = watched_run(job, input, true);
  if (!breaks_down(job, run)) return true;
  // Sanitizers slow a program down and enlarge its frames, so a limit counts only without them.
  if (is_slow(run) && job.solution().built().has_sanitizers() &&
      !is_slow(job.solution().run(on_stdin(input), {.cold = true})))
    return true;
  std::string shown = simplest(job, input, is_slow(run) ? 1 : 0);
  if (shown != input) {
    sandbox::Run again = watched_run(job, shown, true);
    if (breaks_down(job, again)) {
      run = std::move(again);
    } else {
      shown = input;
    }
  }
  report_breakdown(job, shown, run);
  return false;
}

bool try_bounds(Verification& job) {
  const description::Description* described = trusted_description(job);
  if (described == nullptr) return true;
  const std::uint64_t seed = job.context.settings.seed;
  process::Stage stage("bounds", small_bound_cases + largest_bound_cases);
  for (std::size_t index = 0; index < small_bound_cases + largest_bound_cases; ++index) {
    const std::string input =
        (index < small_bound_cases ? described->generate(seed, index)
                                   : described->largest(seed, index - small_bound_cases))
            .text;
    if (job.programs.validates(input) && !try_solution_on(job, input)) return false;
    stage.advance();
  }
  return true;
}

void try_exceptions(Verification& job) {
  static const text::Pattern accident(
      R"(\A(?:(?:Index|Key|Type|Attribute|Name|UnboundLocal|ZeroDivision|Recursion|StackOverflow)Error|(?:NullPointer|\w+IndexOutOfBounds|Arithmetic|ClassCast)Exception)\z)");
  const toolchain::Project& project = job.solution().project();
  std::string source;
  for (const std::string& path : project.written_files()) source += project.file(path).content;
  std::set<std::string> told;
  for (const CasePtr& test : job.folder().has_calls ? job.cases : std::vector<CasePtr>()) {
    for (const std::string& line : text::split(test->expected.text, '\n')) {
      const calls::Record record =
          line.find("raises") == std::string::npos ? calls::Record() : calls::read_record(line);
      if (record.raised.empty() || !accident.is_in(record.raised[0]) ||
          source.find(record.raised[0]) != std::string::npos || !told.insert(record.function).second)
        continue;
      job.add("solution", Weight::warning,
              {"verify.raises", {{"function", record.function}, {"name", record.raised[0]}}})
          .example = Example{test->input->spell(0)};
    }
  }
}

void try_leaks(Verification& job) {
  constexpr std::size_t most_cases = 100;
  if (job.folder().leaks != Leaks::charge || !job.solution().built().has_sanitizers()) return;
  for (const CasePtr& test : job.cases | std::views::take(most_cases)) {
    if (job.programs.frees_all(test->input->spell(0))) continue;
    job.add("solution", Weight::fault, {"verify.solution-leaks"}).example = Example{test->input->spell(0)};
    return;
  }
}

void report_example(Verification& job, const ExampleFile& example, const Message& fault) {
  const std::string path = job.folder().path_of(example.path);
  const auto input = fault.arguments.find("whole_input");
  const bool was_answered = input != fault.arguments.end() && example.output;
  Failure& detail =
      job.add("examples", Weight::fault,
              {was_answered ? "verify.example-differs" : "verify.example-refused", {{"path", path}}});
  detail.example = Example{example.input};
  if (!was_answered) return;
  detail.example =
      Example{input->second, *example.output, job.programs.solve(input->second).value_or(Solved{}).output};
  if (input->second != example.input &&
      exact_form(job.solution().run(on_stdin(example.input)).out) == exact_form(*example.output))
    detail.account.push_back({"verify.example-spacing"});
}

void try_examples(Verification& job) {
  const auto& described = job.programs.description();
  std::size_t illegal = 0;
  std::size_t answered = 0;
  for (const ExampleFile& example : job.folder().examples) {
    answered += example.output ? 1 : 0;
    // Calls that the teacher wrote are made as they are.
    if (!described || job.folder().has_calls || described->read(example.input)) continue;
    const input::Parsed<description::Case> read = described->read_loosely(example.input);
    if (read || ++illegal > most_examples_shown) continue;
    const input::Problem& problem = read.error();
    Failure& detail = job.add(
        "examples", Weight::fault,
        {"verify.example-illegal",
         {{"path", job.folder().path_of(example.path)}, {"line", std::to_string(problem.place.line)}}});
    detail.account = {
        {problem.cause,
         {{"found", problem.found}, {"expected", problem.expected}, {"subject", problem.subject}}},
        {"verify.keep-as-fixed", {{"path", job.folder().path_of("fixed/")}}}};
    detail.example = Example{example.input};
  }
  for (const ExampleFile& test : job.folder().fixed) answered += test.output ? 1 : 0;
  if (illegal > most_examples_shown)
    job.add("examples", Weight::fault, counted("verify.more-examples", illegal - most_examples_shown));
  if (illegal > 0 || (job.folder().has_calls && answered == 0)) return;
  job.add("examples", answered > 0 ? Weight::passed : Weight::warning,
          answered > 0 ? counted("verify.examples", answered) : Message{"verify.no-examples"});
}

}  // namespace gabarito::authored::verifying
