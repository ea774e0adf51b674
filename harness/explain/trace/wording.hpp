// A recorded step in the program's own words.
#pragma once

#include "harness/exercise/result.hpp"
#include "harness/explain/trace/recorder.hpp"

namespace gabarito::explain::trace {

/// A place with the values that its indices had, as in `v[2]`.
std::string name_of_place(const Moment& moment, const Node& place);

/// All but what it printed, and its part in the failure. A container that it only `touched` is among its
/// changes if it is in `changed`.
TraceStep worded(const Moment& moment, const std::vector<const Sighting*>& changed);

}  // namespace gabarito::explain::trace
