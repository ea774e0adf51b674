// Applying an import, and undoing it.
#pragma once

#include "harness/site/course/imports/plan.hpp"

namespace gabarito::site::course {

/// One thing that an import did to one person.
struct Effect {
  /// Stored by number. One who is `found` was matched, so that what follows rests on who they then were.
  enum class Kind : std::uint8_t { found, enrolled, tag, participant, attempt, lateness };

  Id person = 0;
  Kind kind = Kind::found;
  std::optional<Id> attempt{};
  /// A tag's kind, or the delay that was replaced.
  std::optional<std::int64_t> number{};
  /// A tag's value, or the participant number that was replaced.
  std::string text{};
};

/// With an answer for each claim, and inside the transaction in which the plan was made. The attempts that it
/// adds are still to be queued. Throws Error if two claims are given to one student.
void apply_import(Connection& db, const ImportPlan& plan, const std::vector<Answer>& answers, Time now);

/// In the order in which they were done.
std::vector<Effect> effects_of(Connection& db, Id import);

/// Why an import that was applied cannot be undone, if it cannot.
std::optional<Message> obstacle_to_undoing(Connection& db, const Import& import);
/// The jobs of its attempts are for the caller to drop. Throws Error with the obstacle.
void undo_import(Connection& db, const Import& import);

}  // namespace gabarito::site::course
