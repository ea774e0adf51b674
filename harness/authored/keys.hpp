#pragma once

#include "harness/authored/folder.hpp"

namespace gabarito::authored {

/// The id of the rule that `forbid` makes.
inline constexpr const char* forbid_rule = "forbid";

/// Sets what the folder's `settings` say, but for the course file's keys. Throws Error, with the line.
void apply_own_keys(Folder& folder);

}  // namespace gabarito::authored
