#pragma once

#include <cstdint>
#include <vector>

#include "engine/checkers/rules.hpp"
#include "properties/common/proofs.hpp"

namespace gabarito::checkers {

/// The proofs of every rule. The parts of an answer are black's score, white's score and the result.
std::vector<properties::Proof<Game>> proofs(std::uint64_t seed, Reading reading);

/// What a program must be able to do to score this game right.
std::vector<properties::Skill> skills(const Game& game, Reading reading);

/// The game with one thing changed at a time, the least ordinary things first.
std::vector<properties::Experiment<Game>> experiments(const Game& game, Reading reading);

}  // namespace gabarito::checkers
