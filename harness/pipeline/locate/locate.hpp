// Finds the line of each fault, by evidence only. docs/lines.md tells what counts as that.
#pragma once

#include <span>

#include "harness/pipeline/examine.hpp"

namespace gabarito::pipeline::locate {

/// `failures` describes the examination's faults, in their order. Changes no verdict and no score. For a
/// teacher, returns whether it found one edit after which a whole check accepts the program.
bool locate_faults(Subject& subject, const Examination& examination, std::span<Failure> failures);

/// For a program that answers in no way of input: gives it the spelling in which it runs all the lines that
/// it runs in the others, and more. Otherwise it would be shown failing on an input that it was never meant
/// to read.
void choose_furthest_spelling(Subject& subject);

/// Advice for a program that is right but does not end its last line, which other judges do not forgive.
std::optional<Failure> advise_on_last_line(Subject& subject, const Examination& examination);

/// Quotes the code around each failure's line, or takes the lines away if the course shows the case alone.
void reveal_lines(const toolchain::Project& project, Reveal reveal, Result& result);

}  // namespace gabarito::pipeline::locate
