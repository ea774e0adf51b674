// The evidence for a score where an exercise has no proofs: how a program does on a fixed sample of cases.
#pragma once

#include "harness/pipeline/examine.hpp"

namespace gabarito::pipeline {

/// Counts the passes of a program that has faults. Where the exercise's rules are conditions on the input, it
/// also tells which are broken, and gives each of those a fault. Throws WarmRunDiffers.
/// Returns the sample.
std::vector<Trial> weigh_by_cases(Batches& batches, const CaseStream& stream, const CaseLog& log,
                                  Examination& examination);

}  // namespace gabarito::pipeline
