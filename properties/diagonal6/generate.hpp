#pragma once

#include "engine/diagonal6/rules.hpp"
#include "properties/common/families.hpp"

namespace gabarito::diagonal6 {

/// The families of deals, all legal.
const properties::Schedule<Deal, Reading>& schedule();

/// A deal that needs few rules: players in order, no black chip played and no tower overflowing.
Deal probe(properties::Dice& dice, Reading reading);

}  // namespace gabarito::diagonal6
