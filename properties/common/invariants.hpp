#pragma once

#include <functional>
#include <string_view>

namespace gabarito::properties {

/// Something true of every case under the real rules. It takes the rules to play by, so that one statement
/// serves as a property, as a fuzzer's oracle, and to show that it rejects broken rules.
template <class Variant, class Case>
struct Invariant {
  std::string_view name;
  std::function<bool(const Variant&, const Case&)> holds;
};

}  // namespace gabarito::properties
