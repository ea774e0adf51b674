#pragma once

#include <string>
#include <vector>

#include "harness/process/files.hpp"

namespace gabarito::source {

using process::File;

inline constexpr std::size_t max_files = 1000;
inline constexpr std::size_t max_bytes = std::size_t{32} << 20;

/// One person's files, in memory, so that nothing done later can change the originals.
struct Submission {
  /// Sorted by path.
  std::vector<File> files;
  /// The folder to which the paths are relative, as the user named it; empty if they are not on disk there.
  std::string folder{};
};

/// Whether a path is, or lies in, something that is never part of a program: build products, documents,
/// and what editors and archivers leave behind.
bool is_clutter(std::string_view path);

/// Drops the clutter and any folders that wrap all the rest, and sorts. Throws Error past the limits.
Submission make_submission(std::vector<File> files, std::string folder = "");

/// Reads a file or a folder. Links inside a folder are not followed. Throws Error.
Submission load_submission(const std::string& path);

}  // namespace gabarito::source
