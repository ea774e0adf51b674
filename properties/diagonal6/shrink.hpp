#pragma once

#include "engine/diagonal6/chips.hpp"
#include "properties/common/shrinks.hpp"

namespace gabarito::diagonal6 {

/// Plainer deals. A legal deal always has 52 chips, so shrinking takes away events instead: odd seats,
/// interleaving, black chips and overflows, until only those that matter are left.
properties::Shrinks<Deal> shrinks(const Deal& deal);

}  // namespace gabarito::diagonal6
