#pragma once

#include <vector>

#include "properties/checkers/mistakes.hpp"
#include "properties/common/invariants.hpp"

namespace gabarito::checkers {

/// They hold under every reading that takes moves as board squares; they are checked under the default.
const std::vector<properties::Invariant<Variant, Game>>& invariants();

}  // namespace gabarito::checkers
