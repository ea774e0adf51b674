#pragma once

#include "harness/pipeline/subject.hpp"

namespace gabarito::pipeline {

/// Where the checker can learn a program's prompts and labels, shows it the output on a few probes.
void probe_output(Subject& subject);

}  // namespace gabarito::pipeline
