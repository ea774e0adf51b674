// `exercise.toml` as values that can be changed, while the rest of its text stays as the teacher wrote it.
#pragma once

#include "harness/authored/folder/folder.hpp"

namespace gabarito::authored {

struct Keys {
  Wording title{};
  /// Whether `output` is "values".
  bool by_values = false;
  compare::Terms terms{};
  std::vector<std::string> forbid{};
  std::vector<OwnRule> rules{};
};

/// Throws Error, with the line in that folder's file.
Keys keys_in(const std::string& settings, const std::string& folder_path);

/// Writes only the keys that differ. Rules are matched by id, and new ones come last. No comment is lost: one
/// inside a value that is replaced or removed gets a line of its own there.
std::string with_keys(const std::string& settings, const Keys& keys);

/// For valid TOML.
std::string without_title(const std::string& settings);

}  // namespace gabarito::authored
