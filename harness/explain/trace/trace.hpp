// The run on each wrong answer's input, step by step. docs/reference/judging.md tells what is shown.
#pragma once

#include "harness/execute/parse.hpp"
#include "harness/explain/explain.hpp"

namespace gabarito::explain::trace {

/// `failures` describes the examination's faults, in their order, with their nearest passing inputs. It sets
/// only their traces; and in Java, which gets no other search, the line of a writer that is never flushed.
void trace_faults(const Subject& subject, const execute::ParsedProject& program,
                  const Examination& examination, std::span<Failure> failures);

}  // namespace gabarito::explain::trace
