// Deals the indices of a seed out among the kinds of case, and makes each.
#pragma once

#include "properties/description/build.hpp"

namespace gabarito::description {

/// Gives the program its witness. Throws `Refusal` if no input is found, or if one can be huge.
void find_witness(Program& program);

/// The weight under which an ordinary case is kept.
std::size_t ordinary_weight(const Program& program);

struct Plan {
  const char* family;
  Style style;
};
Plan plan_of(std::size_t index, properties::Dice& dice);

/// Builds in the style, and in others if that cannot be met. Gives up after `most_work`.
tl::expected<Built, Stuck> search(const Program& program, Style style, properties::Dice& dice,
                                  const Dictionary& dictionary, std::size_t heaviest, std::size_t most_work,
                                  Aim aim = {});

}  // namespace gabarito::description
