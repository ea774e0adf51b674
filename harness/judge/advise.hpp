#pragma once

#include "harness/judge/run/examination.hpp"

namespace gabarito::judge {

/// Tries the advisory rules that are not enforced, in cases of their own. Returns a fault for each one that
/// is broken, and adds those that could be tried to the examination's.
std::vector<Fault> try_advisory_rules(Subject& subject, Examination& examination);

/// Runs the exercise's diagnostic inputs. A mistake that they show names a fault of its rule that has no name
/// yet, if it fits that fault's case too; those that have no such fault are returned.
Mistakes try_diagnostic_cases(Subject& subject, Examination& examination);

/// Those on which the program is right but does not end its last line, which other judges do not forgive.
std::vector<CasePtr> unended_cases(const Examination& examination);

/// A smallest case on which the program's readings and the course's give different answers, as the program
/// ran it.
std::optional<Trial> show_other_reading(Subject& subject, const Readings& followed);

}  // namespace gabarito::judge
