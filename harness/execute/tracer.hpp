// Which branches a program takes on an input. It only steers the choice of cases, and decides nothing.
#pragma once

#include <map>
#include <optional>

#include "harness/toolchain/project.hpp"

namespace gabarito::execute {

/// The project, run by one of the scripts of `runtime/` that watch the program which GABARITO_TRACED names.
toolchain::Project under_python_tracer(toolchain::Project project, std::string_view tracer);

/// A project that prints its branches after its output. Nothing unless it is in C, C++ or Python.
std::optional<toolchain::Project> with_tracer(toolchain::Project project);

struct Branches {
  /// For each step from one block or line to another, the binary digits of how often it was taken.
  std::map<std::uint32_t, int> taken{};
  /// About how many microseconds the run took, by a count that is the same on every machine.
  std::size_t cost = 0;
};

/// Nothing if the run ended before it told.
std::optional<Branches> branches_in(std::string_view output);

}  // namespace gabarito::execute
