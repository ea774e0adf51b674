#include "harness/process/folder.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <ctime>

#include "harness/process/files.hpp"

namespace gabarito::process {
namespace {

constexpr std::string_view random_part = "XXXXXX";

bool remove_folder(const std::string& path, const Descriptor& folder) noexcept {
  try {
    empty_folder(folder.get());
  } catch (const std::exception&) {
    return false;
  }
  return rmdir(path.c_str()) == 0;
}

}  // namespace

TemporaryFolder::TemporaryFolder(const std::string& prefix) : path_(prefix + std::string(random_part)) {
  if (mkdtemp(path_.data()) == nullptr) fail(path_);
  folder_ = open_folder(path_);
  if (!folder_) fail(path_);
  flock(folder_.get(), LOCK_EX);
}

TemporaryFolder::~TemporaryFolder() {
  if (folder_) remove_folder(path_, folder_);
}

void TemporaryFolder::sweep(const std::string& prefix) {
  const std::string start = base_name(prefix);
  const std::string parent = prefix.substr(0, prefix.size() - start.size());
  for (const std::string& name : list_folder(open_folder(parent).get())) {
    if (!name.starts_with(start) || name.size() != start.size() + random_part.size()) continue;
    const Descriptor folder = open_folder(parent + name);
    struct stat status{};
    if (!folder || fstat(folder.get(), &status) != 0 || status.st_uid != geteuid()) continue;
    // A folder that was made a moment ago may not be locked yet.
    const bool settled = std::time(nullptr) - status.st_mtime > 5;
    if (settled && flock(folder.get(), LOCK_EX | LOCK_NB) == 0) remove_folder(parent + name, folder);
  }
}

}  // namespace gabarito::process
