// Families and shrinks as RapidCheck generators. RapidCheck is slow to compile: include this only in tests.
#pragma once

#include <rapidcheck.h>

#include <utility>

#include "properties/common/families.hpp"
#include "properties/common/shrinks.hpp"

namespace gabarito::properties {

/// A generator that builds each value from one seed and shrinks it by the game's own steps, so that every
/// value that RapidCheck sees is legal.
template <class Case>
rc::Gen<Case> from_seed(std::function<Case(Dice&)> make, std::function<Shrinks<Case>(const Case&)> shrinks) {
  return [make = std::move(make), shrinks = std::move(shrinks)](rc::Random random, int /*size*/) {
    Dice dice(random.next());
    return rc::shrinkable::shrinkRecur(make(dice), [shrinks](const Case& value) {
      return rc::seq::mapMaybe(rc::seq::fromContainer(shrinks(value)), [](const auto& shrink) {
        std::optional<Case> simpler = shrink();
        return simpler ? rc::Maybe<Case>(std::move(*simpler)) : rc::Maybe<Case>();
      });
    });
  };
}

/// A member of any family, the advisory ones too.
template <class Case, class Reading>
Case any_member(const Schedule<Case, Reading>& schedule, Dice& dice, Reading reading) {
  const auto& family = schedule.families()[dice.below(schedule.families().size())];
  const typename Schedule<Case, Reading>::Slot slot{&family, dice.below(1000)};
  return slot.make(dice.next(), reading);
}

}  // namespace gabarito::properties
