#include "harness/classroom/slurm.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <random>

#include "harness/classroom/disk.hpp"
#include "harness/classroom/keys.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::classroom {
namespace {

namespace fs = std::filesystem;

/// Well under Slurm's default limit for an array, and most sites' for a user's queue.
constexpr std::size_t most_tasks = 100;
constexpr int most_rounds = 4;
constexpr int first_pause_ms = 500;
constexpr int longest_pause_ms = 10'000;
/// A controller that restarts keeps its jobs, so its silence is borne for a while.
constexpr std::chrono::minutes longest_silence{5};

std::string slurm_program(const std::string& name) {
  const std::optional<std::string> path = process::find_program(name);
  if (!path) throw cannot_judge({"slurm.missing", {{"tool", name}}});
  return *path;
}

Error slurm_failure(const std::string& name, const process::Captured& said) {
  return cannot_judge(
      {"slurm.failed",
       {{"tool", name}, {"reason", text::replace_all(std::string(text::trim(said.err)), "\n", "; ")}}});
}

std::string files_path(const fs::path& job_folder, const std::string& key) {
  return job_folder / (key + ".json");
}
std::string fault_path(const fs::path& job_folder, const std::string& key) {
  return job_folder / (key + ".fault.json");
}

/// Owns the arrays of one name, and cancels them if it ends before they do.
class SlurmJob {
 public:
  explicit SlurmJob(std::string name)
      : name_(std::move(name)),
        user_("--user=" + std::to_string(getuid())),
        scancel_(slurm_program("scancel")) {}
  SlurmJob(const SlurmJob&) = delete;
  SlurmJob& operator=(const SlurmJob&) = delete;
  ~SlurmJob() { cancel(); }

  /// Returns the array's id.
  std::string submit(const process::Command& arguments) {
    process::Command command{slurm_program("sbatch"), "--parsable", "--job-name=" + name_};
    command.insert(command.end(), arguments.begin(), arguments.end());
    queued_ = true;
    const process::Captured said = process::capture(command);
    queued_ = said.status == 0;
    if (!queued_) throw slurm_failure("sbatch", said);
    return said.out.substr(0, said.out.find_first_of(";\n"));
  }

  /// Returns when no task is left in the queue.
  void wait(const std::function<void()>& meanwhile) {
    auto heard = std::chrono::steady_clock::now();
    for (int pause = first_pause_ms; queued_; pause = std::min(pause + pause / 8, longest_pause_ms)) {
      process::wait_readable(-1, pause);
      // A user's own filters would hide tasks that still run.
      const process::Captured said =
          process::capture({"/usr/bin/env", "-u", "SQUEUE_STATES", "-u", "SQUEUE_PARTITION", "-u",
                            "SQUEUE_ACCOUNT", "-u", "SQUEUE_QOS", slurm_program("squeue"), "--all",
                            "--noheader", "--format=%i", user_, "--name=" + name_});
      const auto now = std::chrono::steady_clock::now();
      if (said.status == 0) heard = now;
      if (now - heard > longest_silence) throw slurm_failure("squeue", said);
      queued_ = said.status != 0 || !text::trim(said.out).empty();
      meanwhile();
    }
  }

 private:
  bool cancel() noexcept {
    try {
      // Unlike `capture`, this still waits after Ctrl-C.
      return !queued_ || process::Child({scancel_, user_, "--name=" + name_}, {}).wait() == 0;
    } catch (const std::exception&) {
      return false;
    }
  }

  std::string name_;
  std::string user_;
  std::string scancel_;
  bool queued_ = false;
};

/// One run's work on the cluster, in a folder of its own in the store.
class SlurmRun {
 public:
  SlurmRun(Batch& batch, const Cluster& cluster)
      : batch_(batch),
        cluster_(cluster),
        store_(batch.grader().store),
        folder_(fs::absolute(store_.path(fmt::format("slurm/gabarito-{:08x}", std::random_device()())))),
        job_(folder_.filename()) {}

