// `require = ["recursion"]`, judged on runs of a copy of the program that tells how deep its calls go.
#pragma once

#include "harness/authored/cases/reference.hpp"
#include "harness/exercise/result.hpp"

namespace gabarito::authored {

/// Adds a breach for each function that never goes as deep as the solution's, where that is recursive.
void require_recursion(const Reference& reference, const toolchain::Project& project, Result& result);

}  // namespace gabarito::authored
