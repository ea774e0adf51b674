#pragma once

#include <string>
#include <vector>

#include "harness/data/message.hpp"
#include "harness/source/submission.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::toolchain {

using process::File;

/// Where our own files go in a submission's folder.
inline constexpr std::string_view support_folder = ".gabarito";

/// A submission made ready to build: its language, its entry point, and what its habits need.
struct Project {
  Language language;
  /// The submission's files, re-encoded, renamed or patched where that was needed.
  std::vector<File> files{};
  /// Whether any was.
  bool rewritten = false;
  /// What the source's habits need beside it.
  std::vector<File> support{};
  std::string main{};
  /// Those that are given to the compiler.
  Words sources{};
  /// Every file that the program may be made of, headers and imported modules too.
  Words code{};
  /// The class to run, with its package.
  std::string unit{};
  Words flags{};
  Words environment{};
  bool any_exit_status = false;
  bool can_start_warm = false;

  const File& file(const std::string& path) const;
};

/// The submission cannot be judged without a person.
struct Unclear {
  Message reason;
};

/// `wanted` is a language's id, or empty to tell from the files. `hints` are names that an entry point may
/// have, such as the exercise's. Throws Unclear.
Project make_project(const source::Submission& submission, const std::vector<Language>& languages,
                     const std::string& wanted, const Words& hints);

/// A project that is run by a shell command. The files' own language, if it is known, serves to read them.
Project make_command_project(const source::Submission& submission, const std::vector<Language>& languages,
                             const std::string& command);

}  // namespace gabarito::toolchain
