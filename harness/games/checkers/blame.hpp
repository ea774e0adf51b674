#pragma once

#include "engine/checkers/rules.hpp"
#include "harness/exercise/exercise.hpp"

namespace gabarito::checkers {

inline constexpr std::size_t black_part = 0;
inline constexpr std::size_t white_part = 1;
inline constexpr std::size_t result_part = 2;

std::string id_of(Rule rule);

Topics topics_of(const Game& game, Reading reading);

/// The topics of the smallest game of all, in which nothing happens.
Topics plain_topics();

/// The rule that decides a smallest failing game. Shrinking has tried to remove everything that happens in
/// it, so the least ordinary thing left is the one that matters.
Blame blame_of(const Game& game, Reading reading);

}  // namespace gabarito::checkers
