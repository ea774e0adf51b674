#pragma once

#include <cstdint>

namespace gabarito::checkers {

/// The number of ways to play `depth` moves of tournament checkers from the 8 by 8 opening. Turn order,
/// forced capture and jump chains are added on top of the engine's single moves, so that counts published by
/// others check the engine from outside.
std::uint64_t perft(int depth);

}  // namespace gabarito::checkers
