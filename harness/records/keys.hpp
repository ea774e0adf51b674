// The hashes that name a submission and its stored result. All are SHA-256, in hexadecimal.
#pragma once

#include <string>

#include "harness/judge/run/subject.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::records {

/// The hash of what `sha256sum` prints for the files in their order; empty if there are none.
std::string source_hash(const source::Submission& submission);

/// The hash of this very program. Unlike the version, it changes with every change to how we judge.
const std::string& build_hash();

/// The hash of all that can change the result of checking the submission.
std::string result_key(const source::Submission& submission, const judge::Context& context);

}  // namespace gabarito::records
