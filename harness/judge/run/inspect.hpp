// All that a check does where an exercise bans constructs, or lets a program hold its input in its source.
#pragma once

#include "harness/judge/run/subject.hpp"
#include "harness/score/score.hpp"

namespace gabarito::judge {

Inspection inspect(const Context& context, const toolchain::Project& project);

/// Adds the breaches to the result, if the course judges them.
void report_source(const Subject& subject, Result& result, score::Evidence& evidence);

/// Throws Unclear if the program may be right about an input of its own, which cannot be replaced. It gave
/// this trial, and answers alike whatever it is given.
void refuse_if_input_is_held(const Subject& subject, const Trial& trial);

/// Throws Unclear if the trial's answer changes by itself, as when the program makes its own input at random.
void refuse_if_input_is_made(Subject& subject, const Trial& trial);

}  // namespace gabarito::judge
