// The program that makes a case's calls to a module. Most of it is in harness/runtime/calls/, and what is
// written here ties that to the exercise's functions.
#pragma once

#include "harness/authored/calls/interface.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::authored::calls {

/// The files that a caller is written for.
struct Module {
  /// Those that hold the functions to be judged, and the given ones that they need.
  std::vector<process::File> own;
  std::vector<process::File> given{};
  std::string mark{};
  /// For C and C++, by their index in the interface: "missing" or "differs". Elsewhere the caller finds out.
  std::map<std::size_t, std::string> absent{};
  /// Whether the signatures have been compared, so that the compiler need not hold them to the solution's.
  bool is_compared = false;
};

std::string caller_name(Dialect dialect);
std::string caller_of(const Interface& interface, const Module& module);
/// Adds the caller's runtime to a project.
void add_runtime(Dialect dialect, toolchain::Project& project);

}  // namespace gabarito::authored::calls
