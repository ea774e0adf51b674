#include "harness/classroom/slurm.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <random>

#include "harness/classroom/slurm_job.hpp"
#include "harness/process/progress.hpp"
#include "harness/records/disk.hpp"
#include "harness/records/keys.hpp"

namespace gabarito::classroom {
namespace {

namespace fs = std::filesystem;

/// Well under Slurm's default limit for an array, and most sites' for a user's queue.
constexpr std::size_t most_tasks = 100;
constexpr int most_rounds = 4;

std::string files_path(const fs::path& job_folder, const std::string& key) {
  return job_folder / (key + ".json");
}
std::string fault_path(const fs::path& job_folder, const std::string& key) {
  return job_folder / (key + ".fault.json");
}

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
    if (!fs::create_directories(folder_, error)) throw records::write_error(folder_, error);
    for (const std::string& key : batch_.pending()) {
      const std::optional<source::Submission> submission = batch_.load(key);
      if (!submission) continue;
      store_.write(files_path(folder_, key), records::encode(submission->files));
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
    std::optional<std::string> id;
    // Not every site lets its limit be read, so a refusal lowers it too.
    while (!(id = try_to_submit(round))) array_limit_ = task_count() / 2;
    cluster_.tell({"slurm.submitted", {{"id", *id}, {"count", std::to_string(task_count())}}});
    count_results();
  }

  std::size_t task_count() const { return std::clamp<std::size_t>(array_limit_, 1, left_.size()); }

  std::optional<std::string> try_to_submit(int round) {
    const records::Plan plan{records::build_hash(), batch_.grader().context.settings, task_count(), left_,
                             batch_.grader().context.exercise.digest};
    const std::string name = "round-" + std::to_string(round);
    const std::string plan_path = folder_ / (name + ".json");
    const std::string script = folder_ / (name + ".sh");
    const bool is_array = array_limit_ > 0;
    store_.write(plan_path, records::encode(plan));
    store_.write(script, "#!/bin/sh\nexec " + process::shell_line(cluster_.task_command(plan_path)) +
                             (is_array ? " \"$SLURM_ARRAY_TASK_ID\"\n" : " 0\n"));
    const std::string throttle = cluster_.at_once ? "%" + std::to_string(*cluster_.at_once) : "";
    return job_.submit(
        is_array ? fmt::format("0-{}{}", plan.tasks - 1, throttle) : "",
        {"--chdir=" + folder_.native(), "--output=" + name + (is_array ? "-%a.log" : ".log"), script});
  }

  void count_results() {
    std::erase_if(left_, [this](const std::string& key) { return store_.has(key); });
    stage_.reach(batch_.pending().size() - left_.size());
  }

  /// A missing compiler will still be missing. Any other fault may be one node's, or that of a task being
  /// killed.
  bool accept_fault(const std::string& key, bool is_last_round) {
    const std::optional<Message> fault = records::decode_file<Message>(fault_path(folder_, key));
    if (!fault || (fault->key != "error.missing-tool" && !is_last_round)) return false;
    batch_.give_up(key, *fault);
    return true;
  }

  Batch& batch_;
  const Cluster& cluster_;
  const Store& store_;
  fs::path folder_;
  SlurmJob job_;
  /// 0 where the site has turned arrays off.
  std::size_t array_limit_ = std::min(most_tasks, largest_array().value_or(most_tasks));
  std::vector<std::string> left_;
  process::Stage stage_{"grading", batch_.pending().size()};
};

}  // namespace

void require_slurm() {
  for (const char* name : {"sbatch", "squeue", "scancel"}) slurm_program(name);
}

void check_on_slurm(Batch& batch, const Cluster& cluster) {
  if (!batch.pending().empty()) SlurmRun(batch, cluster).run();
}

records::Plan read_plan(const std::string& path, const Exercise& exercise) {
  std::optional<records::Plan> plan = records::decode_file<records::Plan>(path);
  if (!plan || plan->tasks == 0) throw wrong_call({"slurm.no-work", {{"path", path}}});
  if (plan->build != records::build_hash()) throw cannot_judge({"slurm.other-build"});
  if (plan->exercise != exercise.digest) throw cannot_judge({"slurm.other-exercise"});
  return std::move(*plan);
}

void run_task(const std::string& plan_path, const records::Plan& plan, std::size_t task,
              const Grader& grader) {
  const fs::path folder = fs::path(plan_path).parent_path();
  for (std::size_t index = task; index < plan.keys.size(); index += plan.tasks) {
    const std::string& key = plan.keys[index];
    if (grader.store.has(key)) continue;
    auto files = records::decode_file<std::vector<process::File>>(files_path(folder, key));
    if (!files) throw wrong_call({"slurm.no-work", {{"path", files_path(folder, key)}}});
    if (const std::optional<Message> fault = grader.grade({std::move(*files)}, 1, grader.context.explain))
      grader.store.write(fault_path(folder, key), records::encode(*fault));
  }
}

}  // namespace gabarito::classroom
