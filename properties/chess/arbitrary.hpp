// RapidCheck generators of chess boards, for tests.
#pragma once

#include <ostream>

#include "engine/chess/write.hpp"
#include "properties/chess/generate.hpp"
#include "properties/common/arbitrary.hpp"

namespace gabarito::chess {

// NOLINTNEXTLINE(readability-identifier-naming): the name is RapidCheck's
inline void showValue(const Board& board, std::ostream& out) { out << '\n' << write(board); }

inline rc::Gen<Board> boards() {
  return properties::from_seed<Board>(
      [](properties::Dice& dice) { return properties::any_member(schedule(), dice, Reading{}); }, shrinks);
}

}  // namespace gabarito::chess
