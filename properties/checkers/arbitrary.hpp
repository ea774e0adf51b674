// RapidCheck generators of checkers games, for tests.
#pragma once

#include <ostream>

#include "engine/checkers/write.hpp"
#include "properties/checkers/generate.hpp"
#include "properties/checkers/shrink.hpp"
#include "properties/common/arbitrary.hpp"

namespace gabarito::checkers {

// NOLINTNEXTLINE(readability-identifier-naming): the name is RapidCheck's
inline void showValue(const Game& game, std::ostream& out) { out << '\n' << write(game); }

/// Games of every family, the advisory ones too, written for `reading`.
inline rc::Gen<Game> games(Reading reading = {}) {
  return properties::from_seed<Game>(
      [=](properties::Dice& dice) { return properties::any_member(schedule(), dice, reading); },
      [=](const Game& game) { return shrinks(game, reading); });
}

inline rc::Gen<Board> boards() {
  return rc::gen::map(games(), [](const Game& game) { return game.board; });
}

inline rc::Gen<Reading> readings() {
  return rc::gen::construct<Reading>(rc::gen::arbitrary<bool>(), rc::gen::arbitrary<bool>(),
                                     rc::gen::arbitrary<bool>(), rc::gen::arbitrary<bool>());
}

}  // namespace gabarito::checkers
