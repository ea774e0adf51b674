// What a folder adds to every program that is handed in, and to its own: the given files, and a caller.
#pragma once

#include <optional>

#include "harness/authored/calls/callers.hpp"
#include "harness/sandbox/workspace.hpp"

namespace gabarito::authored::calls {

struct Frame {
  std::string id;
  std::vector<process::File> given{};
  /// The paths of the solution's own sources and of the skeleton's, which a student's are likely to share.
  toolchain::Words usual_paths{};
  /// The id of the only language that can be used, or empty.
  std::string language{};
  std::optional<Interface> interface{};
  /// Only the solution must have the functions that preconditions call.
  bool is_for_solution = false;
  bool has_arguments = false;
  bool has_files = false;
  bool returns_files = false;
  bool watches_leaks = false;
};

/// As `Framing::prepare`. The frame must outlive the candidates.
toolchain::Prepared prepare(const Frame& frame, source::Submission submission,
                            const std::vector<toolchain::Language>& languages, const std::string& wanted,
                            const sandbox::Workspace& workspace, bool is_second_try = false);

bool is_among(const std::vector<process::File>& files, const std::string& path);

/// Puts the given files in place of the submission's copies, and returns the paths of those.
toolchain::Words add_given(const std::vector<process::File>& given, source::Submission& submission);

/// The language of a module, if it is one in which calls can be made; otherwise null.
const toolchain::Language* module_language(const std::vector<process::File>& files,
                                           const std::vector<toolchain::Language>& languages);
Dialect dialect_of(const toolchain::Language& language);
/// The given file in which the program starts, or null.
const process::File* given_main(const std::vector<process::File>& given, const toolchain::Language& language);

/// The functions of a module and of the given files, as JSON.
std::string list_functions(source::Submission module, const std::vector<process::File>& given,
                           const toolchain::Language& language, const sandbox::Workspace& workspace);
/// What that lists, with the given ones marked.
std::vector<Function> functions_in(const std::string& listed, const std::vector<process::File>& given);

}  // namespace gabarito::authored::calls
