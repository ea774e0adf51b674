#include "harness/execute/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::execute {
namespace {

/// A hurried run gets this fraction of the limit.
constexpr std::int64_t hurry = 16;
/// With less, a pause of a busy machine would pass for a hang, and reports would vary.
constexpr std::int64_t least_hurried_ms = 60;
/// An imitating starter is trusted after so many runs, or after four in which the program reads and answers.
constexpr int full_agreement = 24;
constexpr int agreement_of_an_answer = 6;
/// Sanitizers multiply a program's time and memory.
constexpr std::int64_t sanitizer_slowdown = 4;
/// A runtime's `startup_seconds` is about this many times what its start takes.
constexpr double startup_margin = 5;
/// A long input gets the limit again for each so many bytes, so that a slow but right program does not fail
/// on it.
constexpr std::size_t bytes_per_time_limit = 25'000;
/// A program may print a board for every move.
constexpr std::int64_t output_per_input_byte = 256;
/// How many times its yardstick's time a program may take, in a language that is as fast.
constexpr double yardstick_factor = 10;
/// A slow way to read and print is no slow algorithm. Languages that are slower than C get more.
constexpr double seconds_per_byte = 1e-6;
constexpr double slow_reader_factor = 4;
constexpr std::size_t output_per_yardstick_byte = 8;

std::int64_t allowance_ms(const Yardstick& yardstick, double slowness, std::size_t input_bytes) {
  const double working = yardstick_factor * yardstick.seconds * std::max(1.0, slowness / yardstick.slowness);
  const double reading = seconds_per_byte * static_cast<double>(input_bytes + yardstick.output_bytes) *
                         (slowness > 1 ? slow_reader_factor : 1);
  // In tenths of a second, so that the noise in a small time does not show in a limit.
  return 100 * std::llround(10 * (working + reading));
}

void raise_to(std::atomic<std::int64_t>& most, std::int64_t value) {
  for (std::int64_t known = most; known < value && !most.compare_exchange_weak(known, value);) {
  }
}

}  // namespace

Program::Program(const sandbox::Workspace& workspace, toolchain::Project project, ProgramOptions options,
                 const std::function<void(const toolchain::Project&)>& meanwhile)
    : workspace_(workspace),
      project_(std::move(project)),
      options_(options),
      tools_(find_tools(project_.language)),
      runners_(options.jobs) {
  const process::Stage stage("compiling");
  std::vector<std::function<void()>> tasks;
  if (options.sanitize && !project_.language.sanitize_flags.empty())
    tasks.emplace_back([this] {
      sanitized_.emplace(workspace_, project_, tools_, toolchain::BuildOptions{.sanitized = true});
    });
  tasks.emplace_back([this] { plain_.emplace(workspace_, project_, tools_, toolchain::BuildOptions{}); });
  if (meanwhile) tasks.emplace_back([&] { meanwhile(project_); });
  process::for_each_index(tasks.size(), options.jobs, [&](std::size_t index, std::size_t) {
    tasks[index]();
    return true;
  });
}

Program::Program(const sandbox::Workspace& workspace, RunnerMaker stand_in, ProgramOptions options)
    : workspace_(workspace), options_(options), stand_in_(std::move(stand_in)), runners_(options.jobs) {
  stay_cold();
}

sandbox::Limits Program::limits(std::size_t input_bytes, RunOptions options) const {
  const std::int64_t full = std::llround(options_.time_limit * 1000);
  const std::int64_t factor = options.sanitized ? sanitizer_slowdown : 1;
  const std::int64_t own =
      options.hurried ? std::min(full, std::max({full / hurry, least_hurried_ms, 4 * slowest_us_ / 1000}))
                      : full;
  const std::int64_t startup = std::llround(project_.language.startup_seconds * 1000);
  sandbox::Limits limits;
  // A module reads nothing.
  if (!project_.mark.empty() && options.yardstick) {
    limits.output_bytes += static_cast<std::int64_t>(output_per_yardstick_byte *
                                                     (options.yardstick->output_bytes + input_bytes));
    options.yardstick->output_bytes = input_bytes = 0;
  }
  const std::int64_t for_size =
      options.yardstick ? allowance_ms(*options.yardstick, project_.language.slowness, input_bytes)
                        : own * static_cast<std::int64_t>(input_bytes / bytes_per_time_limit);
  // The pace of a hurried run is set by runs that had the runtime's start in them.
  limits.cpu_ms =
      for_size * factor + (options.hurried ? std::max(own * factor, startup / 2) : own * factor + startup);
  limits.idle_ms = options.hurried ? std::clamp(4 * longest_sleep_us_ / 1000, own, 2 * full) : 2 * full;
  limits.memory_bytes = (options_.memory_mib * factor + project_.language.runtime_memory) * sandbox::mebibyte;
  // A little under the memory limit, so that an endless recursion fills the stack first.
  if (!options.usual_stack && !(options.hurried && has_filled_stack_))
    limits.stack_bytes = std::max(limits.stack_bytes, options_.memory_mib * sandbox::mebibyte / 16 * 15);
  limits.output_bytes += output_per_input_byte * static_cast<std::int64_t>(input_bytes);
  if (options.yardstick)
    limits.output_bytes +=
        static_cast<std::int64_t>(output_per_yardstick_byte * options.yardstick->output_bytes);
  return limits;
}

