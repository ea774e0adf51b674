#pragma once

#include <string>
#include <vector>

#include "harness/toolchain/project.hpp"

namespace gabarito::toolchain {

struct EntryPoint {
  std::string main;
  /// The files to compile: `main` and those that are neither other programs nor included by another.
  Words sources{};
  /// The same, with those that are included or imported.
  Words code{};
  std::string unit{};
};

/// Which of some source files starts the program. Throws Unclear if several could.
EntryPoint find_entry_point(const Language& language, const std::vector<const File*>& files,
                            const Words& hints);

/// The text with its comments turned to spaces, where the language has those of C.
std::string code_of(const Language& language, std::string text);

/// Code with its strings, and all that is between braces, turned to spaces.
std::string top_level(std::string code);

}  // namespace gabarito::toolchain
