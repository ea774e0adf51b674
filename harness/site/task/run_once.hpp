#pragma once

#include "harness/judge/run/subject.hpp"

namespace gabarito::site::task {

/// Runs a program on an input of its author's, which reaches it as a case would. Returns an encoded record.
/// Its one failure holds what was printed, under `accepted` if the program ended by itself; with no failure,
/// the notes say why it did not run.
std::string run_once(const source::Submission& submission, const std::string& input,
                     const judge::Context& context);

}  // namespace gabarito::site::task
