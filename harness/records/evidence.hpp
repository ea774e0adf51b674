// What a stored result keeps for the student's page, within limits that suit a large class.
#pragma once

#include "harness/exercise/result.hpp"
#include "harness/source/submission.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::records {

/// For all of a student's sources together.
inline constexpr std::size_t most_source_bytes = std::size_t{256} << 10;
inline constexpr std::size_t most_source_lines = 5000;
/// For the files that all of a student's commands need beside the inputs.
inline constexpr std::size_t most_saved_bytes = std::size_t{512} << 10;

/// Gives the result the judged files as they were handed in, under the paths by which its failures know them.
/// Those with a failure's line get room first. One for which there is none is kept without its text.
void keep_sources(Result& result, const source::Submission& submission, const toolchain::Project& project);

/// Drops what a page has from elsewhere or does not show, and the commands if their files are too large.
void trim_for_page(Result& result);

}  // namespace gabarito::records
