// The site's side of a task.
#pragma once

#include <functional>

#include "harness/data/message.hpp"
#include "harness/process/child.hpp"
#include "harness/site/course/assignments.hpp"
#include "harness/site/course/folder.hpp"
#include "harness/site/queue/board.hpp"
#include "harness/site/queue/lane.hpp"
#include "harness/site/task/task.hpp"

namespace gabarito::site::queue {

/// Is asked twice a second about a child that has run for so many seconds.
using Supervisor = std::function<Order(course::Time seconds)>;

/// A child was ended by order, and left no result.
class Stopped : public std::exception {};

struct Launcher {
  course::Folder folder;
  /// The kind of sandbox, by name.
  std::string sandbox;
  mutable Board board{};

  /// A task of that kind on the assignment's exercise, with its settings put in the scratch.
  task::Task prepare(task::Kind kind, const course::Assignment& assignment,
                     const task::Scratch& scratch) const;

  /// Has a child do the task. Throws Error with the child's own complaint, Interrupted and Stopped.
  void launch(task::Task task, const task::Scratch& scratch, const Supervisor& supervisor = {}) const;

  /// Runs this program with these arguments, to its end. Its stderr is in `out` too.
  process::Captured run(process::Command arguments, std::optional<course::Time> most_seconds,
                        const Supervisor& supervisor = {}) const;

  /// Throws Error if the exercise or the settings are at fault.
  course::Description describe(const course::Assignment& assignment) const;
};

/// A course file with which `gabarito check` judges as the assignment does. Throws Error for settings that a
/// browser may not make.
std::string course_file_of(const course::Assignment& assignment, const course::Folder& folder);

/// The `[languages]` table of the course's `languages.toml`; empty without one. Throws Error.
std::string own_languages(const course::Folder& folder);

/// The message with a scratch folder taken off the paths in it.
Message without_path(Message message, const std::string& folder);

}  // namespace gabarito::site::queue
