#pragma once

#include "harness/judge/run/subject.hpp"

namespace gabarito::judge {

/// What a report keeps of a trial.
Example example_of(const Subject& subject, const Trial& trial);

}  // namespace gabarito::judge
