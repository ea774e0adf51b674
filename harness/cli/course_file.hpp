#pragma once

#include <string>

#include "harness/cli/exercises.hpp"
#include "harness/exercise/settings.hpp"

namespace gabarito::cli {

/// The newest value of a course file's `version` that this program understands.
inline constexpr int course_file_version = 1;

/// Applies the course file that docs/course-file.md describes. Throws Error, with the line of what is wrong.
void apply_course_file(const std::string& path, const Library& library, const Catalogue& catalogue,
                       Settings& settings);

}  // namespace gabarito::cli
