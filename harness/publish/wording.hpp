// The short sentences about a result that several outputs share.
#pragma once

#include <string>
#include <vector>

#include "harness/data/phrasebook.hpp"
#include "harness/exercise/result.hpp"
#include "harness/publish/student.hpp"

namespace gabarito::publish {

std::string verdict_in_words(Verdict verdict, const Phrasebook& say);

RuleStatus status_of(const std::string& rule, const Result& result);

/// For the teacher alone; empty for a submission that is like no other.
std::string likeness_in_words(const Student& student, const Phrasebook& say);

std::string reason_of(const Deduction& deduction, const std::string& exercise, const Phrasebook& say);

/// The mistake, if it has a name; otherwise the rule that is broken, or what happened. Failures with the same
/// rule and gist count as the same.
std::string gist_of(const Failure& failure, const std::string& exercise, const Phrasebook& say);

/// Each different gist, after its rule; for an unchecked submission, the reason.
std::vector<std::string> findings_of(const Result& result, const Phrasebook& say);

/// A line for the student: the verdict, the points lost, and the teacher's decision.
std::string comment_on(const Result& result, const Student& student, const Phrasebook& say);

}  // namespace gabarito::publish
