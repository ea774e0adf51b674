// RapidCheck generators of Diagonal 6 deals, for tests.
#pragma once

#include <ostream>

#include "engine/diagonal6/write.hpp"
#include "properties/common/arbitrary.hpp"
#include "properties/diagonal6/generate.hpp"
#include "properties/diagonal6/shrink.hpp"

namespace gabarito::diagonal6 {

// NOLINTNEXTLINE(readability-identifier-naming): the name is RapidCheck's
inline void showValue(const Deal& deal, std::ostream& out) { out << write(deal, Spelling::spaced); }

inline rc::Gen<Deal> legal_deals(Reading reading = {}) {
  return properties::from_seed<Deal>(
      [=](properties::Dice& dice) { return properties::any_member(schedule(), dice, reading); }, shrinks);
}

}  // namespace gabarito::diagonal6
