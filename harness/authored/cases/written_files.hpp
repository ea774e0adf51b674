// The files that a program writes follow its output in an answer. Only those that the solution writes count.
#pragma once

#include <optional>

#include "harness/data/message.hpp"

namespace gabarito::authored {

/// The output, with only the files that the right answer has.
std::string with_files_of(const std::string& expected, std::string_view output);

/// Says which file is missing, or lacks values that may stand elsewhere in the output.
std::optional<Message> misplaced_file(const std::string& expected, std::string_view output);

}  // namespace gabarito::authored
