#pragma once

#include <vector>

#include "harness/judge/run/subject.hpp"

namespace gabarito::judge {

/// Finds how the program takes its input and lays out its output, and settles the subject's `way`, `dialogue`
/// and `style` for all its cases. Returns what the report should say of it. Throws Unclear if the program may
/// have an input that cannot be varied, or asks a question that cannot be answered.
std::vector<Message> probe_input(Subject& subject);

}  // namespace gabarito::judge
