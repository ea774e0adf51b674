// What a teacher declares of the comparison.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gabarito::compare {

/// A number is right if it is within either.
struct Tolerance {
  std::optional<double> absolute{};
  std::optional<double> relative{};

  bool is_declared() const { return absolute || relative; }
};

struct Terms {
  Tolerance tolerance{};
  /// Groups of words that mean the same.
  std::vector<std::vector<std::string>> same{};
};

}  // namespace gabarito::compare
