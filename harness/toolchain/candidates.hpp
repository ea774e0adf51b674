// Which files of a submission could be the program. Only running them can tell which one is.
#pragma once

#include <functional>

#include <optional>
#include <string>
#include <vector>

#include "harness/data/message.hpp"
#include "harness/source/submission.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::toolchain {

/// The submission cannot be judged without a person.
struct Unclear {
  Message reason;
};

struct Project;

struct Candidate {
  Language language;
  /// The file in which it starts, as the submission names it.
  std::string main;
  /// It is the program only if no other is: a test, a tool's settings, a module that another imports, a text.
  bool aside = false;
  /// Only its content suggests its language.
  bool guessed = false;
  /// Files that are part of the program, whatever they hold.
  Words parts{};
  /// The last step in making a project of it.
  std::function<void(Project&)> finish{};
};

/// A submission with all that its exercise adds to it.
struct Prepared {
  source::Submission submission;
  /// The likeliest first.
  std::vector<Candidate> candidates;
};

/// The likeliest first. `wanted` is a language's id, or empty for any. `hints` are names that the program may
/// have, such as the exercise's. Throws Unclear, with what was handed in instead, if there is none.
std::vector<Candidate> find_candidates(const source::Submission& submission,
                                       const std::vector<Language>& languages, const std::string& wanted,
                                       const Words& hints);

/// The path that a file would have if it had not been saved as text: `a.c` for `a.c.txt`, and with `guess`
/// also for an `a.txt` that looks like C. Any other file's path is returned as it is.
std::string source_path(const Language& language, const process::File& file, bool guess);

/// Says that the submission's largest file in a language that we lack cannot be judged, if it has one that is
/// larger than `size`.
std::optional<Message> other_language_in(const source::Submission& submission,
                                         const std::vector<Language>& languages, std::size_t size = 0);

/// All the files that hold source, in any language.
Words source_files(const source::Submission& submission, const std::vector<Language>& languages);

}  // namespace gabarito::toolchain
