#pragma once

#include <cstdint>
#include <vector>

#include "properties/chess/generate.hpp"
#include "properties/common/proofs.hpp"

namespace gabarito::chess {

/// The proofs of X1 to X3. The parts of an answer are the six counts. They share few boards, since each may
/// cost a compiler's run.
std::vector<properties::Proof<Board>> proofs(std::uint64_t seed, Reading reading);

/// Any piece needs counting, and nothing else sets one board apart from another.
std::vector<properties::Skill> skills(const Board& board, Reading reading);

/// The board without its pieces.
std::vector<properties::Experiment<Board>> experiments(const Board& board, Reading reading);

}  // namespace gabarito::chess
