#pragma once

#include <string>

#include "harness/judge/choose.hpp"
#include "harness/score/score.hpp"

namespace gabarito::judge {

/// A result that says only whose it is, with every rule untested.
Result blank_result(const Context& context);

/// Looks for more in a program that was built and judged, with the evidence on which its score rests.
using FollowUp = std::function<void(Subject&, Result&, const score::Evidence&)>;

/// Judges one submission. With `failures_folder`, the result holds the files to save there and the commands
/// that repeat each failure. Throws Error if this machine cannot judge it.
Result check(const source::Submission& submission, const Context& given,
             const std::string& failures_folder = "", const FollowUp& follow_up = {});

}  // namespace gabarito::judge
