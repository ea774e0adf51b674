#pragma once

#include "engine/diagonal6/rules.hpp"
#include "harness/exercise/exercise.hpp"

namespace gabarito::diagonal6 {

inline constexpr std::size_t winners_part = 0;
/// The four hands stand between these two.
inline constexpr std::size_t towers_part = 5;

std::string id_of(Rule rule);

/// How much a reader has to follow: odd seats, interleaving, black chips and overflows.
std::size_t events_in(const Deal& deal);

Topics topics_of(const Deal& deal, Reading reading);

/// The rule that decides a plainest failing deal: by what is wrong in the answer if the towers are right, and
/// otherwise by the least ordinary event that shrinking could not remove.
Blame blame_of(const Deal& deal, Reading reading, const Answer& expected, const Answer* actual);

}  // namespace gabarito::diagonal6
