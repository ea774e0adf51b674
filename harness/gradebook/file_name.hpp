#pragma once

#include <set>
#include <string>

namespace gabarito::gradebook {

/// A form of a student's name that is safe as a file's, on Windows too, and is not among those `taken`, to
/// which it is added.
std::string unique_file_name(const std::string& student, std::set<std::string>& taken);

}  // namespace gabarito::gradebook
