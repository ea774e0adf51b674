#pragma once

#include "harness/judge/run/cases.hpp"

namespace gabarito::judge {

/// Chooses the reader of the program's output, where the exercise gives each program its own.
void probe_output(Subject& subject);

/// A kind of answer may be missing from the probes. Chooses again with some of the failed cases among them,
/// and returns whether that gave a reader which is right more often.
bool widen_reader(Subject& subject, const CaseLog& log);

/// If a last decimal slipped, counts how often that happens on a fixed sample. Returns whether it is too
/// often, so that the reader now forgives none.
bool refuse_slips(Subject& subject, const CaseLog& log);

/// The words that were taken for the solution's in these trials; empty if none was.
std::string guess_in(Subject& subject, const std::vector<Trial>& trials);

}  // namespace gabarito::judge
