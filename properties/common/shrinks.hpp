#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace gabarito::properties {

/// The ways to make a case simpler, boldest first. Each is worked out only when called, and gives nothing
/// if its result would be illegal or no simpler, so shrinking always ends.
template <class Case>
using Shrinks = std::vector<std::function<std::optional<Case>()>>;

}  // namespace gabarito::properties
