#pragma once

#include <string>

#include "harness/execute/tools.hpp"
#include "harness/sandbox/sandbox.hpp"
#include "harness/toolchain/commands.hpp"

namespace gabarito::execute {

/// The limits of a compiler or a lexer, which is handed somebody else's text.
sandbox::Limits tool_limits();

/// What the project needs when it lies in `folder`.
toolchain::Words job_environment(const Tools& tools, const toolchain::Project& project,
                                 const std::string& folder);

/// A project, built in a folder of its own inside the sandbox.
class Build {
 public:
  /// If the first try fails, the language's other flags are tried. Throws Killed.
  Build(const sandbox::Workspace& workspace, const toolchain::Project& project, const Tools& tools,
        toolchain::BuildOptions options);

  bool succeeded() const { return !failure_; }
  /// The first try's failing command.
  const sandbox::Run& failure() const { return *failure_; }
  /// The options with which it succeeded.
  const toolchain::BuildOptions& options() const { return options_; }
  const std::string& folder() const { return folder_.path(); }

  /// Makes each of these paths in the folder lead to the same path in the working folder of whoever opens it,
  /// for a program that looks for its input beside its source.
  void redirect(const toolchain::Words& paths) const;

 private:
  process::TemporaryFolder folder_;
  toolchain::BuildOptions options_;
  std::optional<sandbox::Run> failure_;
};

}  // namespace gabarito::execute
