// When a program fails: what its failing cases share, the nearest input that it gets right, and the turn from
// which its answer is wrong.
#pragma once

#include <span>

#include "harness/explain/explain.hpp"

namespace gabarito::explain {

/// `failures` describes the examination's faults, in order. It takes a fixed number of
/// runs, and changes neither a verdict nor a score.
void explain_when(Subject& subject, const Examination& examination, std::span<Failure> failures);

}  // namespace gabarito::explain
