// Checks a batch as a Slurm array. The tasks get all that they need from the results folder.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/classroom/batch.hpp"
#include "harness/process/child.hpp"

namespace gabarito::classroom {

struct Cluster {
  /// The command of a task, given its plan's path. The task's number is appended.
  std::function<process::Command(const std::string&)> task_command;
  /// How many tasks may run at once; by default, Slurm decides.
  std::optional<std::size_t> at_once;
  std::function<void(const Message&)> tell;
};

/// Throws Error unless Slurm's commands are installed.
void require_slurm();

/// Submits what is pending, waits, and submits again what was lost. Throws Error if some of it stays lost.
void check_on_slurm(Batch& batch, const Cluster& cluster);

/// Throws Error if it is missing, or was written by another build or for another version of the exercise.
records::Plan read_plan(const std::string& path, const Exercise& exercise);

/// Does one task's share of the plan at that path.
void run_task(const std::string& plan_path, const records::Plan& plan, std::size_t task,
              const Grader& grader);

}  // namespace gabarito::classroom
