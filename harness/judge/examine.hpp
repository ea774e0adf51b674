#pragma once

#include "harness/judge/run/examination.hpp"

namespace gabarito::judge {

/// Runs the proofs and the cases, charges each fault to a rule, and names it where it can.
Examination examine(Subject& subject, const Readings& readings);

}  // namespace gabarito::judge
