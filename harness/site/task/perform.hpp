// The child's side of a task.
#pragma once

#include "harness/authored/folder/programs.hpp"
#include "harness/classroom/slurm.hpp"
#include "harness/explain/explain.hpp"
#include "harness/site/task/task.hpp"

namespace gabarito::site::task {

/// Ties this process to the site's, and lets the site's pages go first.
void become_child(const Task& task);

std::vector<explain::Classmate> classmates_of(const Task& task, const Scratch& scratch);

/// `programs` is null for a built-in exercise. Throws Error.
void perform(const Task& task, const Scratch& scratch, const judge::Context& context,
             const authored::FolderPrograms* programs, const classroom::Cluster& cluster);

}  // namespace gabarito::site::task
