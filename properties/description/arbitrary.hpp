// A description's legal inputs as a RapidCheck generator, for tests.
#pragma once

#include <ostream>

#include "properties/common/arbitrary.hpp"
#include "properties/description/description.hpp"

namespace gabarito::description {

// NOLINTNEXTLINE(readability-identifier-naming): the name is RapidCheck's
inline void showValue(const Case& input, std::ostream& out) { out << '\n' << input.text; }

/// Cases of every kind. Those that RapidCheck shrinks them to are legal too.
inline rc::Gen<Case> cases(const Description& description, const Constants& constants = {}) {
  return properties::from_seed<Case>(
      [=](properties::Dice& dice) {
        const std::size_t index = dice.below(1000);
        return description.generate(dice.next(), index, constants);
      },
      [=](const Case& input) { return description.shrinks(input); });
}

}  // namespace gabarito::description
