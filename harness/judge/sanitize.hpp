#pragma once

#include "harness/judge/run/examination.hpp"

namespace gabarito::judge {

/// Adds a fault for a memory error that leaves the answer alone: a crash after it, or what the sanitizers
/// find on the recorded cases. Another error on a fault's own case is taken for its cause. `sample` holds the
/// cases that were counted for the score. Throws WarmRunDiffers.
void look_for_memory_errors(Subject& subject, const CaseLog& log, const std::vector<Trial>& sample,
                            Examination& examination);

}  // namespace gabarito::judge
