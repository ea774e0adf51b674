#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "harness/site/queue/jobs.hpp"
#include "harness/site/task/task.hpp"

namespace gabarito::site::queue {

/// Tells the pages how far each running job has come. Threads may share it.
class Board {
 public:
  /// Its child works in that scratch, for as long as the result lives.
  std::shared_ptr<const task::Scratch> post(const Job& job, const task::Scratch& scratch) {
    auto posted = std::make_shared<const task::Scratch>(scratch);
    const std::scoped_lock lock(mutex_);
    std::erase_if(running_, [](const auto& entry) { return entry.second.expired(); });
    running_[{job.kind, job.subject}] = posted;
    return posted;
  }

  /// Empty unless it is running.
  std::string progress_of(Kind kind, Id subject, const Phrasebook& say) const {
    const std::scoped_lock lock(mutex_);
    const auto found = running_.find({kind, subject});
    const auto scratch = found == running_.end() ? nullptr : found->second.lock();
    return scratch ? task::read_progress(*scratch, say) : "";
  }

 private:
  mutable std::mutex mutex_;
  std::map<std::pair<Kind, Id>, std::weak_ptr<const task::Scratch>> running_;
};

}  // namespace gabarito::site::queue
