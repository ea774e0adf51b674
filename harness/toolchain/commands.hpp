// The commands that build and run a project. Nothing here runs them.
#pragma once

#include "harness/toolchain/project.hpp"

namespace gabarito::toolchain {

/// The folders that a command names. An empty one is the working folder.
struct Places {
  std::string source;
  /// Where the build's products and our support files are.
  std::string out;
};

struct BuildOptions {
  bool sanitized = false;
  /// Link the warm starter in. Commands that a student is to type leave it out.
  bool starter = true;
  /// One of the language's `retry_flags`, or others.
  Words extra_flags{};
};

std::vector<Command> build_commands(const Project& project, const Places& places,
                                    const BuildOptions& options);

Command run_command(const Project& project, const Places& places, std::int64_t memory_mib, bool warm);

/// What the project's language and habits add to the environment.
Words environment_of(const Project& project, const Places& places);

/// The files of our own that must lie in the folder for a build with the starter.
std::vector<File> starter_files(const Project& project);

}  // namespace gabarito::toolchain
