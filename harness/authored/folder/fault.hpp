// Complaints about a folder's own programs. None is ever a student's verdict.
#pragma once

#include "harness/authored/calls/script.hpp"
#include "harness/exercise/exercise.hpp"

namespace gabarito::authored {

/// The start of a text, to go between quotes in a message.
std::string excerpt_of(std::string_view text);

/// `what` happened to the program at `where` on this input. The whole input is its argument `whole_input`.
ExerciseFault fault_on(const std::string& where, Message what, const std::string& input);

/// The same for a program that was also given an output to judge.
ExerciseFault with_output(const ExerciseFault& fault, const std::string& output);

/// A problem that the description language found in `file`, by default with its line and column there.
Error spec_error(const input::Problem& problem, std::string file, bool with_place = true);
Error misfit_error(const calls::Misfit& misfit, const std::string& file);

}  // namespace gabarito::authored
