// Results go to stdout; progress and warnings go to stderr.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "harness/data/phrasebook.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::cli {

/// Throws Error if stdout cannot take it.
void print(std::string_view text);
void print_to_stderr(std::string_view text);

/// A line on stderr with the program's name before it.
void warn(const std::string& sentence);

/// Whether stdout is a terminal and NO_COLOR is not set.
bool wants_colour();

/// Shows the stages of the work in a line on stderr, if that is a terminal, for as long as the result
/// lives.
std::unique_ptr<process::Onlooker> show_progress(const Phrasebook& say);

}  // namespace gabarito::cli
