#pragma once

#include <cstdint>
#include <vector>

#include "engine/diagonal6/rules.hpp"
#include "properties/common/proofs.hpp"

namespace gabarito::diagonal6 {

/// The proofs of every rule. The parts of an answer are the winners, the four hands and the towers.
std::vector<properties::Proof<Deal>> proofs(std::uint64_t seed, Reading reading);

/// What a program must be able to do to play this deal right.
std::vector<properties::Skill> skills(const Deal& deal, Reading reading);

/// The deal with one thing changed at a time, the least ordinary things first.
std::vector<properties::Experiment<Deal>> experiments(const Deal& deal, Reading reading);

}  // namespace gabarito::diagonal6
