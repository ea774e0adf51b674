#pragma once

#include <string>
#include <vector>

#include "harness/process/files.hpp"

namespace gabarito::source {

struct FileNames {
  /// The data files that the code names, each a path that stays inside the working folder.
  std::vector<std::string> relative;
  /// One that it names on its author's computer, where no input can be put.
  std::string unreachable;
};

/// Looks through the string literals of source files.
FileNames find_file_names(const std::vector<const process::File*>& sources);

}  // namespace gabarito::source
