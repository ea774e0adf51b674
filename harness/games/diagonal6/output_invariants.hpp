#pragma once

#include <vector>

#include "engine/diagonal6/rules.hpp"
#include "harness/exercise/proof.hpp"
#include "harness/games/diagonal6/output_reader.hpp"

namespace gabarito::diagonal6 {

/// What no game on this deal could end with, in the parts that were printed. The game itself is not played.
std::vector<Message> broken_invariants(const Deal& deal, Reading reading, const Reported& reported);

/// The same by rule, with the rules that the output is seen to keep, and whether it ends on the right turn.
InvariantsSeen invariants_seen(const Deal& deal, Reading reading, const Reported& reported);

}  // namespace gabarito::diagonal6
