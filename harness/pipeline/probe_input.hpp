#pragma once

#include <vector>

#include "harness/pipeline/subject.hpp"

namespace gabarito::pipeline {

/// Finds how the program takes its input and lays out its output, and settles the subject's `way` and `style`
/// for all its cases. Returns what the report should say of it. Throws Unclear if the program may have an
/// input that cannot be varied.
std::vector<Message> probe_input(Subject& subject);

}  // namespace gabarito::pipeline
