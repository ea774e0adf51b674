// Turns what was found into failures that a student can read and repeat.
#pragma once

#include "harness/judge/run/faults.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::judge {

Failure describe(const Subject& subject, const Fault& fault);

/// What is wrong with a run that did not finish, filled into a failure: the account, the place and the
/// errors.
void describe_breakdown(const Subject& subject, const sandbox::Run& run, Failure& failure);

/// Sets the failure's file and line, and quotes that line in its account. Does nothing for line 0.
void point_at(const toolchain::Spot& spot, LineEvidence evidence, Failure& failure);

Failure describe_compile_error(const sandbox::Run& run, const toolchain::Project& project);

/// The sentence that names a mistake.
Message mistake_message(const Catalogue& catalogue, const MistakeInfo& mistake);

}  // namespace gabarito::judge
