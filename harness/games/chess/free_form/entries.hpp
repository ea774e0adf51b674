#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace gabarito::chess::free_form {

/// A piece's name with its number, which may be a count or part of a legend.
struct Entry {
  int code = 0;  ///< 1 to 6.
  long long value = 0;
  /// A further number beside the name: the count, should `value` turn out to be the code.
  std::optional<long long> next_value;
  /// Its line has words that a bare answer would not have.
  bool in_sentence = false;
};

struct Entries {
  std::vector<Entry> by_name;
  /// From lines that name no piece, such as "Peça 1: 4" or "{1: 4, 2: 0}".
  std::vector<Entry> by_code;
};

/// Pairs the names in `output` with their numbers, in the order printed.
Entries find_entries(std::string_view output);

}  // namespace gabarito::chess::free_form
