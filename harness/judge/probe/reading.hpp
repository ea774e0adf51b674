#pragma once

#include <vector>

#include "harness/judge/run/subject.hpp"

namespace gabarito::judge {

/// Every other choice of the readings that have `effect`, those that change fewest first.
std::vector<Readings> other_readings(const Catalogue& catalogue, const Readings& readings,
                                     ReadingInfo::Effect effect);

/// The readings under which to judge the program: the course's, unless it plainly follows others. Cases must
/// be made for the right ones: a program that counts from 1 would be handed a 0, and might crash on it.
Readings probe_reading(Subject& subject);

}  // namespace gabarito::judge
