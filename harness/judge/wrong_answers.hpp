#pragma once

#include <string>

#include "harness/judge/run/examination.hpp"

namespace gabarito::judge {

/// A digest of the cases that a program fails and of the values that it answers there, which tells nothing of
/// its language, its prompts or its way of input. Empty if it has no wrong answer, or never gives any value.
///
/// It is made of words that each end in a space: one for each usual number of cases, and one for the rest. So
/// the digest of a program that gets fewer cases is the start of what it would be with more.
std::string wrong_answers_of(const Examination& examination);

}  // namespace gabarito::judge
