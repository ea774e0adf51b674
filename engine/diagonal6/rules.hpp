// Diagonal 6: four queues of chips fill six stacks, and the main diagonal decides who wins.
// docs/reference/rules.md has the numbered rules.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/diagonal6/chips.hpp"

namespace gabarito::diagonal6 {

/// The value of each is the number in its id.
enum class Rule : std::uint8_t {
  file = 1,
  queues,
  turn_order,
  stacking,
  overflow,
  removal,
  wasted_black,
  end,
  diagonal,
  winners,
  output,
};

/// What the statement leaves open. All false is the default reading.
struct Reading {
  bool rising_diagonal = false;
  /// A promise about the deals, which changes nothing in play.
  bool fixed_seats = false;
  bool operator==(const Reading&) const = default;
};

/// The players, in the order of their turns.
using Seating = std::array<std::size_t, player_count>;

/// What one chip did.
struct Turn {
  Chip chip;
  /// Where a coloured chip came to rest, or the tower that a black one struck.
  std::optional<std::size_t> tower{};
  std::optional<Colour> removed{};

  Rule rule() const {
    if (chip.is_black()) return removed ? Rule::removal : Rule::wasted_black;
    return tower == chip.tower ? Rule::stacking : Rule::overflow;
  }
};

inline bool is_full(const Tower& tower) { return tower.size() >= tower_capacity; }

/// The steps of a game, each written once. `play` takes any type with these members.
struct Rules {
  /// D1, D2
  static Hands hand_out(const Deal& deal) {
    Hands hands;
    for (const Chip chip : deal) hands[chip.player].push_back(chip);
    return hands;
  }

  /// D3
  static Seating seat(const Deal& deal) {
    Seating seating{};
    for (const Chip chip : deal) {
      if (!chip.is_black()) seating[index_of(chip.colour)] = chip.player;
    }
    return seating;
  }

  /// D2
  static Chip draw(Hand& hand) { return hand.pop_front(); }

  /// D4, D5: the tower that takes a coloured chip. One has room for as long as the game lasts.
  static std::optional<std::size_t> landing(const Towers& towers, Chip chip) {
    for (std::size_t skipped = 0; skipped < tower_count; ++skipped) {
      const std::size_t tower = (chip.tower + skipped) % tower_count;
      if (!is_full(towers[tower])) return tower;
    }
    return std::nullopt;
  }

  /// D6, D7
  static Turn strike(Towers& towers, Chip black) {
    Turn turn{black, black.tower};
    if (!towers[black.tower].empty()) turn.removed = towers[black.tower].pop_back();
    return turn;
  }

  /// D3, D7: the place in the seating that plays after `turn`.
  static std::size_t next_seat(std::size_t seat, const Turn& /*turn*/) { return (seat + 1) % player_count; }

  /// D8
  static bool is_over(const Towers& towers, std::size_t /*next_seat*/) {
    return std::ranges::all_of(towers, is_full);
  }

  /// D9: the height, from 0, at which the diagonal crosses a tower.
  static std::size_t scoring_height(std::size_t tower, Reading reading) {
    return reading.rising_diagonal ? tower : tower_capacity - 1 - tower;
  }

  /// D9
  static Points count(const Towers& towers, Reading reading) {
    Points points{};
    for (std::size_t tower = 0; tower < tower_count; ++tower) {
      const std::size_t height = scoring_height(tower, reading);
      if (height < towers[tower].size() && towers[tower][height] != Colour::black) {
        ++points[index_of(towers[tower][height])];
      }
    }
    return points;
  }

  /// D10
  static Pile<Colour, player_count> rank(const Points& points) {
    Pile<Colour, player_count> winners;
    const int best = std::ranges::max(points);
    for (const Colour colour : player_colours) {
      if (points[index_of(colour)] == best) winners.push_back(colour);
    }
    return winners;
  }
};

}  // namespace gabarito::diagonal6
