#pragma once

#include <string>

#include "harness/exercise/result.hpp"
#include "harness/report/page.hpp"

namespace gabarito::report {

/// Such as "C6  Men only move forward", without the id; the verdict for a failure that has no rule.
std::string title_of(const Failure& failure, const std::string& exercise, const Phrasebook& say);

/// One failure, with its case, the two outputs and the way to repeat it.
void write_failure(Page& page, const Failure& failure, const std::string& exercise);

/// The report for a student. `name` is what they called the submission.
void write_result(Page& page, const Result& result, const std::string& name);

}  // namespace gabarito::report
