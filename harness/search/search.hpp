#pragma once

#include <string>

#include "harness/exercise/result.hpp"
#include "harness/search/campaign.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::search {

/// Checks a submission in C, C++ or Python, and then searches under coverage guidance for what the check
/// missed. Legal inputs add to its failures, and malformed ones to its advice. Throws Error for another
/// language, and if this machine cannot search.
Result fuzz_submission(const source::Submission& submission, const judge::Context& context, Budget budget,
                       const std::string& failures_folder);

}  // namespace gabarito::search
