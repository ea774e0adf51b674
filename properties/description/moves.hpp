// Plans which command comes in each round of a sequence, and on which earlier values.
#pragma once

#include "properties/common/dice.hpp"
#include "properties/description/commands.hpp"

namespace gabarito::description {

struct Move {
  enum class Use : std::uint8_t {
    /// Mostly new values, which are kept.
    store,
    /// Kept values that no `take` has had.
    take,
    /// Each of the kept values in turn, those last that were taken.
    sweep,
    /// Those of the round before.
    same,
    any,
  };

  std::size_t command;
  Use use;
};

/// So many rounds, which fill, drain and refill, and then look at what is left. `turn` counts the sequences
/// of a seed: the first ones use every command.
std::vector<Move> plan_moves(const Commands& commands, std::size_t rounds, std::size_t turn,
                             properties::Dice& dice);

}  // namespace gabarito::description
