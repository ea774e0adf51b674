#pragma once

#include "harness/report/page.hpp"
#include "harness/report/view.hpp"

namespace gabarito::report {

/// One failure, with its case, the two outputs and the way to repeat it.
void write_failure(Page& page, const FailureView& view);

/// The report for a student. `name` is what they called the submission.
void write_result(Page& page, const Result& result, const std::string& name);

}  // namespace gabarito::report
