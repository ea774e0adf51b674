#include "harness/sandbox/warden/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace gabarito::sandbox::warden {
namespace {

using process::Descriptor;
using process::must;

// Debian's header is older than many kernels, so the later rights are spelled out here.
struct RulesetAttributes {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};
constexpr std::uint64_t first_rights = (1U << 13) - 1;
constexpr std::uint64_t refer = 1U << 13;
constexpr std::uint64_t truncation = 1U << 14;
constexpr std::uint64_t bind_and_connect = 3;
constexpr std::uint64_t abstract_sockets_and_signals = 3;

constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE | truncation;
constexpr std::uint64_t arranging = LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                    LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG | refer;

std::uint64_t known_rights(long version) {
  return first_rights | (version >= 2 ? refer : 0) | (version >= 3 ? truncation : 0);
}

void add_rule(const Descriptor& ruleset, int path, std::uint64_t access) {
  const landlock_path_beneath_attr rule{access, path};
  must(syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
       "landlock_add_rule");
}

}  // namespace

Landlock::Landlock(const std::vector<std::string>& readable, const std::string& writable)
    : version_(must(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
                    "Landlock")) {
  for (const std::string& path : readable) grant(path, reading);
  for (const char* device : {"/dev/zero", "/dev/random", "/dev/urandom"}) grant(device, reading);
  grant("/dev/null", reading | writing);
  grant(writable, reading | writing | arranging);
}

void Landlock::grant(const std::string& path, std::uint64_t access) {
  Descriptor opened(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status{};
  if (!opened || fstat(opened.get(), &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) access &= ~std::uint64_t{LANDLOCK_ACCESS_FS_READ_DIR};
  grants_.push_back({std::move(opened), access & known_rights(version_)});
}

void Landlock::enter() const {
  const RulesetAttributes attributes{known_rights(version_), version_ >= 4 ? bind_and_connect : 0,
                                     version_ >= 6 ? abstract_sockets_and_signals : 0};
  const Descriptor ruleset(static_cast<int>(
      must(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0), "Landlock")));
  for (const Grant& granted : grants_) add_rule(ruleset, granted.path.get(), granted.access);
  // Left open across exec: the rule is tied to this inode, which the kernel could otherwise replace.
  constexpr int out_of_the_way = 63;
  const Descriptor own_entry(open("/proc/self", O_PATH | O_CLOEXEC));
  add_rule(ruleset, must(fcntl(own_entry.get(), F_DUPFD, out_of_the_way), "/proc/self"), reading);
  must(syscall(SYS_landlock_restrict_self, ruleset.get(), 0), "landlock_restrict_self");
}

}  // namespace gabarito::sandbox::warden
