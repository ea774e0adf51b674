// Names a program's mistake. A wrong name is worse than none, so a name must give the program's very output
// on every case that was run, and then foretell it on new cases chosen to refute it.
#pragma once

#include <vector>

#include "harness/pipeline/run.hpp"

namespace gabarito::pipeline {

/// The values that a program with these readings and mistakes prints.
Answer foretold(const Exercise& exercise, const Case& test, const Readings& readings,
                const Mistakes& mistakes);

/// Whether such a program gives the trial's answer.
bool reproduces(const Exercise& exercise, const Trial& trial, const Readings& readings,
                const Mistakes& mistakes);

/// A fault for each of the one or two known mistakes that account for all wrong answers; otherwise none.
std::vector<Fault> diagnose(Subject& subject, const CaseStream& stream, const CaseLog& log,
                            const Faults& faults);

/// The known mistake that gives this exact text on all trials, for a fault of form alone.
std::optional<std::size_t> diagnose_form(const Subject& subject, const Readings& readings,
                                         const CaseLog& log);

}  // namespace gabarito::pipeline
