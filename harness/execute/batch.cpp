// The runtime's stdin holds orders, each a letter, numbers, a line break and then bytes:
//
//   F NAME_SIZE SIZE                     writes a file; `.gabarito-in` is the stdin of the runs that follow
//   R STEPS CPU_MS OUTPUT PATCH_SIZE     runs the program
//
// Each run is answered on stdout by "ENDING CODE STEPS OUTPUT_SIZE TRACE_SIZE", a line break, and those two
// texts. The ending is 0 for an exit, 1 for a crash and 2 for a limit.
#include "harness/execute/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "harness/execute/streams.hpp"
#include "harness/process/parallel.hpp"

namespace gabarito::execute {
namespace {

/// A job's orders and replies are held in memory.
constexpr std::size_t bytes_per_job = std::size_t{8} << 20;
/// A variant may take its whole job down, as by asking for all memory. The job is then begun again after it.
constexpr int most_lost_jobs = 4;
/// Fewer runs do not pay for a second job's start.
constexpr std::size_t runs_per_worker = 24;

toolchain::Project for_batches(const Program& program, const std::vector<process::File>& sources) {
  toolchain::Project project = with_sources(program.project(), sources);
  toolchain::Language& language = project.language;
  language.run = language.batch;
  language.support.insert(language.batch_support.begin(), language.batch_support.end());
  language.starter_flags.insert(language.starter_flags.end(), language.batch_flags.begin(),
                                language.batch_flags.end());
  std::ranges::copy(language.batch_environment, std::back_inserter(project.environment));
  // All complaints are wanted, and only stdout is kept whole.
  for (process::Command& command : language.build)
    command.insert(command.begin(), {"/bin/sh", "-c", R"(exec "$@" 2>&1)", "sh"});
  // Its streams are orders and replies.
  project.mark.clear();
  project.takes_parts = project.returns_files = false;
  language.check.clear();
  language.retry_flags.clear();
  return project;
}

std::string file_order(const std::string& name, const std::string& content) {
  return fmt::format("F{} {}\n{}{}", name.size(), content.size(), name, content);
}

/// Takes one reply from the start of the text, if a whole one is there.
std::optional<BatchRun> take_reply(std::string_view& replies) {
  constexpr std::array endings{sandbox::Ending::exited, sandbox::Ending::signalled,
                               sandbox::Ending::out_of_time};
  const std::size_t start = replies.find('\n') + 1;
  std::istringstream head(std::string(replies.substr(0, start)));
  BatchRun reply{.is_known = true};
  std::size_t ending = 0;
  std::size_t output_size = 0;
  std::size_t trace_size = 0;
  head >> ending >> reply.run.code >> reply.steps >> output_size >> trace_size;
  const std::size_t left = replies.size() - start;
  if (!head || ending >= endings.size() || output_size > left || trace_size > left - output_size)
    return std::nullopt;
  reply.run.ending = endings[ending];
  reply.run.out = replies.substr(start, output_size);
  reply.trace = replies.substr(start + output_size, trace_size);
  replies.remove_prefix(start + output_size + trace_size);
  return reply;
}

}  // namespace

Batch::Batch(const sandbox::Workspace& workspace, const Program& program,
             const std::vector<process::File>& sources, const toolchain::BuildOptions& options,
             std::size_t jobs)
    : workspace_(workspace),
      program_(program),
      project_(for_batches(program, sources)),
      build_(workspace, project_, program.tools(), options),
      runners_(jobs) {}

void Batch::run_share(std::size_t worker, const std::vector<Feed>& feeds,
                      const std::vector<BatchOrder>& orders, const std::vector<std::size_t>& share,
                      std::vector<BatchRun>& runs, std::atomic<std::int64_t>& cpu_ms_left) {
  // Many variants recurse without end, and a large stack is slow to fill.
  sandbox::Limits limits = program_.limits(0, {.sanitized = build_.options().sanitized, .usual_stack = true});
  limits.output_bytes = 64 * sandbox::mebibyte;
  // A run's input and output are files here.
  limits.disk_bytes += static_cast<std::int64_t>(bytes_per_job);
  if (!runners_[worker]) {
    const process::OwnCore pinned(worker, runners_.size());
    runners_[worker] = make_runner(
        {workspace_, project_, program_.tools(), build_, limits.memory_bytes / sandbox::mebibyte});
  }
  int lost = 0;
  for (std::size_t next = 0; next < share.size() && lost < most_lost_jobs;) {
    limits.cpu_ms = cpu_ms_left;
    if (limits.cpu_ms <= 0) return;
    Feed job = feeds[orders[share[next]].feed];
    job.stdin_text.clear();
    std::size_t end = next;
    for (; end < share.size() && job.stdin_text.size() < bytes_per_job; ++end) {
      const BatchOrder& order = orders[share[end]];
      const Feed& feed = feeds[order.feed];
      if (feed.arguments != job.arguments) break;
      if (end == next || orders[share[end - 1]].feed != order.feed) {
        job.stdin_text += file_order(".gabarito-in", feed.stdin_text);
        for (const process::File& file : feed.files) job.stdin_text += file_order(file.path, file.content);
      }
      job.stdin_text += fmt::format("R{} {} {} {}\n{}", order.steps, order.cpu_ms, order.output_bytes,
                                    order.patch.size(), order.patch);
    }
    const sandbox::Run whole = runners_[worker]->run(std::move(job), limits);
    cpu_ms_left -= (whole.cpu_us + whole.idle_us) / 1000;
    std::string_view replies = whole.out;
    for (; next < end; ++next) {
      std::optional<BatchRun> reply = take_reply(replies);
      if (!reply) break;
      gather_answer(reply->run, program_.project());
      runs[share[next]] = std::move(*reply);
    }
    if (next == end) continue;
    ++next;
    ++lost;
  }
}

std::vector<BatchRun> Batch::run(const std::vector<Feed>& feeds, const std::vector<BatchOrder>& orders,
                                 std::atomic<std::int64_t>& cpu_ms_left) {
  std::vector<std::vector<std::size_t>> shares(
      std::clamp<std::size_t>(orders.size() / runs_per_worker, 1, runners_.size()));
  // A variant's runs stay together, so that a script is compiled once, unless there are too few to go round.
  const bool are_alike = orders.empty() || orders.front().patch == orders.back().patch;
  for (std::size_t index = 0, turn = 0; index < orders.size(); ++index) {
    turn += are_alike || (index > 0 && orders[index].patch != orders[index - 1].patch) ? 1 : 0;
    shares[turn % shares.size()].push_back(index);
  }
  std::vector<BatchRun> runs(orders.size());
  process::for_each_index(shares.size(), runners_.size(), [&](std::size_t index, std::size_t) {
    run_share(index, feeds, orders, shares[index], runs, cpu_ms_left);
    return true;
  });
  return runs;
}

}  // namespace gabarito::execute
