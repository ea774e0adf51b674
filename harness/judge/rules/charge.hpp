#pragma once

#include "harness/judge/rules/prove.hpp"
#include "harness/judge/run/examination.hpp"

namespace gabarito::judge {

/// Gives the examination its faults, and the counts of its rules' tests. A fault is charged by its name,
/// failing that by the tests, and failing those by experiment. Throws WarmRunDiffers.
void charge_faults(Subject& subject, const CaseStream& stream, const ProofLog& proofs, const CaseLog& log,
                   Examination& examination);

/// Marks the fault to mend first: the plainest that has no name, or else the one that costs most.
void choose_first_fault(const Subject& subject, Examination& examination);

}  // namespace gabarito::judge
