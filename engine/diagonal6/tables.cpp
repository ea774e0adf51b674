#include "engine/diagonal6/tables.hpp"

#include "engine/diagonal6/rules.hpp"

namespace gabarito::diagonal6 {
namespace {

Tower tower_of_height(std::size_t height) {
  Tower tower;
  while (tower.size() < height) tower.push_back(Colour::blue);
  return tower;
}

void learn_change(Tables::Action& action, const Tower& before, const Tower& after) {
  action.leaves[before.size()] = static_cast<std::uint8_t>(after.size());
  if (is_full(before) != is_full(after)) action.turning_height = before.size();
}

Tables learn_all() {
  Tables learnt;
  auto& [coloured, black] = learnt.actions;
  for (std::size_t fullness = 0; fullness < Tables::fullness_count; ++fullness) {
    Towers towers;
    for (std::size_t tower = 0; tower < tower_count; ++tower) {
      towers[tower] = tower_of_height((fullness >> tower & 1) * tower_capacity);
    }
    learnt.is_over[fullness] = Rules::is_over(towers, 0);
    for (std::uint8_t tower = 0; tower < std::uint8_t{tower_count}; ++tower) {
      Towers struck = towers;
      const auto hit = Rules::strike(struck, {0, Colour::black, tower}).tower;
      const auto landing = Rules::landing(towers, {0, Colour::blue, tower});
      black.reaches[tower][fullness] = static_cast<std::uint8_t>(hit.value_or(0));
      coloured.reaches[tower][fullness] = static_cast<std::uint8_t>(landing.value_or(0));
    }
  }
  for (std::size_t height = 0; height <= tower_capacity; ++height) {
    Towers towers{tower_of_height(height)};
    Rules::strike(towers, {0, Colour::black, 0});
    learn_change(black, tower_of_height(height), towers.front());
    learn_change(coloured, tower_of_height(height), tower_of_height(height + 1));
  }
  return learnt;
}

}  // namespace

const Tables& tables() {
  static const Tables learnt = learn_all();
  return learnt;
}

}  // namespace gabarito::diagonal6
