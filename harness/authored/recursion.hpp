// `require = ["recursion"]`, judged on runs of a copy of the program that tells how deep its calls go.
#pragma once

#include "harness/authored/cases/reference.hpp"
#include "harness/exercise/result.hpp"

namespace gabarito::authored {

/// By function, or under "" for a whole program: how many calls of one function were under way at once, up to
/// three. A call that does not end is left out.
using Depths = std::map<std::string, int>;

/// The solution's, on the exercise's probes. Nothing if its language cannot be watched.
std::optional<Depths> solution_depths(const Reference& reference);

/// Adds a breach for each function that never goes as deep as the solution's, where that is recursive.
void require_recursion(const Reference& reference, const toolchain::Project& project, Result& result);

}  // namespace gabarito::authored
