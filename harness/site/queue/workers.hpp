#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <thread>

#include "harness/data/message.hpp"
#include "harness/site/course/database.hpp"
#include "harness/site/queue/jobs.hpp"
#include "harness/site/queue/launcher.hpp"

namespace gabarito::site::queue {

/// The threads that do the queue's jobs. One lane is for students' jobs, and one for the rest, which yields
/// the processor to the first.
class Workers {
 public:
  using Log = std::function<void(const Message&)>;

  Workers(course::Database& database, const Launcher& launcher, std::size_t cores, Log log);

  /// They end when the process is interrupted.
  void start(bool has_cluster);
  /// Tells them that there is a new job.
  void wake();
  /// The ids of the jobs that are being done.
  std::set<Id> taken() const;
  /// Whether jobs are waiting for room on a disk.
  bool is_stalled() const { return is_stalled_; }

 private:
  void serve(Lane& lane, const std::stop_token& stop);
  /// Returns whether there was a job.
  bool do_next(Lane& lane);
  Order supervise(Connection& db, Lane& lane, Job& job, Time seconds);
  void attempt(Connection& db, const Job& job, std::size_t cores, const Supervisor& supervisor);

  course::Database& database_;
  const Launcher& launcher_;
  std::size_t cores_;
  Log log_;
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::uint64_t changes_ = 0;
  std::deque<Lane> lanes_;
  std::atomic<bool> is_stalled_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace gabarito::site::queue
