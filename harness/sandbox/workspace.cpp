#include "harness/sandbox/workspace.hpp"

#include <sys/stat.h>
#include <sys/statvfs.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>

#include "harness/data/embedded.hpp"
#include "harness/process/files.hpp"

namespace gabarito::sandbox {
namespace {

constexpr std::array<std::string_view, 3> kind_names{"bubblewrap", "landlock", "none"};
constexpr std::int64_t nobody = 65534;

/// Whether programs can be run from the folder; as root, by another user too.
bool is_usable(const std::filesystem::path& folder) {
  struct statvfs mount{};
  if (!folder.is_absolute() || access(folder.c_str(), W_OK | X_OK) != 0) return false;
  if (statvfs(folder.c_str(), &mount) != 0 || (mount.f_flag & ST_NOEXEC) != 0) return false;
  for (std::filesystem::path part = folder; geteuid() == 0 && part.has_relative_path();
       part = part.parent_path()) {
    struct stat status{};
    if (stat(part.c_str(), &status) != 0 || (status.st_mode & S_IXOTH) == 0) return false;
  }
  return true;
}

process::TemporaryFolder make_root() {
  const char* chosen = std::getenv("TMPDIR");
  std::filesystem::path parent = "/tmp";
  for (const char* folder : {chosen != nullptr ? chosen : "", "/tmp", "/var/tmp"}) {
    std::error_code missing;
    const std::filesystem::path real = std::filesystem::canonical(folder, missing);
    if (missing || !is_usable(real)) continue;
    parent = real;
    break;
  }
  const std::string prefix = parent / "gabarito-workspace-";
  process::TemporaryFolder::sweep(prefix);
  return process::TemporaryFolder(prefix);
}

/// Whether this user namespace has that user. In a container it may have few.
bool has_user(std::int64_t user) {
  std::ifstream map("/proc/self/uid_map");
  for (std::int64_t first = 0, outside = 0, count = 0; map >> first >> outside >> count;) {
    if (user >= first && user < first + count) return true;
  }
  return !map.is_open();
}

}  // namespace

std::string_view name_of(Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

Workspace::Workspace(Kind kind) : kind_(kind), root_(make_root()), warden_(root_.path() + "/warden") {
  process::write_file(warden_, data::embedded("built/warden"));
  process::must(chmod(warden_.c_str(), 0755), "chmod");
  if (geteuid() == 0) process::must(chmod(root_.path().c_str(), 0711), "chmod");
}

process::TemporaryFolder Workspace::new_folder() const {
  process::TemporaryFolder folder(root_.path() + "/box-");
  process::must(chmod(folder.path().c_str(), 0755), "chmod");
  return folder;
}

std::int64_t new_user(process::Descriptor& lease) {
  if (geteuid() != 0) return 0;
  // A user of its own keeps one sandbox's processes out of another's count. Distributions leave this range
  // unused. The draw is random for the sake of containers that cannot see each other's leases.
  std::random_device random;
  std::uint32_t own = 0;
  while (!(lease = process::take_lease("user", own = 0x70000000 + random() % 0x0F000000))) {
    if (errno != EADDRINUSE) process::fail("leasing a user id");
  }
  // With no other user, this root is itself an ordinary user outside, and gives up its capabilities.
  return has_user(own) ? own : has_user(nobody) ? nobody : 0;
}

}  // namespace gabarito::sandbox
