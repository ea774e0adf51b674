#include "harness/games/diagonal6/free_form/chips.hpp"

#include <algorithm>

namespace gabarito::diagonal6::free_form {
namespace {

bool is_colour(const Item& item) { return item.term == Term::colour; }
bool is_named_tower(const Item& item) { return item.term == Term::tower_number; }

bool append_chip(std::string& chips, const Item& colour, const Item& tower) {
  if (is_colour(tower) || tower.value < 0 || tower.value > 9) return false;
  chips += colour.colour;
  chips += static_cast<char>('0' + tower.value);
  return true;
}

/// Each tower is introduced by its word, so other numbers do not matter.
std::optional<std::string> read_with_named_towers(std::span<const Item> parts) {
  std::string chips;
  auto tower = parts.begin();
  for (const Item& part : parts) {
    if (!is_colour(part)) continue;
    tower = std::find_if(tower, parts.end(), is_named_tower);
    if (tower == parts.end() || !append_chip(chips, part, *tower)) return std::nullopt;
    ++tower;
  }
  return std::any_of(tower, parts.end(), is_named_tower) ? std::nullopt : std::optional(chips);
}

}  // namespace

bool is_chip_part(const Item& item) {
  return is_colour(item) || is_named_tower(item) || item.term == Term::number;
}

std::optional<std::string> read_chips(std::span<const Item> parts) {
  if (parts.empty()) return "";
  if (std::none_of(parts.begin(), parts.end(), is_colour)) return std::nullopt;
  if (std::any_of(parts.begin(), parts.end(), is_named_tower)) return read_with_named_towers(parts);

  const bool tower_first = is_colour(parts.back());
  std::string chips;
  std::size_t last = 0;
  std::optional<std::size_t> stride;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (!is_colour(parts[at])) continue;
    // All chips are spelt alike, so an uneven gap is a chip that lost its colour or its tower.
    if (!chips.empty()) {
      if (stride.value_or(at - last) != at - last || at - last < 2) return std::nullopt;
      stride = at - last;
    }
    if ((tower_first && at == 0) || !append_chip(chips, parts[at], parts[tower_first ? at - 1 : at + 1])) {
      return std::nullopt;
    }
    last = at;
  }
  return tower_first || last + 2 == parts.size() ? std::optional(chips) : std::nullopt;
}

}  // namespace gabarito::diagonal6::free_form
