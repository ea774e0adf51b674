#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace gabarito::fuzz {

/// Makes a finding of a promise that does not hold.
inline void require(bool holds, std::string_view promise) {
  if (!holds) throw std::logic_error("broken promise: " + std::string(promise));
}

}  // namespace gabarito::fuzz
