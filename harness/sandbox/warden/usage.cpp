#include "harness/sandbox/warden/usage.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <string>

#include "harness/process/files.hpp"

namespace gabarito::sandbox::warden {
namespace {

using process::Descriptor;
using process::list_folder;
using process::open_folder;

constexpr int deepest_folder = 32;

struct Status {
  char state = 'Z';
  std::int64_t ticks = 0;
  std::int64_t threads = 0;
  std::int64_t pages = 0;
};

/// The fields of a `stat` file in /proc; all zero if the process has gone.
Status status_of(int parent, const std::string& name) {
  const Descriptor file(openat(parent, (name + "/stat").c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> text{};
  if (read(file.get(), text.data(), text.size() - 1) <= 0) return {};
  // The program's name comes in brackets, and may hold some itself.
  char* cursor = std::strrchr(text.data(), ')');
  if (cursor == nullptr) return {};
  Status status{cursor[2]};
  cursor += 3;
  for (int field = 4; field <= 24; ++field) {
    const std::int64_t value = std::strtoll(cursor, &cursor, 10);
    if (field >= 14 && field <= 17) status.ticks += value;
    if (field == 20) status.threads = value;
    if (field == 24) status.pages = value;
  }
  return status;
}

std::int64_t hidden_bytes_of(int parent, const std::string& name) {
  const Descriptor open_files = open_folder(name + "/fd", parent);
  std::int64_t bytes = 0;
  for (const std::string& fd : list_folder(open_files.get())) {
    struct stat status{};
    const bool hidden = fstatat(open_files.get(), fd.c_str(), &status, 0) == 0 && S_ISREG(status.st_mode) &&
                        status.st_nlink == 0;
    // The job's stdin is such a file, but the only one that nobody may write.
    if (hidden && (fd != "0" || (status.st_mode & S_IWUSR) != 0)) bytes += status.st_size;
  }
  return bytes;
}

void add_process(Usage& usage, int proc, const std::string& pid) {
  static const std::int64_t tick_us = 1'000'000 / sysconf(_SC_CLK_TCK);
  static const std::int64_t page_bytes = sysconf(_SC_PAGESIZE);
  ++usage.processes;
  usage.cpu_us += status_of(proc, pid).ticks * tick_us;
  // The first thread may have ended while others go on, and then it shows neither memory nor files.
  const Descriptor tasks = open_folder(pid + "/task", proc);
  bool measured = false;
  for (const std::string& task : list_folder(tasks.get())) {
    const Status status = status_of(tasks.get(), task);
    usage.busy = usage.busy || status.state == 'R' || status.state == 'D';
    if (!measured && status.pages > 0) {
      usage.memory_bytes += status.pages * page_bytes;
      usage.hidden_bytes += hidden_bytes_of(tasks.get(), task);
      measured = true;
    }
    if (measured && usage.busy) break;
  }
}

void add_contents(Contents& contents, int folder, std::int64_t most_files, int depth) {
  for (const std::string& name : list_folder(folder)) {
    struct stat status{};
    if (++contents.files > most_files) return;
    if (fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
      if (errno == EACCES) contents.files += most_files;
      continue;
    }
    if (S_ISREG(status.st_mode)) contents.bytes += status.st_size;
    if (!S_ISDIR(status.st_mode)) continue;
    const Descriptor inner = open_folder(name, folder);
    if (depth == deepest_folder || (!inner && errno == EACCES)) contents.files += most_files;
    if (inner) add_contents(contents, inner.get(), most_files, depth + 1);
  }
}

}  // namespace

Usage usage_of_group(pid_t group) {
  const Descriptor proc = open_folder("/proc");
  Usage usage;
  for (const std::string& name : list_folder(proc.get())) {
    const auto pid = static_cast<pid_t>(std::strtol(name.c_str(), nullptr, 10));
    if (pid > 0 && getpgid(pid) == group) add_process(usage, proc.get(), name);
  }
  return usage;
}

Contents contents_of(int folder, std::int64_t most_files) {
  Contents contents;
  add_contents(contents, folder, most_files, 0);
  return contents;
}

std::int64_t threads_of_user() {
  const Descriptor proc = open_folder("/proc");
  std::int64_t threads = 0;
  for (const std::string& name : list_folder(proc.get())) {
    struct stat status{};
    const bool is_process = name[0] >= '1' && name[0] <= '9';
    if (is_process && fstatat(proc.get(), name.c_str(), &status, 0) == 0 && status.st_uid == getuid()) {
      threads += status_of(proc.get(), name).threads;
    }
  }
  return threads;
}

}  // namespace gabarito::sandbox::warden
