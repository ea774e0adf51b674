#pragma once

#include <optional>
#include <span>
#include <string>

#include "harness/games/diagonal6/free_form/items.hpp"

namespace gabarito::diagonal6::free_form {

/// Whether `item` can be part of a chip: a colour, a tower or a number that nothing explains.
bool is_chip_part(const Item& item);

/// The colour and tower of each chip in `parts`, such as "B5P5". The tower may stand on either side of the
/// colour, and an owner or a list index before it. Empty if a colour has no tower or a tower no colour.
std::optional<std::string> read_chips(std::span<const Item> parts);

}  // namespace gabarito::diagonal6::free_form
