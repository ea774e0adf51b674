// One fault often fails the proofs of several rules. A second rule is charged only on evidence of a second
// fault.
#pragma once

#include "harness/pipeline/weigh.hpp"

namespace gabarito::pipeline {

/// A broken rule, and the weighing that found it. The weighings of one program have the same proofs.
struct Symptom {
  const Weighing& weighing;
  const BrokenRule& broken;
};

/// Whether the fault behind `first` is likely to be behind `second` too.
bool accounts_for(const Symptom& first, const Symptom& second);

/// The weighing with one broken rule for each fault. The others hold, if their remaining proofs show it.
Weighing by_cause(Weighing weighing);

}  // namespace gabarito::pipeline
