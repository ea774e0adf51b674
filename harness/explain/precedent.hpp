#pragma once

#include <set>
#include <string>
#include <vector>

namespace gabarito::explain {

/// What the search came to in the first of some programs that share a fault.
struct Precedent {
  /// Of its code; empty if it was not searched.
  std::vector<std::string> phrases{};
  /// The repairs that were of use, without their names and places.
  std::set<std::string> repairs{};
  bool has_borrowed = false;
  bool is_mended = false;
};

}  // namespace gabarito::explain
