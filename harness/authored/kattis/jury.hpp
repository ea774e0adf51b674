// A package's programs, tried on its own data to take only those that work here.
#pragma once

#include "harness/authored/folder/tool.hpp"
#include "harness/authored/kattis/package.hpp"

namespace gabarito::authored::kattis {

/// The names of what was left out, by the reason.
using LeftOut = std::map<std::string, std::vector<std::string>>;

/// Those in a language that this machine runs.
std::vector<Script> runnable(const std::vector<Script>& scripts, LeftOut& left_out);

std::unique_ptr<Tool> tool_of(const sandbox::Workspace& workspace, const Script& script,
                              bool sanitize = false);

inline bool accepts(const sandbox::Run& run) {
  return run.ending == sandbox::Ending::exited && run.code == status_accepts;
}

struct Jury {
  Script checker;
  /// The accepted submissions that pass all the data, the solution first.
  std::vector<Script> accepted{};
  /// The paths of those that the sanitizers would fail, though not for a memory error.
  std::vector<std::string> undefined{};
  double slowest_seconds = 0;
  /// On a test of the usual size: for the solution, and for the slowest with and without sanitizers.
  double answer_seconds = 0;
  double check_seconds = 0;
  /// Whether the answers of the data are outputs, and the solution's can stand for them before the checker.
  bool are_answers_outputs = true;
};

/// The data has the smallest first. Throws Error if no checker or no accepted submission works here.
Jury try_jury(const Package& package, const std::vector<ExampleFile>& data,
              const sandbox::Workspace& workspace, LeftOut& left_out);

}  // namespace gabarito::authored::kattis
