// Which jobs run, and which give way. It keeps no time and starts nothing: it is asked, and answers.
#pragma once

#include "harness/site/queue/jobs.hpp"

namespace gabarito::site::queue {

/// What a running job is to do.
enum class Order : std::uint8_t { go_on, yield, stop };

/// The jobs of some ranks, with a seat for each core. A job that keeps another waiting steps aside, where it
/// goes on at a lower priority. Memory limits how many can. While there is no room aside, a job is stopped
/// instead, and starts again aside when there is; so each is stopped at most once.
class Lane {
 public:
  static constexpr Time seconds_to_step_aside = 5;
  /// Far longer, since this throws work away.
  static constexpr Time seconds_to_stop = 30;

  /// While a job waits for a seat in the `senior` lane, only those of the best rank start in this one.
  Lane(Rank best, Rank worst, std::size_t seats, std::size_t places_aside, const Lane* senior = nullptr)
      : best_(best), worst_(worst), seats_(seats), places_aside_(places_aside), senior_(senior) {}

  Rank best() const { return best_; }
  std::size_t most_running() const { return seats_ + places_aside_; }
  /// The ids of the jobs that are running.
  std::set<Id> taken() const;

  /// One that has a place now.
  std::optional<Job> next(Connection& db, Time now) const;
  void start(const Job& job);
  void end(const Job& job);

  /// Whether it has a seat, and no other job has one or wants one.
  bool is_alone(Connection& db, const Job& job, Time now) const;

  /// For a job that has run that many seconds. It only reads: the caller marks one that gives way as long.
  Order order_for(Connection& db, const Job& job, Time seconds, Time now);

 private:
  /// The job of that length that starts next, given a place.
  std::optional<Job> first_waiting(Connection& db, Time now, Length length = Length::unknown) const;

  Rank best_;
  Rank worst_;
  std::size_t seats_;
  std::size_t places_aside_;
  const Lane* senior_;
  std::set<Id> seated_;
  std::set<Id> aside_;
  /// Seated ones that were told to stop, whose seats are as good as free.
  std::set<Id> leaving_;
};

}  // namespace gabarito::site::queue
