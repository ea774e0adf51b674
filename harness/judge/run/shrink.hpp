#pragma once

#include <functional>

#include "harness/exercise/exercise.hpp"

namespace gabarito::judge {

/// What a try at a simpler case showed.
enum class Try : std::uint8_t { still_fails, passes, give_up };

/// The simplest case that can be reached from `failing` through cases that still fail. No case is tried
/// twice, and the oracle is asked only as often as it can afford.
CasePtr shrink(const Exercise& exercise, CasePtr failing, const std::function<Try(const CasePtr&)>& attempt);

}  // namespace gabarito::judge
