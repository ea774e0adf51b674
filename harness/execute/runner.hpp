#pragma once

#include <memory>

#include "harness/execute/build.hpp"

namespace gabarito::execute {

/// An input as a program is handed it.
struct Feed {
  std::string stdin_text{};
  std::vector<std::string> arguments{};
  std::vector<process::File> files{};
  /// Source files that replace the project's own, which is then built again for this one run.
  std::vector<process::File> sources{};
  /// The size of the input, wherever it went. A long one gets more time.
  std::size_t bytes = 0;
  /// Above 0, in a cold run, stdin stays open and output is not buffered. The run ends once it has been idle
  /// for this long, and its output then ends with its prompt.
  std::int64_t wait_ms = 0;
  /// Symbolic links to make in its working folder; each one's content is its target.
  std::vector<process::File> links{};
  /// In a cold run, stdin is typed a word at a time and output is not buffered. The run then has its pauses.
  bool is_typed = false;
  /// In a cold run, a sanitizer looks up files and lines, which takes longer than many cases.
  bool wants_lines = true;
};

struct Errand {
  Feed feed;
  sandbox::Limits limits;
};

/// Runs a program on one input after another. Each worker has its own.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual sandbox::Run run(Feed feed, const sandbox::Limits& limits) = 0;
  /// The runs of the first few errands, and of one at least.
  virtual std::vector<sandbox::Run> run_some(std::vector<Errand> errands) {
    return {run(std::move(errands.front().feed), errands.front().limits)};
  }
};

/// What a runner needs. All of it must outlive the runner.
struct Built {
  const sandbox::Workspace& workspace;
  const toolchain::Project& project;
  const Tools& tools;
  const Build& build;
  std::int64_t memory_mib;
};

/// A cold runner starts a new process for each input. A warm one starts the program once, and begins each
/// case just before its own code would run. That is faster, but it is not how a student runs it, so a failure
/// counts only once it has repeated in a cold run.
std::unique_ptr<Runner> make_runner(const Built& program, bool warm = false);

/// Builds the project again with the feed's sources, and runs it once. Throws Unclear if it no longer builds.
sandbox::Run rebuild_and_run(const Built& program, Feed feed, const sandbox::Limits& limits);

/// The project with these files in place of its own.
toolchain::Project with_sources(toolchain::Project project, const std::vector<process::File>& sources);

}  // namespace gabarito::execute
