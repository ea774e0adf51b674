#pragma once

#include "harness/judge/rules/tests.hpp"

namespace gabarito::judge {

/// Runs the cases that were put off, for as long as one of them could still cost a rule.
void run_large_cases(Subject& subject, const CaseStream& stream, const TestLog& tests, CaseLog& log);

}  // namespace gabarito::judge
