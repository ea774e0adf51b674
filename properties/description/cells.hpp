// Conditions on how often a character stands in a grid are met by changing cells, once it is whole.
#pragma once

#include "properties/common/dice.hpp"
#include "properties/description/values.hpp"

namespace gabarito::description {

/// Changes as few cells in `block` as bring each count of the test to a value that it allows. The values are
/// those of the block. False if there is nothing to change.
bool change_cells(const Program& program, const Expression& test, Values& values, Node& block,
                  properties::Dice& dice);

}  // namespace gabarito::description
