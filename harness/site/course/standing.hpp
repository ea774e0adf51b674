// From a student's attempts to their grade. Pure.
#pragma once

#include "harness/exercise/result.hpp"
#include "harness/gradebook/grade.hpp"
#include "harness/site/course/sql.hpp"

namespace gabarito::site::course {

struct Terms {
  std::optional<Time> opens{};
  /// The last second that is not late.
  std::optional<Time> due{};
  /// The last second in which late work is taken; without it, none is.
  std::optional<Time> closes{};
  gradebook::LatePenalty penalty{.unit = gradebook::LatePenalty::Unit::percent};
  std::optional<int> most_attempts{};
  bool counts_last = false;
};

struct Extension {
  std::optional<Time> due{};
  int attempts = 0;
};

/// The time for late work moves with the deadline. An extension never shortens anything.
Terms extended(Terms terms, const Extension& extension);

enum class Phase : std::uint8_t { before, open, late, closed };

Phase phase_at(const Terms& terms, Time now);

/// What a grade needs of an attempt.
struct Mark {
  Id id = 0;
  int number = 0;
  Time arrived = 0;
  /// A teacher uploaded it, so it uses up no attempt, and only Moodle can say that it was late.
  bool imported = false;
  std::optional<gradebook::Lateness> delay{};
  /// Nothing until it is judged.
  std::optional<Verdict> verdict{};
  std::optional<int> score{};
  /// The score that a person gave it while it was unchecked. A regrade leaves it in force.
  std::optional<double> settled{};
  Id synopsis = 0;
  /// By the kinship of the group.
  gradebook::Grants grants{};
  /// Its first verdict told the student something of the inputs, even if it gave no score.
  bool is_spent = false;

  bool is_waiting() const { return !verdict; }
  bool needs_person() const { return !is_waiting() && !score && !settled; }
  /// The one in force, or null.
  const gradebook::Grant* grant() const;
  /// Whether a group's new score replaces the one that it had given to this attempt. A lower one does not.
  bool takes(const std::string& kinship, const gradebook::Grant& offered) const;
  /// Before the penalty.
  std::optional<double> counted_score() const;
};

/// Nothing for an attempt that was on time.
std::optional<gradebook::Lateness> lateness_of(const Terms& terms, const Mark& mark);
/// Those that the penalty counts.
int days_late(const Terms& terms, const Mark& mark);
gradebook::Graded graded(const Terms& terms, const Mark& mark);
/// Its score, less the penalty; nothing while it has no score.
std::optional<double> points_of(const Terms& terms, const Mark& mark);

struct Decision {
  /// Nothing gives the automatic grade back.
  std::optional<double> grade{};
  std::string reason{};
  std::string author{};
  Time made = 0;
  /// The number of the attempt whose score it sets or takes back; 0 if it is about the grade.
  int attempt = 0;
  /// It gave an unchecked attempt a score, which a regrade by an earlier version replaced.
  bool is_replaced = false;
};

/// One person in one assignment.
struct Standing {
  Terms terms{};
  /// Oldest first.
  std::vector<Mark> marks{};
  /// The one in force, which has a grade.
  std::optional<Decision> decision{};

  /// The attempt that gives the automatic grade; null if there is none yet.
  const Mark* counted() const;
  /// The last one that has a verdict, or null.
  const Mark* last_judged() const;
  /// The one that counts, or else the last; null without any.
  const Mark* representative() const;
  std::optional<double> automatic_grade() const;
  std::optional<double> grade() const;
  /// An attempt that could not be checked uses up none unless it is spent, even once a person has given it a
  /// score.
  int attempts_used() const;
  /// An attempt that is being judged could still change the grade.
  bool is_waiting() const;
  /// An unchecked attempt could still change the grade.
  bool needs_person() const;
  /// Work has come since the teacher's decision.
  bool has_outrun_decision() const;
  /// Moodle says that the attempt which counts was late but not by how much, so the penalty took nothing.
  bool has_unknown_delay() const;
  bool needs_a_look() const { return needs_person() || has_outrun_decision() || has_unknown_delay(); }

 private:
  gradebook::Graded outcome() const;
  bool could_count(const Mark& mark) const;
};

}  // namespace gabarito::site::course
