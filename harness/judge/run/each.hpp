#pragma once

#include "harness/judge/run/subject.hpp"

namespace gabarito::judge {

/// Runs the case that `make` gives for each index below `count`, unless it gives null, and hands its trial to
/// `take` until that returns false. Any worker may call either. Returns how many indices count, as
/// `process::for_each_index` does.
std::size_t run_each(Subject& subject, std::size_t count, RunOptions options,
                     const std::function<CasePtr(std::size_t)>& make,
                     const std::function<bool(std::size_t, Trial)>& take);

}  // namespace gabarito::judge
