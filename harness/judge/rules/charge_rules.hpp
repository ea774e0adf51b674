#pragma once

#include "harness/judge/rules/tests.hpp"
#include "harness/judge/run/examination.hpp"

namespace gabarito::judge {

/// For a teacher's exercise: gives the examination its counts and each fault its rule, and adds a fault for
/// each failure that needs nothing of the rules that have one. Throws WarmRunDiffers.
void charge_rules(Subject& subject, const TestLog& tests, const CaseLog& log, Examination& examination);

}  // namespace gabarito::judge
