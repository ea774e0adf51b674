#pragma once

#include "harness/authored/folder.hpp"

namespace gabarito::authored {

/// The ids of the rules that a folder has without naming them.
inline constexpr const char* every_case_rule = "all-cases";
inline constexpr const char* forbid_rule = "forbid";

/// Sets what the folder's `settings` say, but for the course file's keys. Throws Error, with the line.
void apply_own_keys(Folder& folder);

}  // namespace gabarito::authored
