// Memory that a program in C or C++ never frees.
#pragma once

#include "harness/judge/run/examination.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::judge {

/// Keeps a case that was answered rightly, if it is among the first that leak at one of these places.
void note_leaks(const std::vector<toolchain::Leak>& leaks, const CasePtr& test, Examination& examination);

/// Adds the first leak that a new process shows at a line of the source: a failure if the exercise charges
/// for it, and else advice.
void report_leaks(Subject& subject, const std::map<std::string, std::vector<CasePtr>>& leaking,
                  Result& result);

}  // namespace gabarito::judge
