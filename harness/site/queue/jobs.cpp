#include "harness/site/queue/jobs.hpp"

#include <nlohmann/json.hpp>

namespace gabarito::site::queue {
namespace {

using course::Statement;

template <class... Value>
std::vector<Job> jobs_where(Connection& db, const std::string& condition, const Value&... values) {
  return db
      .all<Job, &Job::kind, &Job::subject, &Job::person, &Job::rank, &Job::id, &Job::tries, &Job::length>(
          "SELECT kind, subject, person, rank, id, tries, length FROM jobs WHERE " + condition, values...);
}

std::string as_list(const std::set<Id>& ids) { return nlohmann::json(ids).dump(); }

}  // namespace

void enqueue(Connection& db, const Job& job) {
  db.run(
      "INSERT OR REPLACE INTO jobs (kind, subject, person, rank, turn) "
      "SELECT kind, subject, person, rank, turn FROM jobs WHERE kind = ?1 AND subject = ?2 AND rank < ?4 "
      "UNION ALL SELECT ?1, ?2, ?3, ?4, coalesce((SELECT max(turn) + 1 FROM jobs WHERE person = ?3 AND rank "
      "= ?4), "
      "(SELECT min(turn) FROM jobs WHERE length = ?5 AND rank = ?4), 0) LIMIT 1",
      job.kind, job.subject, job.person, job.rank, Length::unknown);
}

bool is_queued(Connection& db, Kind kind, Id subject, Rank worst) {
  return db.value("SELECT 1 FROM jobs WHERE kind = ? AND subject = ? AND rank <= ?", kind, subject, worst)
      .has_value();
}

std::optional<Job> next_job(Connection& db, Rank best, Rank worst, const std::set<Id>& taken, Time now,
                            Length length) {
  return course::first_of(
      jobs_where(db,
                 "length = ?1 AND rank BETWEEN ?2 AND ?3 AND not_before <= ?4 "
                 "AND id NOT IN (SELECT value FROM json_each(?5)) AND (rank = ?6 OR (person, rank) NOT IN "
                 "(SELECT person, rank FROM jobs WHERE id IN (SELECT value FROM json_each(?5)))) "
                 "ORDER BY rank, turn, id LIMIT 1",
                 length, best, worst, now, as_list(taken), Rank::teacher));
}

std::vector<Job> cluster_jobs(Connection& db, Id assignment, std::size_t most) {
  return jobs_where(db,
                    "rank = ? AND subject IN (SELECT id FROM attempts WHERE assignment = ?) "
                    "ORDER BY turn, id LIMIT ?",
                    Rank::cluster, assignment, most);
}

std::optional<std::int64_t> place_of(Connection& db, Kind kind, Id subject, const std::set<Id>& taken) {
  Statement row = db.query("SELECT rank, turn, id FROM jobs WHERE kind = ? AND subject = ?", kind, subject);
  if (!row.next()) return std::nullopt;
  const auto [rank, turn, id] = row.as<Rank, std::int64_t, Id>();
  if (taken.contains(id)) return 0;
  return db.value(
      "SELECT count(*) + 1 FROM jobs WHERE length = ? AND (rank, turn, id) < (?, ?, ?) "
      "AND id NOT IN (SELECT value FROM json_each(?))",
      Length::unknown, rank, turn, id, as_list(taken));
}

Delay delay_of(Connection& db, Kind kind, Id subject, const std::set<Id>& taken) {
  Statement row = db.query(
      "SELECT length, EXISTS (SELECT 1 FROM jobs AS own WHERE own.id IN (SELECT value FROM json_each(?)) "
      "AND (own.person, own.rank, own.length) = (jobs.person, jobs.rank, ?) AND own.rank != ?) "
      "FROM jobs WHERE kind = ? AND subject = ?",
      as_list(taken), Length::known_long, Rank::teacher, kind, subject);
  if (!row.next()) return Delay::none;
  const auto [length, is_behind] = row.as<Length, bool>();
  if (length == Length::known_long) return Delay::is_long;
  return is_behind ? Delay::behind_own_long_job : Delay::none;
}

std::int64_t count_queued(Connection& db, Kind kind, Id assignment) {
  return db
      .value(
          "SELECT count(*) FROM jobs CROSS JOIN attempts ON attempts.id = subject WHERE kind = ? AND "
          "assignment = ?",
          kind, assignment)
      .value();
}

bool finish(Connection& db, const Job& job) { return db.run("DELETE FROM jobs WHERE id = ?", job.id) == 1; }

void forget_attempt(Connection& db, Id attempt) {
  db.run("DELETE FROM jobs WHERE kind IN (?, ?) AND subject = ?", Kind::judge, Kind::explain, attempt);
}

bool is_replaced(Connection& db, const Job& job) {
  return !db.value("SELECT 1 FROM jobs WHERE id = ?", job.id);
}

void mark_long(Connection& db, const Job& job) {
  db.run("UPDATE jobs SET length = ? WHERE id = ?", Length::known_long, job.id);
}

void retry_later(Connection& db, const Job& job, Time when) {
  db.run("UPDATE jobs SET tries = tries + 1, not_before = ? WHERE id = ?", when, job.id);
}

void take_off_cluster(Connection& db, std::optional<Id> job) {
  db.run("UPDATE jobs SET rank = ?1 WHERE rank = ?2 AND (?3 IS NULL OR id = ?3)", Rank::bulk, Rank::cluster,
         job);
}

}  // namespace gabarito::site::queue