  void run() {
    std::error_code error;
    if (!fs::create_directories(folder_, error)) throw write_error(folder_, error);
    for (const std::string& key : batch_.pending()) {
      const std::optional<source::Submission> submission = batch_.load(key);
      if (!submission) continue;
      store_.write(files_path(folder_, key), encode(submission->files));
      left_.push_back(key);
    }
    for (int round = 1; round <= most_rounds && !left_.empty(); ++round) {
      if (round > 1) cluster_.tell({"slurm.again", {{"count", std::to_string(left_.size())}}});
      submit(round);
      job_.wait([this] { count_results(); });
      std::erase_if(left_, [&](const std::string& key) { return accept_fault(key, round == most_rounds); });
    }
    if (!left_.empty())
      throw cannot_judge({"slurm.lost", {{"count", std::to_string(left_.size())}, {"path", folder_}}});
    fs::remove_all(folder_.parent_path(), error);
  }

 private:
  void submit(int round) {
    const Plan plan{build_hash(), batch_.grader().context.settings, std::min(left_.size(), most_tasks), left_,
                    batch_.grader().context.exercise.digest};
    const std::string name = "round-" + std::to_string(round);
    const std::string plan_path = folder_ / (name + ".json");
    const std::string script = folder_ / (name + ".sh");
    store_.write(plan_path, encode(plan));
    store_.write(script, "#!/bin/sh\nexec " + process::shell_line(cluster_.task_command(plan_path)) +
                             " \"$SLURM_ARRAY_TASK_ID\"\n");
    const std::string throttle = cluster_.at_once ? "%" + std::to_string(*cluster_.at_once) : "";
    const std::string id =
        job_.submit({fmt::format("--array=0-{}{}", plan.tasks - 1, throttle), "--chdir=" + folder_.native(),
                     "--output=" + name + "-%a.log", script});
    cluster_.tell({"slurm.submitted", {{"id", id}, {"count", std::to_string(plan.tasks)}}});
    count_results();
  }

  void count_results() {
    std::erase_if(left_, [this](const std::string& key) { return store_.has(key); });
    cluster_.progress(batch_.pending().size() - left_.size(), batch_.pending().size());
  }

  /// A missing compiler will still be missing. Any other fault may be one node's, or that of a task being
  /// killed.
  bool accept_fault(const std::string& key, bool is_last_round) {
    const std::optional<Message> fault = decode_file<Message>(fault_path(folder_, key));
    if (!fault || (fault->key != "error.missing-tool" && !is_last_round)) return false;
    batch_.give_up(key, *fault);
    return true;
  }

  Batch& batch_;
  const Cluster& cluster_;
  const Store& store_;
  fs::path folder_;
  SlurmJob job_;
  std::vector<std::string> left_;
};

}  // namespace

void require_slurm() {
  for (const char* name : {"sbatch", "squeue", "scancel"}) slurm_program(name);
}

void check_on_slurm(Batch& batch, const Cluster& cluster) {
  if (!batch.pending().empty()) SlurmRun(batch, cluster).run();
}

Plan read_plan(const std::string& path, const Exercise& exercise) {
  std::optional<Plan> plan = decode_file<Plan>(path);
  if (!plan || plan->tasks == 0) throw wrong_call({"slurm.no-work", {{"path", path}}});
  if (plan->build != build_hash()) throw cannot_judge({"slurm.other-build"});
  if (plan->exercise != exercise.digest) throw cannot_judge({"slurm.other-exercise"});
  return std::move(*plan);
}

void run_task(const std::string& plan_path, const Plan& plan, std::size_t task, const Grader& grader) {
  const fs::path folder = fs::path(plan_path).parent_path();
  for (std::size_t index = task; index < plan.keys.size(); index += plan.tasks) {
    const std::string& key = plan.keys[index];
    if (grader.store.has(key)) continue;
    auto files = decode_file<std::vector<process::File>>(files_path(folder, key));
    if (!files) throw wrong_call({"slurm.no-work", {{"path", files_path(folder, key)}}});
    if (const std::optional<Message> fault = grader.grade({std::move(*files)}, 1))
      grader.store.write(fault_path(folder, key), encode(*fault));
  }
}

}  // namespace gabarito::classroom
