#pragma once

#include <map>
#include <string>
#include <vector>

#include <algorithm>
#include "harness/toolchain/candidates.hpp"
#include "harness/toolchain/code.hpp"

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
  /// From the path of each file that was renamed to the one that it has in the submission.
  std::map<std::string, std::string> renamed{};
  /// What the source's habits need beside it.
  std::vector<File> support{};
  std::string main{};
  /// Those that are given to the compiler.
  Words sources{};
  /// Every file that the program may be made of, headers and imported modules too.
  Words code{};
  /// The class to run, with its package.
  std::string unit{};
  /// Where the compiler looks for `#include "name"`, and then for any `#include`.
  Words quoted_folders{};
  Words include_folders{};
  Words flags{};
  Words environment{};
  bool any_exit_status = false;
  bool can_start_warm = false;
  /// Whether the source has a habit that is treated only if that is needed.
  bool has_doubtful_habit = false;
  /// What the student should know of the habits that were treated.
  std::vector<Message> notes{};
  /// The sources and headers that the exercise adds. They are among the `files`, and are no part of the
  /// `code`.
  Words given{};
  // harness/execute/streams.hpp tells what these three change.
  std::string mark{};
  bool takes_parts = false;
  bool returns_files = false;
  /// Its sanitized build reports the memory that it does not free.
  bool watches_leaks = false;

  const File& file(const std::string& path) const;
  /// Its code and the given files, less a caller of ours.
  Words written_files() const {
    Words all = code;
    std::ranges::copy_if(given, std::back_inserter(all),
                         [this](const std::string& path) { return mark.empty() || path != main; });
    return all;
  }
  /// All of its `code`, one file after another, without the comments of C.
  std::string source_text() const {
    std::string all;
    for (const std::string& path : code) (all += code_of(language, file(path).content)) += '\n';
    return all;
  }
};

/// Which of a submission's other sources are compiled with the entry point. Only building can tell.
enum class Reach : std::uint8_t {
  /// Not those that lie nearer to another program, nor other versions of a file.
  near,
  all,
  alone,
};

/// One of the ways in which a candidate can be made into a project.
struct Treatment {
  Reach reach = Reach::near;
  /// Also treat the habits that have `if_needed`.
  bool doubtful_habits = false;
};

Project make_project(const source::Submission& submission, const Candidate& candidate,
                     Treatment treatment = {});

/// The project of the likeliest of `find_candidates`, without trying any. Throws Unclear.
Project make_project(const source::Submission& submission, const std::vector<Language>& languages,
                     const std::string& wanted, const Words& hints);

/// A project that is run by a shell command. The files' own language, if it is known, serves to read them.
Project make_command_project(const source::Submission& submission, const std::vector<Language>& languages,
                             const std::string& command);

}  // namespace gabarito::toolchain
