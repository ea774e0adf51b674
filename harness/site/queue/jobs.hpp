// The queue, which is a table. A job leaves it in the very transaction that stores its result, so after any
// crash it is either done or still there.
#pragma once

#include <set>

#include "harness/site/course/sql.hpp"

namespace gabarito::site::queue {

using course::Connection;
using course::Id;
using course::Time;

/// Stored by number. The subject is an attempt in the first two, then a run, an edit, and an assignment.
enum class Kind : std::uint8_t { judge, explain, run, verify, warm_up, read_shapes };

/// Stored by number; the lowest goes first.
enum class Rank : std::uint8_t {
  /// A student is waiting for it.
  front,
  /// A teacher is.
  teacher,
  /// The student has the verdict, and waits for the line.
  explanation,
  /// Regrades and uploaded classes, and the search for their lines.
  bulk,
  /// The same, for Slurm.
  cluster,
};

/// Stored by number. A job is known to be long once it has had to give way to another.
enum class Length : std::uint8_t { unknown, known_long };

struct Job {
  Kind kind = Kind::judge;
  Id subject = 0;
  Id person = 0;
  Rank rank = Rank::front;
  Id id = 0;
  int tries = 0;
  Length length = Length::unknown;
};

/// Within a rank people take turns: nobody's second job goes before somebody else's first. A job for the same
/// subject is replaced, and its result no longer counts; if its rank was better, this one takes its place.
void enqueue(Connection& db, const Job& job);

/// At that rank or a better one.
bool is_queued(Connection& db, Kind kind, Id subject, Rank worst);

/// The first of those ranks and that length that may start beside the `taken` ones. Within a rank a person
/// has one job running; but a teacher, whose jobs are the whole class's, may have more.
std::optional<Job> next_job(Connection& db, Rank best, Rank worst, const std::set<Id>& taken, Time now,
                            Length length = Length::unknown);

/// All of the cluster's that are about one assignment, up to `most`.
std::vector<Job> cluster_jobs(Connection& db, Id assignment, std::size_t most);

/// 0 while it is being done, 1 if it is next, and so on; nothing if it is not queued.
std::optional<std::int64_t> place_of(Connection& db, Kind kind, Id subject, const std::set<Id>& taken);

enum class Delay : std::uint8_t { none, is_long, behind_own_long_job };
/// Why a job takes longer than its place suggests.
Delay delay_of(Connection& db, Kind kind, Id subject, const std::set<Id>& taken);

/// How many of an assignment's attempts are still to be judged, or to be explained.
std::int64_t count_queued(Connection& db, Kind kind, Id assignment);

/// Takes it off the queue. False if it was replaced meanwhile.
bool finish(Connection& db, const Job& job);
/// Drops the jobs about one that is deleted.
void forget_attempt(Connection& db, Id attempt);
/// Whether its result would no longer count.
bool is_replaced(Connection& db, const Job& job);
void mark_long(Connection& db, const Job& job);
/// Counts a try that failed.
void retry_later(Connection& db, const Job& job, Time when);
/// Leaves jobs of the cluster to this machine: one, or without it all.
void take_off_cluster(Connection& db, std::optional<Id> job = std::nullopt);

}  // namespace gabarito::site::queue
