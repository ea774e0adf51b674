#include "harness/pipeline/subject.hpp"

#include <algorithm>
#include <cmath>

#include "harness/process/parallel.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::pipeline {
namespace {

/// A hurried run gets this fraction of the limit.
constexpr std::int64_t hurry = 8;
/// Sanitizers multiply a program's time and memory.
constexpr std::int64_t sanitizer_slowdown = 4;
/// Away from the round times for which programs sleep, so that none is on the edge.
constexpr std::int64_t noticeable_sleep_us = 75'000;
/// A long input gets the limit again for each so many bytes, so that a slow but right program does not fail
/// on it.
constexpr std::size_t bytes_per_time_limit = 25'000;
/// A program may print a board for every move.
constexpr std::int64_t output_per_input_byte = 256;

}  // namespace

Subject::Subject(const Context& context, toolchain::Project project)
    : way(context.settings.ways.front()),
      context_(context),
      project_(std::move(project)),
      tools_(find_tools(project_.language)),
      warm_(context.settings.warm && project_.can_start_warm),
      runners_(context.jobs) {
  std::vector<std::function<void()>> tasks;
  if (settings().sanitize && !project_.language.sanitize_flags.empty()) {
    tasks.emplace_back([this] {
      sanitized_.emplace(context_.workspace, project_, tools_, toolchain::BuildOptions{.sanitized = true});
    });
  }
  tasks.emplace_back(
      [this] { plain_.emplace(context_.workspace, project_, tools_, toolchain::BuildOptions{}); });
  tasks.emplace_back([this] { inspection_ = inspect(context_.workspace, project_, catalogue()); });
  process::for_each_index(tasks.size(), context_.jobs, [&](std::size_t index, std::size_t) {
    tasks[index]();
    return true;
  });
  if (catalogue().file_name.empty()) return;
  std::vector<const process::File*> code;
  for (const std::string& path : project_.code) code.push_back(&project_.file(path));
  file_names_ = source::find_file_names(code);
  if (file_names_.relative.empty()) file_names_.relative.push_back(catalogue().file_name);
  plain_->redirect(file_names_.relative);
  if (sanitized_) sanitized_->redirect(file_names_.relative);
}

Subject::Subject(const Context& context, RunnerMaker make_runner)
    : way(context.settings.ways.front()),
      context_(context),
      stand_in_(std::move(make_runner)),
      warm_(false),
      runners_(context.jobs) {}

bool Subject::is_warm(Way used) const {
  return warm_ && used.channel != Channel::arguments && used.channel != Channel::source;
}

sandbox::Limits Subject::limits(std::size_t input_bytes, Manner manner) const {
  const std::int64_t full = std::llround(settings().time_limit * 1000);
  const std::int64_t factor = manner.sanitized ? sanitizer_slowdown : 1;
  const std::int64_t own =
      manner.hurried ? std::min(full, std::max(full / hurry, 4 * slowest_us_ / 1000)) : full;
  const std::int64_t startup = std::llround(project_.language.startup_seconds * 1000);
  sandbox::Limits limits;
  limits.cpu_ms = own * factor * (1 + static_cast<std::int64_t>(input_bytes / bytes_per_time_limit)) +
                  (manner.hurried ? startup / 2 : startup);
  limits.idle_ms = manner.hurried && !sleeps_ ? own : 2 * full;
  limits.memory_bytes =
      (settings().memory_mib * factor + project_.language.runtime_memory) * sandbox::mebibyte;
  limits.output_bytes += output_per_input_byte * static_cast<std::int64_t>(input_bytes);
  return limits;
}

Feed Subject::feed(std::string input, Channel channel) const {
  return make_feed(std::move(input), channel, catalogue(), file_names_.relative);
}

Runner& Subject::runner(Manner manner, Way used) {
  const bool rebuilt = used.channel == Channel::source;
  const bool warm = is_warm(used) && !manner.cold;
  std::unique_ptr<Runner>& runner =
      runners_.at(manner.worker)[(manner.sanitized ? 4 : 0) + (rebuilt ? 2 : 0) + (warm ? 1 : 0)];
  if (!runner && stand_in_) runner = stand_in_();
  if (!runner) {
    const process::OwnCore pinned(manner.worker, context_.jobs);
    const Program program{context_.workspace, project_, tools_, build(manner.sanitized),
                          settings().memory_mib};
    runner = rebuilt ? rebuilding_runner(program, inspection_.literals)
             : warm  ? warm_runner(program)
                     : cold_runner(program);
  }
  return *runner;
}

sandbox::Run Subject::run_text(std::string input, Manner manner) {
  const Way used = manner.way.value_or(way);
  const sandbox::Limits allowed = limits(input.size(), manner);
  sandbox::Run run = runner(manner, used).run(feed(std::move(input), used.channel), allowed);
  // What this machine lacks says nothing of the program.
  for (const text::Match& match :
       project_.language.missing_library.find_all(run.succeeded() ? "" : std::string_view(run.err))) {
    throw toolchain::Unclear{{"unchecked.missing-library", {{"name", text::join(match.groups, "")}}}};
  }
  return run;
}

Trial Subject::run(const CasePtr& input, Manner manner) {
  return judge(input, run_text(input->spell(manner.way.value_or(way).spelling), manner),
               {project_, settings().output, habit, manner.sanitized});
}

Trial Subject::rejudge(Trial trial, Habit other) const {
  return judge(std::move(trial.input), std::move(trial.run), {project_, settings().output, other});
}

void Subject::note_pace(const sandbox::Run& run) {
  slowest_us_ = std::max(slowest_us_, run.cpu_us);
  sleeps_ = sleeps_ || run.idle_us >= noticeable_sleep_us;
}

}  // namespace gabarito::pipeline
