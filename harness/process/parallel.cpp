#include "harness/process/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "harness/process/descriptor.hpp"

namespace gabarito::process {
namespace {

struct Core {
  std::size_t number;
  Descriptor lease;
};

/// By worker. Each check has a thread of its own, which is its worker 0 and starts the other workers.
thread_local std::map<std::size_t, std::weak_ptr<Core>> own_cores, *starters_cores = nullptr;
thread_local std::shared_ptr<Core> current_core;

}  // namespace

std::size_t core_count() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0)
    return std::max(1U, std::thread::hardware_concurrency());
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

OwnCore::OwnCore(std::size_t worker, std::size_t jobs) {
  if (jobs < 2 || sched_getaffinity(0, sizeof before_, &before_) != 0) return;
  if (static_cast<std::size_t>(CPU_COUNT(&before_)) != jobs) return;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  std::weak_ptr<Core>& kept = (worker > 0 && starters_cores != nullptr ? *starters_cores : own_cores)[worker];
  std::shared_ptr<Core> core = kept.lock();
  for (std::size_t number = 0; !core && number < CPU_SETSIZE; ++number) {
    if (Descriptor taken = CPU_ISSET(number, &before_) ? take_lease("core", number) : Descriptor())
      kept = core = std::make_shared<Core>(Core{number, std::move(taken)});
  }
  cpu_set_t one{};
  if (core) CPU_SET(core->number, &one);
  moved_ = core && sched_setaffinity(0, sizeof one, &one) == 0;
  if (moved_) current_core = core;
}

OwnCore::~OwnCore() {
  if (moved_ && sched_setaffinity(0, sizeof before_, &before_) == 0) current_core.reset();
}

std::shared_ptr<const void> OwnCore::lease() { return current_core; }

std::size_t for_each_index(std::size_t count, std::size_t jobs,
                           const std::function<bool(std::size_t, std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> end = count;
  std::mutex mutex;
  const auto work = [&, cores = &own_cores](std::size_t worker) {
    if (worker > 0) starters_cores = cores;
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
      end = 0;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t worker = 1; worker < std::min(jobs, count); ++worker)
    others.push_back(std::async(std::launch::async, work, worker));
  work(0);
  for (std::future<void>& other : others) other.get();
  return end;
}

}  // namespace gabarito::process
