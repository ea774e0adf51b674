#pragma once

#include "harness/explain/line/sieve.hpp"

namespace gabarito::explain::line {

/// Builds the edited files on their own, and runs the faults' cases in new processes. Returns those that are
/// mended: none, unless all are that were searched on.
std::set<CasePtr> confirm(const Editable& program, const std::vector<process::File>& files,
                          const Sieve& sieve, const std::vector<Fault>& faults);

}  // namespace gabarito::explain::line
