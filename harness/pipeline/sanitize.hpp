#pragma once

#include "harness/pipeline/examine.hpp"

namespace gabarito::pipeline {

/// Whether a program that is known to be right runs cleanly under this machine's sanitizers. Old runtimes
/// crash at random on kernels with much address randomisation, and that must not become a verdict.
bool sanitizers_are_sound(const sandbox::Workspace& workspace, const toolchain::Language& language,
                          const Tools& tools);

/// Runs the build with sanitizers: on each fault's case, since a memory error may be its cause, and then on
/// the recorded cases, where it is a fault of its own even if the output is right. Throws WarmMisled.
void look_for_memory_errors(Subject& subject, const Record& record, Examination& examination);

}  // namespace gabarito::pipeline
