#include "harness/site/queue/workers.hpp"

#include <ctime>

#include "harness/process/interrupt.hpp"
#include "harness/records/disk.hpp"
#include "harness/site/queue/work.hpp"

namespace gabarito::site::queue {
namespace {

constexpr int most_tries = 3;
constexpr Time seconds_between_tries = 2;
constexpr int stall_pause_ms = 2000;

/// Trying again cannot mend a faulty exercise or a missing compiler.
bool is_lasting(const Error& error) {
  return error.status() == ExitStatus::wrong_call || error.message().key == "error.missing-tool";
}

}  // namespace

Workers::Workers(course::Database& database, const Launcher& launcher, std::size_t cores, Log log)
    : database_(database), launcher_(launcher), cores_(cores), log_(std::move(log)) {}

void Workers::start(bool has_cluster) {
  // So that one core, too, outlasts a few students whose programs are slow.
  const std::size_t places_aside = cores_ + 2;
  const std::scoped_lock lock(mutex_);
  const Lane& front = lanes_.emplace_back(Rank::front, Rank::front, cores_, places_aside);
  lanes_.emplace_back(Rank::teacher, has_cluster ? Rank::bulk : Rank::cluster, cores_, places_aside, &front);
  if (has_cluster) lanes_.emplace_back(Rank::cluster, Rank::cluster, 1, 0);
  for (Lane& lane : lanes_) {
    for (std::size_t count = 0; count < lane.most_running(); ++count)
      threads_.emplace_back([this, &lane](const std::stop_token& stop) { serve(lane, stop); });
  }
}

void Workers::wake() {
  const std::scoped_lock lock(mutex_);
  ++changes_;
  changed_.notify_all();
}

std::set<Id> Workers::taken() const {
  const std::scoped_lock lock(mutex_);
  std::set<Id> all;
  for (const Lane& lane : lanes_) all.merge(lane.taken());
  return all;
}

void Workers::serve(Lane& lane, const std::stop_token& stop) try {
  while (!stop.stop_requested()) {
    process::throw_if_interrupted();
    std::unique_lock lock(mutex_);
    const std::uint64_t seen = changes_;
    lock.unlock();
    try {
      if (do_next(lane)) continue;
    } catch (const process::Interrupted&) {
      throw;
    } catch (const std::exception& error) {
      // The job is still queued, and nothing can be stored until somebody makes room or restores.
      if (!database_.learn_from(error) && !is_stalled_.exchange(true))
        log_({"serve.stalled", {{"reason", error.what()}}});
      process::wait_readable(-1, stall_pause_ms);
      continue;
    }
    lock.lock();
    changed_.wait_for(lock, stop, std::chrono::seconds(1), [&] { return changes_ != seen; });
  }
} catch (const process::Interrupted&) {
  return;
}

bool Workers::do_next(Lane& lane) {
  if (database_.damage()) return false;
  const Time now = std::time(nullptr);
  std::unique_lock lock(mutex_);
  course::Database::Lease db = database_.connect();
  std::optional<Job> job = lane.next(*db, now);
  if (!job) {
    // While the lock is held, so that all idle threads need one connection between them.
    db.reset();
    return false;
  }
  if (lane.best() != Rank::cluster && job->rank == Rank::cluster) job->rank = Rank::bulk;
  lane.start(*job);
  const std::shared_ptr<void> release(nullptr, [&](void*) {
    if (!lock.owns_lock()) lock.lock();
    lane.end(*job);
    ++changes_;
    changed_.notify_all();
  });
  const bool is_alone = lane.is_alone(*db, *job, now);
  lock.unlock();
  // A core for each job wastes the least, so a job gets them all only while it is alone in its lane.
  attempt(*db, *job, is_alone ? cores_ : 1,
          [&](Time seconds) { return supervise(*db, lane, *job, seconds); });
  is_stalled_ = false;
  return true;
}

Order Workers::supervise(Connection& db, Lane& lane, Job& job, Time seconds) {
  std::unique_lock lock(mutex_);
  const Order order = lane.order_for(db, job, seconds, std::time(nullptr));
  // A page that is writing may need the lock before it lets another write.
  lock.unlock();
  if (order != Order::go_on && std::exchange(job.length, Length::known_long) == Length::unknown) {
    mark_long(db, job);
    wake();
  }
  return order;
}

void Workers::attempt(Connection& db, const Job& job, std::size_t cores, const Supervisor& supervisor) {
  Message reason;
  bool is_final = job.tries + 1 >= most_tries || job.rank == Rank::cluster;
  try {
    return work_on(db, launcher_, job, cores, supervisor);
  } catch (const Stopped&) {
    return;
  } catch (const process::Interrupted&) {
    throw;
  } catch (const course::StorageFault&) {
    throw;
  } catch (const Error& error) {
    reason = error.message();
    if (reason.key == "grade.disk-full" || reason.key == "grade.compiler-lacked-room")
      throw std::system_error(ENOSPC, std::generic_category());
    is_final = is_final || is_lasting(error);
  } catch (const std::system_error& error) {
    if (records::is_disk_full(error.code())) throw;
    reason = {"error.our-fault", {{"reason", error.what()}}};
  } catch (const std::exception& error) {
    reason = {"error.our-fault", {{"reason", error.what()}}};
  }
  // A signal that stops the site may reach its children first.
  process::throw_if_interrupted();
  if (job.kind != Kind::verify) log_(reason);
  if (is_final) return give_up(db, job, reason);
  retry_later(db, job, std::time(nullptr) + seconds_between_tries);
}

}  // namespace gabarito::site::queue
