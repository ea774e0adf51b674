#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "harness/execute/budget.hpp"
#include "harness/execute/stencil.hpp"

namespace gabarito::execute {

struct ProgramOptions {
  /// CPU seconds for a run; the language's start-up time is added.
  double time_limit = 1.0;
  std::int64_t memory_mib = 256;
  bool sanitize = false;
  bool warm = true;
  std::size_t jobs = 1;
  /// What its runs are charged to, if anything. It must outlive the program.
  Budget* budget = nullptr;
};

/// What another program needed for the same input.
struct Yardstick {
  double seconds = 0;
  /// Of its language.
  double slowness = 1;
  std::size_t output_bytes = 0;
};

struct RunOptions {
  std::size_t worker = 0;
  bool sanitized = false;
  /// In a freshly started process.
  bool cold = false;
  /// With a fraction of the time limit, for runs that only guide a search.
  bool hurried = false;
  /// With it, the limits follow from that program's needs, and not from the input's length alone.
  std::optional<Yardstick> yardstick{};
  /// With the stack that a shell gives by default.
  bool usual_stack = false;
};

using RunnerMaker = std::function<std::unique_ptr<Runner>()>;

/// Anybody's program, built and ready to run in the sandbox. Each worker may call `run` with its own number.
class Program {
 public:
  /// `meanwhile` runs beside the builds. Throws Error if a tool is missing.
  Program(const sandbox::Workspace& workspace, toolchain::Project project, ProgramOptions options,
          const std::function<void(const toolchain::Project&)>& meanwhile = {});
  /// A stand-in for a program, which answers in this process.
  Program(const sandbox::Workspace& workspace, RunnerMaker stand_in, ProgramOptions options);

  const toolchain::Project& project() const { return project_; }
  const Tools& tools() const { return tools_; }
  const Build& build(bool sanitized = false) const { return sanitized ? *sanitized_ : *plain_; }
  bool has_sanitizers() const { return sanitized_ && sanitized_->succeeded() && trusts_sanitizers_; }
  void distrust_sanitizers() { trusts_sanitizers_ = false; }
  bool is_warm() const { return takes_shortcuts_ && project_.can_start_warm; }
  /// Whether a run that need not be cold may be warm, or come from a stencil.
  bool takes_shortcuts() const { return takes_shortcuts_; }
  void stay_cold() { takes_shortcuts_ = false; }
  /// Says where feeds' sources will differ from the project's, so that they need not each be built.
  void set_blanks(std::vector<Blank> blanks) { blanks_ = std::move(blanks); }

  sandbox::Limits limits(std::size_t input_bytes, RunOptions options) const;
  /// Each run that ends by itself sets the pace, so that hurried runs still leave a slow program its time.
  /// Throws Unclear if the program needs a library that this machine lacks, or if the budget is spent.
  sandbox::Run run(Feed feed, RunOptions options = {});
  /// The same for the first few errands, and for one at least. Their limits are those that `limits` gives.
  std::vector<sandbox::Run> run_some(std::vector<Errand> errands, RunOptions options);
  /// Ends its sandboxes. The next run starts them again.
  void rest();
  bool has_run() const { return has_run_; }

 private:
  Built built(bool sanitized) const;
  Runner& runner_for(RunOptions options);
  bool is_on_trial(RunOptions options) const;
  sandbox::Run run_both_ways(Feed feed, const sandbox::Limits& limits, RunOptions options);
  sandbox::Run run_with_sources(Feed feed, const sandbox::Limits& limits, RunOptions options);
  void require_budget() const;
  void learn_from(sandbox::Run& run, RunOptions options);

  const sandbox::Workspace& workspace_;
  toolchain::Project project_;
  ProgramOptions options_;
  Tools tools_;
  std::optional<Build> plain_;
  std::optional<Build> sanitized_;
  RunnerMaker stand_in_;
  bool trusts_sanitizers_ = true;
  std::atomic<bool> takes_shortcuts_ = options_.warm;
  /// Runs in which an imitating starter has done as a new process does, weighed by what they show.
  std::atomic<int> agreement_ = 0;
  std::vector<Blank> blanks_;
  std::mutex stencils_mutex_;
  /// By whether they are sanitized; null where none can be made.
  std::map<bool, std::unique_ptr<Stencil>> stencils_;
  std::atomic<bool> has_run_ = false;
  /// It has filled the whole stack, and so is wrong. Hurried runs then get one that is quick to fill.
  std::atomic<bool> has_filled_stack_ = false;
  std::atomic<std::int64_t> longest_sleep_us_ = 0;
  std::atomic<std::int64_t> slowest_us_ = 0;
  /// For each worker, by whether they are sanitized and warm; made when first needed.
  std::vector<std::map<std::pair<bool, bool>, std::unique_ptr<Runner>>> runners_;
};

}  // namespace gabarito::execute
