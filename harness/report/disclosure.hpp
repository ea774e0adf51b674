// What a student may learn of a check whose inputs are hidden from them.
#pragma once

#include "harness/exercise/result.hpp"
#include "harness/exercise/settings.hpp"

namespace gabarito::report {

/// A new result with only what the level shows; without a level, the verdict and the score. A program can
/// put its input in anything that it prints, raises or returns, so those reach its author only with the case
/// that is shown. What is not named here is left out, and so is whatever a result gains later.
Result for_student(const Result& whole, std::optional<Reveal> level);

/// False only if there is no score, for a reason that lies in the files or in our own machine.
bool tells_of_inputs(const Result& result);

}  // namespace gabarito::report
