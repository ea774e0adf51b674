#pragma once

#include "harness/explain/explain.hpp"
#include "harness/syntax/edits/edits.hpp"

namespace gabarito::explain::line {

/// What a failing run's output suggests, and what the failures are known to share.
syntax::Hints hints_from(const Subject& subject, const Trial& trial, std::span<const Failure> failures);

}  // namespace gabarito::explain::line
