#pragma once

#include "harness/explain/when/runs.hpp"

namespace gabarito::explain::when {

struct Condition {
  /// One or two things that are true of every failing case.
  std::vector<Message> clauses;
  /// How the cases that it was tried on went.
  Message counts;
};

/// What the failing cases share, if it holds on the neighbours of failing cases and on fresh ones. The
/// exercise must have traits.
std::optional<Condition> find_condition(Runs& runs);

}  // namespace gabarito::explain::when
