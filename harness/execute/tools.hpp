#pragma once

#include <map>
#include <string>

#include "harness/toolchain/language.hpp"

namespace gabarito::execute {

/// Where a language's programs are on this machine.
struct Tools {
  std::map<std::string, std::string> paths{};
  /// What a sandbox must show for them to work.
  std::vector<std::string> readable{};
  std::string search_path = "/usr/bin:/bin:/usr/local/bin";

  /// The command with its first word as a path.
  process::Command resolve(process::Command command) const;
};

/// Prefers the system's programs to a version manager's. Of one that is installed elsewhere, only its own
/// prefix is shown. Throws Error, naming the package, if one is missing.
Tools find_tools(const toolchain::Language& language);

}  // namespace gabarito::execute
