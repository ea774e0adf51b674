// Whether the solution stands every legal input, and agrees with the examples.
#include <algorithm>

#include "harness/authored/verify_parts.hpp"
#include "harness/execute/health.hpp"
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

sandbox::Run watched_run(const Bench& bench, const std::string& input, bool cold) {
  constexpr execute::Yardstick roomy{.output_bytes = std::size_t{2} << 20};
  return bench.solution().run(feed_of(input), {.sanitized = true, .cold = cold, .yardstick = roomy});
}

bool breaks_down(const Bench& bench, const sandbox::Run& run) {
  const toolchain::Project& project = bench.solution().project();
  if (run.ending != sandbox::Ending::exited) return true;
  if (const auto finding = toolchain::read_sanitizer_report(run.err, project.code))
    return finding->spot.line > 0 ||
           execute::sanitizers_are_sound(bench.workshop.workspace(), project.language);
  return run.code != 0 && run.code != status_rejects && !project.any_exit_status;
}

bool is_slow(const sandbox::Run& run) { return !run.ended_itself() || run.filled_stack; }

/// Null where the description alone does not tell which inputs are legal, and no validator does either.
const description::Description* trusted_description(const Bench& bench) {
  const auto& described = bench.workshop.description();
  return described && (!bench.folder().generator || bench.folder().validator) ? &*described : nullptr;
}

/// The simplest input on which it still breaks down. The exercise's own shrinking needs answers.
std::string simplest(const Bench& bench, std::string input, int slow_runs) {
  const description::Description* described = trusted_description(bench);
  if (described == nullptr) return input;
  const input::Parsed<description::Case> read = described->read(input);
  if (!read) return input;
  description::Case failing = *read;
  std::set<std::string> tried;
  for (bool progressed = true; std::exchange(progressed, false);) {
    for (const auto& step : described->shrinks(failing)) {
      if (tried.size() == most_shrinking_runs || slow_runs > most_slow_runs) return failing.text;
      std::optional<description::Case> simpler = step();
      if (!simpler || !tried.insert(simpler->text).second || !bench.workshop.validates(simpler->text))
        continue;
      const sandbox::Run run = watched_run(bench, simpler->text, false);
      slow_runs += is_slow(run) ? 1 : 0;
      if (!breaks_down(bench, run)) continue;
      failing = std::move(*simpler);
      progressed = true;
      break;
    }
  }
  return failing.text;
}

void report_breakdown(Bench& bench, const std::string& input, const sandbox::Run& run) {
  const toolchain::Project& project = bench.solution().project();
  const auto finding = toolchain::read_sanitizer_report(run.err, project.code);
  const toolchain::Spot spot =
      finding ? finding->spot : toolchain::read_stack_trace(run.err, project.language, project.code);
  Failure& detail = bench.add("solution", Weight::fault, {"verify.solution-breaks"});
  Message ending = ending_of(run);
  if (finding) {
    ending = {"finding." + finding->kind};
  } else {
    ending.key = "verify.ending" + ending.key.substr(ending.key.rfind('.'));
  }
  detail.account.push_back(ending);
  if (spot.line > 0) {
    detail.file = bench.path_of_source(spot.file);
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

bool try_solution_on(Bench& bench, const std::string& input) {
  if (!breaks_down(bench, watched_run(bench, input, false))) return true;
  sandbox::Run run = watched_run(bench, input, true);
  if (!breaks_down(bench, run)) return true;
  // Sanitizers slow a program down and enlarge its frames, so a limit counts only without them.
  if (is_slow(run) && bench.solution().built().has_sanitizers() &&
      !is_slow(bench.solution().run(feed_of(input), {.cold = true})))
    return true;
  std::string shown = simplest(bench, input, is_slow(run) ? 1 : 0);
  if (shown != input) {
    sandbox::Run again = watched_run(bench, shown, true);
    if (breaks_down(bench, again)) {
      run = std::move(again);
    } else {
      shown = input;
    }
  }
  report_breakdown(bench, shown, run);
  return false;
}

bool try_bounds(Bench& bench) {
  const description::Description* described = trusted_description(bench);
  if (described == nullptr) return true;
  const std::uint64_t seed = bench.context.settings.seed;
  for (std::size_t index = 0; index < small_bound_cases + largest_bound_cases; ++index) {
    const std::string input =
        (index < small_bound_cases ? described->generate(seed, index)
                                   : described->largest(seed, index - small_bound_cases))
            .text;
    if (bench.workshop.validates(input) && !try_solution_on(bench, input)) return false;
  }
  return true;
}

void report_example(Bench& bench, const ExampleFile& example, const Message& fault) {
  const std::string path = bench.folder().path_of(example.path);
  const auto input = fault.arguments.find("whole_input");
  const bool was_answered = input != fault.arguments.end() && example.output;
  Failure& detail =
      bench.add("examples", Weight::fault,
                {was_answered ? "verify.example-differs" : "verify.example-refused", {{"path", path}}});
  detail.example = Example{example.input};
  if (!was_answered) return;
  detail.example =
      Example{input->second, *example.output, bench.workshop.solve(input->second).value_or(Solved{}).output};
  if (input->second != example.input &&
      exact_form(bench.solution().run(feed_of(example.input)).out) == exact_form(*example.output))
    detail.account.push_back({"verify.example-spacing"});
}

void try_examples(Bench& bench) {
  const auto& described = bench.workshop.description();
  std::size_t illegal = 0;
  std::size_t answered = 0;
  for (const ExampleFile& example : bench.folder().examples) {
    answered += example.output ? 1 : 0;
    if (!described || described->read(example.input)) continue;
    const input::Parsed<description::Case> read = described->read_loosely(example.input);
    if (read || ++illegal > most_examples_shown) continue;
    const input::Problem& problem = read.error();
    Failure& detail = bench.add(
        "examples", Weight::fault,
        {"verify.example-illegal",
         {{"path", bench.folder().path_of(example.path)}, {"line", std::to_string(problem.place.line)}}});
    detail.account = {
        {problem.cause,
         {{"found", problem.found}, {"expected", problem.expected}, {"subject", problem.subject}}},
        {"verify.keep-as-fixed", {{"path", bench.folder().path_of("fixed/")}}}};
    detail.example = Example{example.input};
  }
  for (const ExampleFile& test : bench.folder().fixed) answered += test.output ? 1 : 0;
  if (illegal > most_examples_shown)
    bench.add("examples", Weight::fault, counted("verify.more-examples", illegal - most_examples_shown));
  if (illegal > 0) return;
  bench.add("examples", answered > 0 ? Weight::passed : Weight::warning,
            answered > 0 ? counted("verify.examples", answered) : Message{"verify.no-examples"});
}

}  // namespace gabarito::authored::verifying
