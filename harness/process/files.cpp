#include "harness/process/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>

namespace gabarito::process {
namespace {

/// Removes a file or an empty folder. If it is a folder with something in it, makes it accessible.
bool remove_entry(int folder, const std::string& name) {
  if (unlinkat(folder, name.c_str(), 0) == 0 || errno == ENOENT) return true;
  if (errno != EISDIR) fail("remove " + name);
  if (unlinkat(folder, name.c_str(), AT_REMOVEDIR) == 0) return true;
  must(fchmodat(folder, name.c_str(), S_IRWXU, 0), "chmod");
  return false;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file || fstat(file.get(), &status) != 0) fail(path);
  if (S_ISDIR(status.st_mode)) {
    errno = EISDIR;
    fail(path);
  }
  return read_all(file.get(), limit);
}

void make_parents(const std::string& path) {
  for (std::size_t slash = path.find('/', 1); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    const std::string parent = path.substr(0, slash);
    if (mkdir(parent.c_str(), 0777) != 0 && errno != EEXIST) fail(parent);
  }
}

void write_file(const std::string& path, std::string_view content, bool executable) {
  const auto create = [&] {
    return Descriptor(
        open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, executable ? 0777 : 0666));
  };
  Descriptor file = create();
  if (!file && errno == ENOENT) {
    make_parents(path);
    file = create();
  }
  if (!file || !write_all(file.get(), content)) fail(path);
}

void write_files(const std::string& folder, const std::vector<File>& files) {
  for (const File& file : files) write_file(folder + "/" + file.path, file.content, file.executable);
}

Descriptor open_folder(const std::string& path, int parent) {
  return Descriptor(openat(parent, path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

std::vector<std::string> list_folder(int folder) {
  std::vector<std::string> names;
  alignas(dirent64) std::array<char, 8192> buffer;
  lseek(folder, 0, SEEK_SET);
  for (ssize_t size = 0; (size = getdents64(folder, buffer.data(), buffer.size())) > 0;) {
    for (ssize_t offset = 0; offset < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(buffer.data() + offset);
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") names.emplace_back(name);
      offset += entry->d_reclen;
    }
  }
  return names;
}

void empty_folder(int folder) {
  // Deep folders are lifted to the top instead of entered, so that depth costs no descriptors.
  std::size_t lifted = 0;
  for (std::vector<std::string> names; !(names = list_folder(folder)).empty();) {
    for (const std::string& name : names) {
      if (remove_entry(folder, name)) continue;
      const Descriptor inner = open_folder(name, folder);
      must(inner.get(), "open a folder to remove it");
      for (const std::string& child : list_folder(inner.get())) {
        if (remove_entry(inner.get(), child)) continue;
        while (renameat(inner.get(), child.c_str(), folder,
                        (".lifted-" + std::to_string(++lifted)).c_str()) != 0) {
          if (errno != EEXIST && errno != ENOTEMPTY && errno != ENOTDIR) fail("remove " + child);
        }
      }
      remove_entry(folder, name);
    }
  }
}

bool clash(const std::string& one, const std::string& other) {
  return one == other || one.starts_with(other + "/") || other.starts_with(one + "/");
}

std::string base_name(std::string_view path) {
  while (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
  return std::string(path.substr(path.rfind('/') + 1));
}

std::string stem(std::string_view path) {
  const std::string name = base_name(path);
  return name.substr(0, name.size() - extension(name).size());
}

std::string extension(std::string_view path) {
  const std::string name = base_name(path);
  const std::size_t dot = name.rfind('.');
  std::string result = dot == std::string::npos || dot == 0 ? "" : name.substr(dot);
  for (char& c : result) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return result;
}

}  // namespace gabarito::process
