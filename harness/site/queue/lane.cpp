#include "harness/site/queue/lane.hpp"

namespace gabarito::site::queue {

std::set<Id> Lane::taken() const {
  std::set<Id> all = seated_;
  all.insert(aside_.begin(), aside_.end());
  return all;
}

std::optional<Job> Lane::first_waiting(Connection& db, Time now, Length length) const {
  const bool defers =
      senior_ != nullptr && next_job(db, senior_->best_, senior_->worst_, senior_->taken(), now);
  return next_job(db, best_, defers ? best_ : worst_, taken(), now, length);
}

std::optional<Job> Lane::next(Connection& db, Time now) const {
  if (aside_.size() < places_aside_) {
    if (std::optional<Job> job = first_waiting(db, now, Length::known_long)) return job;
  }
  return seated_.size() < seats_ ? first_waiting(db, now) : std::nullopt;
}

void Lane::start(const Job& job) { (job.length == Length::known_long ? aside_ : seated_).insert(job.id); }

void Lane::end(const Job& job) {
  seated_.erase(job.id);
  aside_.erase(job.id);
  leaving_.erase(job.id);
}

bool Lane::is_alone(Connection& db, const Job& job, Time now) const {
  return seated_ == std::set{job.id} && !next_job(db, best_, worst_, taken(), now);
}

Order Lane::order_for(Connection& db, const Job& job, Time seconds, Time now) {
  // The cluster's task does many jobs, on other machines.
  if (best_ == Rank::cluster) return Order::go_on;
  if (is_replaced(db, job)) return Order::stop;
  if (aside_.contains(job.id)) return Order::yield;
  if (seconds < seconds_to_step_aside || seated_.size() - leaving_.size() < seats_ || !first_waiting(db, now))
    return Order::go_on;
  // Those that were stopped have the first right to a place.
  const bool has_room = aside_.size() < places_aside_ && !first_waiting(db, now, Length::known_long);
  if (!has_room && seconds < seconds_to_stop) return Order::go_on;
  if (!has_room) {
    leaving_.insert(job.id);
    return Order::stop;
  }
  aside_.insert(seated_.extract(job.id));
  return Order::yield;
}

}  // namespace gabarito::site::queue
