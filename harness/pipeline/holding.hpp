#pragma once

#include "harness/pipeline/weigh.hpp"

namespace gabarito::pipeline {

/// Whether there is evidence that a rule is kept, once its failing proofs are put down to the broken rules.
bool holds(const Weighing& weighing, const std::string& rule);

}  // namespace gabarito::pipeline
