#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <vector>

namespace gabarito::sandbox::warden {

/// Confines this process and all that it starts to the system calls that ordinary programs and compilers
/// need.
void allow_only_ordinary_calls();

/// Takes from a job the calls that only the warden needs. It is small, since it is loaded for every start.
class JobFilter {
 public:
  /// Where the job shares its process ids with the rest of the machine, it may signal only its first process.
  explicit JobFilter(bool shares_processes);

  /// Confines the calling process, which has that id.
  void load(pid_t self);

 private:
  std::vector<sock_filter> program_;
};

}  // namespace gabarito::sandbox::warden
