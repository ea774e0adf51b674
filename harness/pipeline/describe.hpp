// Turns what was found into failures that a student can read and repeat.
#pragma once

#include "harness/pipeline/faults.hpp"

namespace gabarito::pipeline {

Failure describe(const Subject& subject, const Fault& fault);

/// What is wrong with a run that did not finish, filled into a failure: the account, the place and the
/// errors.
void describe_breakdown(const Subject& subject, const sandbox::Run& run, Failure& failure);

Failure describe_compile_error(const sandbox::Run& run, const toolchain::Project& project);

/// The sentence that names a mistake.
Message mistake_message(const Catalogue& catalogue, const properties::MistakeName& mistake);

}  // namespace gabarito::pipeline
