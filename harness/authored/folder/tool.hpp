#pragma once

#include <condition_variable>
#include <mutex>

#include "harness/authored/folder/folder.hpp"
#include "harness/execute/program.hpp"

namespace gabarito::authored {

/// The exit statuses of Kattis's checkers and validators. A solution refuses an input with the second.
inline constexpr int status_accepts = 42;
inline constexpr int status_rejects = 43;

inline execute::Feed on_stdin(const std::string& input) {
  return {.stdin_text = input, .bytes = input.size()};
}

/// The project that a script makes. Throws ExerciseFault if it is in no language that we judge.
toolchain::Project project_of(const Folder& folder, const Script& script);

/// A program of the teacher's, which is built in the sandbox when it is first run. Threads may share it.
class Tool {
 public:
  /// `name` is its path, for complaints. With `options.sanitize`, C and C++ get a second build.
  Tool(const sandbox::Workspace& workspace, toolchain::Project project, std::string name,
       execute::ProgramOptions options);

  const std::string& name() const { return name_; }
  const toolchain::Project& project() const { return project_; }
  const execute::ProgramOptions& options() const { return options_; }
  /// Builds it, if that is still to do. Throws ExerciseFault if it does not compile.
  const execute::Program& built() const;

  /// `options.worker` is ignored, and so is `options.sanitized` where there is no such build. Throws
  /// ExerciseFault if it does not compile.
  sandbox::Run run(execute::Feed feed, execute::RunOptions options = {}) const;

 private:
  const sandbox::Workspace& workspace_;
  toolchain::Project project_;
  std::string name_;
  execute::ProgramOptions options_;
  mutable std::mutex mutex_;
  mutable std::condition_variable freed_;
  mutable std::unique_ptr<execute::Program> program_;
  mutable std::vector<std::size_t> free_workers_;
};

/// How a run that should have succeeded ended, with the gist of its stderr. Its blank `input` is still empty.
Message ending_of(const sandbox::Run& run);

}  // namespace gabarito::authored
