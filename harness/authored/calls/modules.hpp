// Which of a submission's files hold the functions, and which functions they lack.
#pragma once

#include "harness/authored/calls/frame.hpp"

namespace gabarito::authored::calls {

/// From the source's text alone. It takes other versions of the module out of the submission, which has the
/// given files. Throws toolchain::Unclear if two are equally likely.
Module choose_module(const Frame& frame, const toolchain::Language& language, source::Submission& submission);

/// Sets what a module in C or C++ lacks, from the functions that it has. A given header that one of them
/// contradicts is changed, so that the others can still be built.
void compare_signatures(const Frame& frame, const std::vector<Function>& own, Module& module,
                        source::Submission& submission);

}  // namespace gabarito::authored::calls
