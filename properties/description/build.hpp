// The interpreter that turns choices into text. Whatever the choices, what it makes is legal.
#pragma once

#include <tl/expected.hpp>

#include "properties/description/drawer.hpp"

namespace gabarito::description {

/// A condition to steer towards. It is given up wherever it cannot be met.
struct Aim {
  const Predicate* predicate = nullptr;
  bool wanted = true;
  /// In one round of this many.
  std::size_t rarity = 1;
};

struct Limits {
  std::size_t weight = most_weight;
  std::size_t work = SIZE_MAX;
};

struct Built {
  Node root;
  std::string text;
  std::size_t weight = 0;
};

struct Stuck {
  /// The element that could not be given a value, or the condition that did not hold.
  const Element* at = nullptr;
  bool is_too_heavy = false;
  std::size_t work = 0;
};

/// Follows the hint, moving each of its choices to the nearest that is legal. The drawer makes those that
/// the hint lacks.
tl::expected<Built, Stuck> build(const Program& program, const Node* hint, Drawer& drawer, Limits limits = {},
                                 Aim aim = {});

/// As `build`, with the simplest choice wherever the hint has none.
tl::expected<Built, Stuck> replay(const Program& program, const Node& hint, Limits limits = {});

Case to_case(std::shared_ptr<const Program> program, Built built, std::string family = "", Step step = {});

}  // namespace gabarito::description
