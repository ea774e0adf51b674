#pragma once

#include "harness/pipeline/examine.hpp"
#include "harness/pipeline/run_tests.hpp"

namespace gabarito::pipeline {

/// For a teacher's exercise: gives the examination its counts and each fault its rule, and adds a fault for
/// each failure that needs nothing of the rules that have one. Throws WarmRunDiffers.
void charge_rules(Subject& subject, const TestLog& tests, const CaseLog& log, Examination& examination);

}  // namespace gabarito::pipeline
