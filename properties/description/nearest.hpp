// Finds a value that a condition allows, by ruling out whole intervals.
#pragma once

#include <functional>
#include <optional>

#include "properties/description/range.hpp"

namespace gabarito::description {

/// False only if no member of the range will do.
using MayFit = std::function<bool(const Range&)>;

/// The member of the range that fits and is nearest to `wanted`. The search is short, and may miss one.
std::optional<Integer> nearest_fit(const Range& range, const Integer& wanted, const MayFit& may_fit);

}  // namespace gabarito::description
