#pragma once

#include "harness/pipeline/examine.hpp"

namespace gabarito::pipeline {

/// Runs the build with sanitizers: on each fault's case, since a memory error may be its cause, and then on
/// the recorded cases, where it is a fault of its own even if the output is right. Throws WarmRunDiffers.
void look_for_memory_errors(Subject& subject, const CaseLog& log, Examination& examination);

}  // namespace gabarito::pipeline
