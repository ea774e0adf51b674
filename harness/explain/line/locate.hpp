// Finds the line of each fault, by evidence only. docs/reference/judging.md tells what counts as that.
#pragma once

#include <span>

#include "harness/explain/lenders.hpp"
#include "harness/explain/line/editable.hpp"

namespace gabarito::explain::line {

/// Gives the failures their lines, for which it may look at their traces. Returns the file as one edit leaves
/// it, if that mends every case of the search.
using Telling = std::function<std::optional<process::File>()>;

/// `failures` describes the examination's faults, in their order, and is not changed yet. Null if nothing can
/// be told.
Telling locate_faults(const Editable& program, const Examination& examination, std::span<Failure> failures,
                      const Help& help);

/// Gives the advice to end the last line the statement that prints last.
void locate_last_print(const Editable& program, const Examination& examination, Failure& advice);

}  // namespace gabarito::explain::line
