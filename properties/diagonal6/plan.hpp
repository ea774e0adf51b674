#pragma once

#include <array>

#include "engine/diagonal6/rules.hpp"

namespace gabarito::diagonal6 {

/// A deal taken apart into choices that can each change alone and leave it legal.
struct Plan {
  struct Play {
    bool black = false;
    std::uint8_t tower = 0;
    bool operator==(const Play&) const = default;
  };

  /// The chips in the order in which they would be played: entry `t` belongs to colour `t % 4`.
  std::array<Play, deal_size> plays{};
  /// The player who has each colour.
  Seating seating{0, 1, 2, 3};
  /// For each record of the file, the player whose next chip it is.
  std::array<std::uint8_t, deal_size> records{};

  bool operator==(const Plan&) const = default;
};

inline constexpr std::size_t shortest_game = tower_count * tower_capacity;

/// Players in order, a hand after another, black chips last, and the towers filled one by one.
Plan plainest_plan();

Deal assemble(const Plan& plan);
Plan plan_of(const Deal& deal);

/// Gives each coloured chip that is played the number of the tower on which it lands, so that none overflows.
/// The game stays the same.
Plan without_overflows(Plan plan);

}  // namespace gabarito::diagonal6
