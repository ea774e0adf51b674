// What the site asks of a child process. Whatever builds or runs a program happens in one, so that no fault
// there can take the site down. The two share a scratch folder.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "harness/data/phrasebook.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::site::task {

enum class Kind : std::uint8_t {
  /// Writes the synopsis and the handout.
  describe,
  /// Writes the synopsis, and a record for each submission.
  judge,
  /// The same on Slurm. A submission that could not be judged there gets no record.
  judge_on_cluster,
  /// Runs the one submission on the input, and writes the outcome.
  run,
  /// Verifies a folder, and writes what it found as the outcome.
  verify,
  /// Has the solution answer the cases now, so that the first student does not wait for that.
  warm_up,
  /// Replaces each submission's record by one with its tokens alone.
  read_shapes,
};

/// No higher, or a busy machine could starve a run until the sandbox takes it for stuck.
inline constexpr int background_niceness = 10;

struct Task {
  Kind kind = Kind::describe;
  /// A built-in exercise's id, or a folder's absolute path.
  std::string exercise{};
  std::vector<std::int64_t> submissions{};
  /// Accepted attempts, each with its files and its record, from which a repair may borrow.
  std::vector<std::int64_t> classmates{};
  /// Whether to look for when and where a program fails.
  bool explains = false;
  /// Nobody is waiting for it.
  bool in_background = false;
  std::size_t jobs = 1;
  /// Every core has a check, so this one does best to keep to its own.
  bool keeps_to_a_core = false;
  /// The site's process. The child ends with it.
  int parent = 0;
};

/// The files of the scratch folder.
struct Scratch {
  std::string path;

  std::string task() const { return path + "/task.json"; }
  std::string settings() const { return path + "/settings.toml"; }
  std::string input() const { return path + "/input"; }
  std::string files(std::int64_t id) const { return path + "/files-" + std::to_string(id); }
  std::string record(std::int64_t id) const { return path + "/record-" + std::to_string(id); }
  std::string results() const { return path + "/results"; }
  std::string synopsis() const { return path + "/synopsis.json"; }
  std::string handout() const { return path + "/handout.json"; }
  std::string progress() const { return path + "/progress"; }
  std::string outcome() const { return path + "/outcome.json"; }
};

/// Keeps the scratch's file up to date with the newest stage, for as long as the result lives.
std::unique_ptr<process::Onlooker> write_progress(const Scratch& scratch);
/// The stage in words, with its count. Empty between two stages.
std::string read_progress(const Scratch& scratch, const Phrasebook& say);

void write_task(const Scratch& scratch, const Task& task);
/// Throws Error if the folder has none.
Task read_task(const Scratch& scratch);

}  // namespace gabarito::site::task
