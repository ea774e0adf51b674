#pragma once

#include "harness/explain/when/runs.hpp"

namespace gabarito::explain::when {

/// Of the cases that were run and answered rightly, the one that takes the fewest changes from the fault's
/// own. It first tries a few neighbours. Null if there is none, or none that is at all alike.
CasePtr nearest_passing(Runs& runs);

/// A turn with which the answer to the fault's case is wrong, while it is right with the turns before it. In
/// a short game it is the first such turn. 0 if none is found.
std::size_t deciding_turn(Runs& runs);

}  // namespace gabarito::explain::when