Built Program::built(bool sanitized) const {
  return {workspace_, project_, tools_, build(sanitized), options_.memory_mib};
}

Runner& Program::runner_for(RunOptions options) {
  const bool warm = is_warm() && !options.cold;
  std::unique_ptr<Runner>& runner = runners_.at(options.worker)[{options.sanitized, warm}];
  if (!runner) {
    const process::OwnCore pinned(options.worker, options_.jobs);
    runner = stand_in_ ? stand_in_() : make_runner(built(options.sanitized), warm);
  }
  return *runner;
}

bool Program::is_on_trial(RunOptions options) const {
  return project_.language.warm_imitates && is_warm() && !options.cold && agreement_ < full_agreement;
}

/// Probing draws conclusions from runs that are never repeated, so they must not rest on an imitation alone.
sandbox::Run Program::run_both_ways(Feed feed, const sandbox::Limits& limits, RunOptions options) {
  sandbox::Run cold = runner_for({.worker = options.worker, .cold = true}).run(feed, limits);
  if (!cold.ended_itself()) return cold;
  const sandbox::Run warm = runner_for(options).run(std::move(feed), limits);
  if (warm.ending != cold.ending || warm.code != cold.code || warm.out != cold.out) stay_cold();
  agreement_ += cold.succeeded() && cold.read_input && !cold.out.empty() ? agreement_of_an_answer : 1;
  return cold;
}

sandbox::Run Program::run_with_sources(Feed feed, const sandbox::Limits& limits, RunOptions options) {
  const Built program = built(options.sanitized);
  if (takes_shortcuts_ && !options.cold && !blanks_.empty()) {
    std::unique_lock lock(stencils_mutex_);
    if (!stencils_.contains(options.sanitized))
      stencils_.emplace(options.sanitized, Stencil::make(program, blanks_, feed, limits));
    Stencil* const stencil = stencils_.at(options.sanitized).get();
    lock.unlock();
    if (auto run = stencil != nullptr ? stencil->run(feed, limits) : std::nullopt) return std::move(*run);
  }
  return rebuild_and_run(program, std::move(feed), limits);
}

sandbox::Run Program::run(Feed feed, RunOptions options) {
  require_budget();
  if (options.hurried) feed.wants_lines = false;
  const sandbox::Limits allowed = limits(feed.bytes, options);
  sandbox::Run run = !feed.sources.empty()  ? run_with_sources(std::move(feed), allowed, options)
                     : is_on_trial(options) ? run_both_ways(std::move(feed), allowed, options)
                                            : runner_for(options).run(std::move(feed), allowed);
  learn_from(run, options);
  return run;
}

std::vector<sandbox::Run> Program::run_some(std::vector<Errand> errands, RunOptions options) {
  require_budget();
  std::vector<sandbox::Run> runs =
      is_on_trial(options)
          ? std::vector{run_both_ways(std::move(errands[0].feed), errands[0].limits, options)}
          : runner_for(options).run_some(std::move(errands));
  for (sandbox::Run& run : runs) learn_from(run, options);
  return runs;
}

void Program::rest() {
  for (auto& runners : runners_) runners.clear();
  stencils_.clear();
}

void Program::require_budget() const {
  if (options_.budget == nullptr || !options_.budget->is_spent()) return;
  throw toolchain::Unclear{
      {"unchecked.over-budget", {{"seconds", fmt::format("{:g}", options_.budget->seconds())}}}};
}

void Program::learn_from(sandbox::Run& run, RunOptions options) {
  has_run_ = true;
  const bool is_failure = run.ended_itself() && !run.succeeded();
  run.filled_stack = is_failure && (run.filled_stack || project_.language.out_of_stack.is_in(run.err));
  if (run.filled_stack && !options.sanitized && !options.usual_stack) has_filled_stack_ = true;
  // A runtime's start is not the program's doing, and a warm run has none.
  const double start = options.cold || !is_warm() ? project_.language.startup_seconds / startup_margin : 0;
  if (options_.budget != nullptr)
    options_.budget->charge(std::max<std::int64_t>(0, run.cpu_us + run.idle_us - std::llround(start * 1e6)));
  if (!options.sanitized && run.ended_itself() &&
      (run.succeeded() || !project_.language.out_of_memory.is_in(run.err))) {
    raise_to(slowest_us_, run.cpu_us);
    raise_to(longest_sleep_us_, run.idle_us);
  }
  // What this machine lacks says nothing of the program.
  for (const text::Match& match :
       project_.language.missing_library.find_all(run.succeeded() ? "" : std::string_view(run.err)))
    throw toolchain::Unclear{{"unchecked.missing-library", {{"name", text::join(match.groups, "")}}}};
}

}  // namespace gabarito::execute
