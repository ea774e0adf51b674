#pragma once

#include <string>

#include "harness/judge/run/subject.hpp"

namespace gabarito::judge {

/// Where a student will find things, as they would type it.
struct UserFolders {
  /// The submission's folder; empty if its files are not on disk as they are.
  std::string source;
  std::string failures;
};

/// Gives each failure of the result the commands that repeat it without us, and the result the files to save.
void add_commands(Result& result, Subject& subject, const UserFolders& folders);

}  // namespace gabarito::judge
