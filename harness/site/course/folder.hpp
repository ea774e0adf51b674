// A course's folder: docs/server/site.md tells what is in it.
#pragma once

#include <string>

#include "harness/process/folder.hpp"

namespace gabarito::site::course {

struct Folder {
  /// Absolute.
  std::string path;

  std::string database() const { return path + "/gabarito.db"; }
  std::string exercises() const { return path + "/exercises"; }
  std::string languages() const { return path + "/languages.toml"; }
  /// For what a child process is handed, and for uploads and downloads on their way.
  process::TemporaryFolder new_scratch() const;
};

/// Makes it if it is not there, and closes it to other users. Throws Error if it holds something else than a
/// course, has lost its database, or lies where every sandbox could read it.
Folder open_folder(const std::string& path);

/// From then on, the folder is never taken for a new one.
void mark_as_course(const Folder& folder);

/// Throws Error unless it holds a course.
Folder existing_folder(const std::string& path);

/// The sole right to serve the course, for as long as the descriptor is open. It also clears away the scratch
/// of a run that was killed. Throws Error.
process::Descriptor lock_folder(const Folder& folder);

/// Writes what is in the folder's file system to the disk.
void flush_to_disk(const std::string& path);

}  // namespace gabarito::site::course
