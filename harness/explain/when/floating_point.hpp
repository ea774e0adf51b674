#pragma once

#include "harness/explain/when/runs.hpp"

namespace gabarito::explain::when {

/// The sentences for a program that fails as floating-point error makes one fail, with what was observed.
/// Empty unless every experiment of docs/reference/judging.md bears that out.
std::vector<Message> floating_point_error(Runs& runs);

}  // namespace gabarito::explain::when
