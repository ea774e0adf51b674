// What a job is using, measured from outside. Limits that the kernel could enforce either break runtimes
// (address space) or do nothing (resident size), so the warden looks every few milliseconds instead.
#pragma once

#include <sys/types.h>

#include <cstdint>

namespace gabarito::sandbox::warden {

struct Usage {
  std::int64_t cpu_us = 0;
  std::int64_t memory_bytes = 0;
  std::int64_t processes = 0;
  /// In files that are open but have no name.
  std::int64_t hidden_bytes = 0;
  /// Some thread is running, or waiting for a core or a disk.
  bool busy = false;
};

Usage usage_of_group(pid_t group);

struct Contents {
  std::int64_t bytes = 0;
  std::int64_t files = 0;
};

/// Stops counting past `most_files`. A folder that cannot be looked into counts as too many.
Contents contents_of(int folder, std::int64_t most_files);

/// How many threads this user has on the machine, as far as they can be seen.
std::int64_t threads_of_user();

}  // namespace gabarito::sandbox::warden
