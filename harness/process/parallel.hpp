#pragma once

#include <sched.h>

#include <cstddef>
#include <functional>
#include <memory>

namespace gabarito::process {

/// The cores that this process may use.
std::size_t core_count();

/// Where there is a worker for each core, keeps this thread, and all that it starts meanwhile, to a core
/// leased to that worker, if one is free. A case passes through three processes, and waking each elsewhere is
/// slow.
class OwnCore {
 public:
  OwnCore(std::size_t worker, std::size_t jobs);
  OwnCore(const OwnCore&) = delete;
  OwnCore& operator=(const OwnCore&) = delete;
  ~OwnCore();

  /// This thread's lease, if any. What stays on the core keeps a copy, and the worker then comes back to it.
  static std::shared_ptr<const void> lease();

 private:
  cpu_set_t before_{};
  bool moved_ = false;
};

/// Calls `task(index, worker)` for each index below `count`, on up to `jobs` threads, until a task returns
/// false. Returns how many indices count: all of them, or those up to the lowest whose task returned false.
/// That number does not depend on `jobs`, though some later tasks may have run. Rethrows a task's exception.
std::size_t for_each_index(std::size_t count, std::size_t jobs,
                           const std::function<bool(std::size_t, std::size_t)>& task);

}  // namespace gabarito::process
