#pragma once

#include <memory>

#include "harness/pipeline/build.hpp"
#include "harness/pipeline/feed.hpp"

namespace gabarito::pipeline {

/// Runs a program on one input after another. Each worker has its own.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual sandbox::Run run(Feed feed, const sandbox::Limits& limits) = 0;
};

/// What a runner needs. All of it must outlive the runner.
struct Program {
  const sandbox::Workspace& workspace;
  const toolchain::Project& project;
  const Tools& tools;
  const Build& build;
  std::int64_t memory_mib;
};

/// Starts a new process for each input.
std::unique_ptr<Runner> cold_runner(const Program& program);

/// Starts the program once, and forks it for each input just before its own code would run. That is faster,
/// but it is not how a student runs it: a failure counts only once it has repeated in a cold run.
std::unique_ptr<Runner> warm_runner(const Program& program);

/// Writes each input into the source and builds again.
std::unique_ptr<Runner> rebuilding_runner(const Program& program, const std::vector<Literal>& literals);

}  // namespace gabarito::pipeline
