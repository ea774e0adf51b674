// A whole course in one zip.
#pragma once

#include "harness/site/course/folder.hpp"

namespace gabarito::site::course {

/// The course may be served meanwhile. Sessions are left out. Throws Error, also if the database is damaged,
/// and then leaves an earlier zip as it is.
void write_backup(const Folder& folder, const std::string& zip_path);

/// Into a folder that holds no course. Throws Error, and then leaves it without one.
void restore_backup(const std::string& zip_path, const std::string& folder_path);

}  // namespace gabarito::site::course
