#include "harness/process/parallel.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace gabarito::process {

std::size_t core_count() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0)
    return std::max(1U, std::thread::hardware_concurrency());
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

OwnCore::OwnCore(std::size_t worker, std::size_t jobs) {
  if (jobs < 2 || sched_getaffinity(0, sizeof before_, &before_) != 0) return;
  if (static_cast<std::size_t>(CPU_COUNT(&before_)) != jobs) return;
  // Checks that run at once must not all give their first, busiest worker the same core.
  std::size_t skipped = (worker + static_cast<std::size_t>(getpid())) % jobs;
  std::size_t core = 0;
  while (!CPU_ISSET(core, &before_) || skipped-- > 0) ++core;
  cpu_set_t one{};
  CPU_SET(core, &one);
  moved_ = sched_setaffinity(0, sizeof one, &one) == 0;
}

OwnCore::~OwnCore() {
  if (moved_) sched_setaffinity(0, sizeof before_, &before_);
}

std::size_t for_each_index(std::size_t count, std::size_t jobs,
                           const std::function<bool(std::size_t, std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> end = count;
  std::mutex mutex;
  std::exception_ptr error;
  const auto work = [&](std::size_t worker) {
    // A few long tasks, such as builds, are better left free to use a core that another has finished with.
    const OwnCore pinned(worker, count >= 4 * jobs ? jobs : 1);
    try {
      for (std::size_t index = 0; (index = next++) < end;) {
        if (task(index, worker)) continue;
        const std::scoped_lock lock(mutex);
        end = std::min(end.load(), index + 1);
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!error) error = std::current_exception();
      end = 0;
    }
  };
  {
    std::vector<std::jthread> threads;
    for (std::size_t worker = 1; worker < std::min(jobs, count); ++worker) threads.emplace_back(work, worker);
    work(0);
  }
  if (error) std::rethrow_exception(error);
  return end;
}

}  // namespace gabarito::process
