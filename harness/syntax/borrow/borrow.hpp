// Repairs that are made of a right program's code.
#pragma once

#include "harness/syntax/borrow/matching.hpp"
#include "harness/syntax/edits/edits.hpp"

namespace gabarito::syntax {

/// Each is of `most_changes` changes at most, to an expression or a short statement each.
std::vector<Repair> borrow_repairs(Observed own, Observed lent, const Hints& hints, int most_changes);

}  // namespace gabarito::syntax
