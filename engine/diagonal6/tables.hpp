// The rules as lookup tables, so that a chip costs no branch that depends on the towers. Each entry is found
// by asking `Rules` about a small position.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/diagonal6/chips.hpp"

namespace gabarito::diagonal6 {

struct Tables {
  /// Which towers are full, a bit each.
  static constexpr std::size_t fullness_count = std::size_t{1} << tower_count;

  /// What a chip does.
  struct Action {
    /// By the tower written on the chip, and fullness.
    std::array<std::array<std::uint8_t, fullness_count>, tower_count> reaches{};
    /// The height that it leaves, by the height that it finds.
    std::array<std::uint8_t, tower_capacity + 1> leaves{};
    /// The height at which it fills a tower, or opens a full one.
    std::size_t turning_height = 0;
  };

  /// Of a coloured chip, then of a black one.
  std::array<Action, 2> actions{};
  /// By fullness.
  std::array<bool, fullness_count> is_over{};
};

/// Made at the first call.
const Tables& tables();

}  // namespace gabarito::diagonal6
