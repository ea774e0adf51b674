#pragma once

#include <fcntl.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "harness/process/descriptor.hpp"

namespace gabarito::process {

/// A file held in memory. Its path is relative, with `/` between folders.
struct File {
  std::string path;
  std::string content;
  bool executable = false;
  bool operator==(const File&) const = default;
};

// These throw std::system_error, naming the path.

/// The file's bytes; past `limit`, only enough of them to show that there are more.
std::string read_file(const std::string& path, std::size_t limit);

/// Makes the folders on the way too. Does not write through a symbolic link.
void write_file(const std::string& path, std::string_view content, bool executable = false);

void write_files(const std::string& folder, const std::vector<File>& files);

/// Makes the folders that lead to `path`.
void make_parents(const std::string& path);

/// Removes all that is in an open folder, whatever its depth and permissions, following no link.
void empty_folder(int folder);

/// Closed, with errno set, if the path is not a folder or is a link to one.
Descriptor open_folder(const std::string& path, int parent = AT_FDCWD);

/// The names in an open folder.
std::vector<std::string> list_folder(int folder);

/// Whether two files could not both exist: the paths are equal, or one needs a folder where the other stands.
bool clash(const std::string& one, const std::string& other);

/// The last part of a path, and that part without its extension.
std::string base_name(std::string_view path);
std::string stem(std::string_view path);
/// With its dot and in lower case; empty if there is none.
std::string extension(std::string_view path);

}  // namespace gabarito::process
