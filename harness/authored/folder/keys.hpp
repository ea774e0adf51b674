#pragma once

#include "harness/authored/folder/folder.hpp"

namespace gabarito::authored {

/// The id of the rule that `forbid` and `require` make.
inline constexpr const char* forbid_rule = "forbid";

inline constexpr std::size_t most_rules = 50;
inline constexpr std::size_t most_groups = 200;
inline constexpr int most_points = 1000;

/// Whether it is one word or operator, a header, or an import.
bool can_be_forbidden(const std::string& word);

/// Sets what the folder's `settings` say, but for the course file's keys. Throws Error, with the line.
void apply_own_keys(Folder& folder);

}  // namespace gabarito::authored
