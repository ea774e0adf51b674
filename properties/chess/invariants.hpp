#pragma once

#include <vector>

#include "properties/chess/mistakes.hpp"
#include "properties/common/invariants.hpp"

namespace gabarito::chess {

const std::vector<properties::Invariant<Variant, Board>>& invariants();

}  // namespace gabarito::chess
