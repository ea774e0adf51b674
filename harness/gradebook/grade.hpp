// From a score to the grade that counts. `grade` and the site both take this one step. Pure.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gabarito::gradebook {

/// A score that the teacher gives to a whole group.
struct Grant {
  /// Out of 100, before any penalty for lateness.
  double score = 0;
  std::string comment{};
  bool operator==(const Grant&) const = default;
};

/// Those given to one piece of work, by group.
using Grants = std::map<std::string, Grant>;

/// Null if there are none.
const Grant* highest(const Grants& grants);

struct Lateness {
  /// Nothing where only the fact is known, which costs nothing.
  std::optional<std::int64_t> seconds{};
};

struct LatePenalty {
  /// Stored by number.
  enum class Unit : std::uint8_t { percent, points };

  /// For each day that was begun; 0 for no penalty.
  double per_day = 0;
  double most = 100;
  /// A delay up to this is free. A longer one counts from the deadline.
  std::int64_t grace_minutes = 0;
  /// Of `per_day` and `most`: percent of the score, or points out of 100.
  Unit unit = Unit::points;

  bool is_set() const { return per_day > 0 && most > 0; }
  /// The days that were begun; 0 within the grace time.
  std::int64_t days_of(const std::optional<Lateness>& late) const;
  /// In the unit.
  double cost_of(const std::optional<Lateness>& late) const;
};

/// What is known of one piece of work.
struct Work {
  /// The automatic one. Work that could not be checked has none.
  std::optional<int> score{};
  /// The score that a person gave to this work alone. It wins over any other, higher or lower.
  std::optional<double> settled{};
  /// The highest of its groups' scores. It only raises.
  const Grant* grant = nullptr;
  std::optional<Lateness> late{};
};

/// A grade that the teacher set for a student. It wins over all else, and loses nothing for lateness.
struct HandSet {
  double grade = 0;
  /// Anything that changes with the student's work: as it was when the grade was set, and as it is.
  std::string_view work_then{};
  std::string_view work_now{};
};

struct Graded {
  /// The score that the grade comes from, before the penalty, or would without a hand-set grade.
  std::optional<double> score{};
  /// The group's, if that gives the grade.
  const Grant* grant = nullptr;
  /// The points that lateness took.
  double penalty = 0;
  /// Out of 100. Nothing, and not a zero, for work without any score.
  std::optional<double> grade{};
  /// The grade was set by hand, and the work has changed since.
  bool is_outdated = false;
};

Graded grade_of(const Work& work, const LatePenalty& penalty, const std::optional<HandSet>& by_hand = {});

}  // namespace gabarito::gradebook
