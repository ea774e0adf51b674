// What is stored, and its form as JSON. docs/reference/classes.md is the promise that this keeps.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/exercise/result.hpp"
#include "harness/exercise/settings.hpp"

namespace gabarito::records {

/// Raise it when a stored field changes its meaning or form, and keep reading the older ones. A new field
/// needs no new number: one that is missing keeps its default.
inline constexpr int store_format = 1;

/// What a results folder is for.
struct Manifest {
  int format = 0;
  std::string exercise{};
  /// The seed that `--seed random` drew for it.
  std::optional<std::uint64_t> random_seed{};
};

/// All that checking a submission found.
struct Record {
  std::string token_hash{};
  Result result{};
  /// `source::shapes_of` the judged files.
  std::vector<process::File> shapes{};
  /// It has its grade, and has yet to be told when and where it fails.
  bool awaits_lines = false;
  bool operator==(const Record&) const = default;
};

/// The work of one Slurm array. Task `n` takes the keys at `n`, `n + tasks` and so on.
struct Plan {
  std::string build{};
  Settings settings{};
  std::size_t tasks = 0;
  std::vector<std::string> keys{};
  /// The digest of the exercise.
  std::string exercise{};
};

/// For the types above, Settings, Message and a vector of files. Bytes that are not UTF-8 survive.
template <class Value>
std::string encode(const Value& value);

/// What `encode` wrote. Throws std::exception if it is damaged.
template <class Value>
Value decode(std::string_view stored);

/// What a file holds; nothing if it is missing or damaged.
template <class Value>
std::optional<Value> decode_file(const std::string& path);

}  // namespace gabarito::records
