#pragma once

#include <string>

#include "harness/authored/folder/folder.hpp"
#include "harness/cli/exercises.hpp"
#include "harness/exercise/settings.hpp"
#include "harness/gradebook/lateness.hpp"

namespace gabarito::cli {

/// The newest value of a course file's `version` that this program understands.
inline constexpr int course_file_version = 1;

/// Applies the course file that docs/reference/commands.md describes.
/// Throws Error, with the line of what is wrong.
/// Its `[late]` changes no result, and so is no part of the settings: it goes to `late`, if that is given.
void apply_course_file(const std::string& path, const Library& library, const Catalogue& catalogue,
                       Settings& settings, gradebook::LatePenalty* late = nullptr);

/// The course file's `[languages]` table, as TOML. Throws Error.
std::string course_languages(const std::string& path);

/// Applies the course file's keys that a folder's `exercise.toml` holds. Throws Error in the same way.
void apply_folder_settings(const authored::Folder& folder, const Catalogue& catalogue, Settings& settings,
                           gradebook::LatePenalty* late = nullptr);

}  // namespace gabarito::cli
