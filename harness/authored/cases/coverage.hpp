#pragma once

#include "harness/authored/folder/programs.hpp"

namespace gabarito::authored {

/// The project, run by one of the scripts of `runtime/` that watch the program which GABARITO_TRACED names.
toolchain::Project under_python_tracer(toolchain::Project project, std::string_view tracer);

/// The branches that the solution takes on an input, in C, C++ and Python. Threads may share it.
class Coverage {
 public:
  explicit Coverage(const FolderPrograms& programs);

  /// A word for each. None in another language, or where the traced program fails: it only steers.
  std::vector<std::string> of(const std::string& input) const;

 private:
  const FolderPrograms& programs_;
  std::optional<Tool> traced_;
};

}  // namespace gabarito::authored
