#pragma once

#include <cstddef>
#include <functional>

namespace gabarito::process {

/// The cores that this process may use.
std::size_t core_count();

/// Calls `task(index, worker)` for each index below `count`, on up to `jobs` threads, until a task returns
/// false. Returns how many indices count: all of them, or those up to the lowest whose task returned false.
/// That number does not depend on `jobs`, though some later tasks may have run. Rethrows a task's exception.
std::size_t for_each_index(std::size_t count, std::size_t jobs,
                           const std::function<bool(std::size_t, std::size_t)>& task);

}  // namespace gabarito::process
