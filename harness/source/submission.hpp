#pragma once

#include <string>
#include <vector>

#include "harness/data/message.hpp"
#include "harness/process/files.hpp"
#include "harness/source/clutter.hpp"

namespace gabarito::source {

using process::File;

inline constexpr std::size_t max_files = 1000;
inline constexpr std::size_t max_bytes = std::size_t{32} << 20;
/// For all of a submission's archives together, clutter included.
inline constexpr std::size_t max_members = 20'000;
inline constexpr std::size_t max_unpacked_bytes = std::size_t{256} << 20;
/// How many archives may lie one inside another.
inline constexpr int max_nesting = 3;

/// One person's files, in memory, so that nothing done later can change the originals.
struct Submission {
  /// Sorted by path.
  std::vector<File> files;
  /// The folder to which the paths are relative, as the user named it; empty if they are not on disk there.
  std::string folder{};
  /// The names, without folders, of the documents and pictures that were dropped as clutter.
  std::vector<std::string> documents{};
};

/// Drops the clutter and any folders that wrap all the rest, and sorts. Throws Error past the limits.
Submission make_submission(std::vector<File> files, std::string folder = "");

/// Reads a file, a folder or an archive. Links are passed over in a folder, and refused in an archive. An
/// archive among the files is opened unless there is source beside it. Throws Error.
Submission load_submission(const std::string& path);

/// A file or folder on disk, and what it is called in a submission; no name stands for the submission's top.
struct Part {
  std::string path;
  std::string name{};
};

/// The same for a submission that lies in several places.
Submission load_parts(const std::vector<Part>& parts);

/// Why a submission past `max_bytes` is refused.
Message too_large();

}  // namespace gabarito::source
