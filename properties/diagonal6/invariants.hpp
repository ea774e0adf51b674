#pragma once

#include <vector>

#include "properties/common/invariants.hpp"
#include "properties/diagonal6/mistakes.hpp"

namespace gabarito::diagonal6 {

const std::vector<properties::Invariant<Variant, Deal>>& invariants();

}  // namespace gabarito::diagonal6
