#include "properties/description/commands.hpp"

#include <algorithm>

#include "properties/description/features.hpp"
#include "properties/description/generate.hpp"
#include "properties/description/sequences.hpp"

namespace gabarito::description {
namespace {

constexpr std::size_t most_numbered = 10;
constexpr std::size_t experiments = 8;

/// The values in a round but those of the menu, which stand in `branch` if anywhere.
std::vector<const Element*> values_in(const Program& program, const Element& menu, const Element* branch) {
  std::vector<const Element*> values;
  for (const Element* element : program.elements) {
    if ((element->kind == Kind::number || element->kind == Kind::run) &&
        repeat_around(menu)->contains(*element) &&
        (!menu.contains(*element) || (branch != nullptr && branch->contains(*element))))
      values.push_back(element);
  }
  return values;
}

const Element* numbered_menu(const Program& program) {
  const auto found = std::ranges::find_if(program.elements, [&](const Element* element) {
    const Element* rounds = repeat_around(*element);
    return element->kind == Kind::number && element->decimals == 0 && rounds != nullptr &&
           element == rounds->parts[0].parts.data() && !values_in(program, *element, nullptr).empty() &&
           is_plain_value(*element, program) && !element->range.is_point() &&
           element->range.high - element->range.low < most_numbered;
  });
  return found == program.elements.end() ? nullptr : *found;
}

/// Whether the longer text is the other with one piece put in.
bool is_with_a_piece_more(std::string_view longer, std::string_view other) {
  const auto head = std::ranges::mismatch(other, longer).in1 - other.begin();
  return longer.size() >= other.size() && longer.ends_with(other.substr(static_cast<std::size_t>(head)));
}

}  // namespace

Commands commands_of(const Program& program, bool may_be_numbered) {
  const Element* menu = menu_of(program, SIZE_MAX);
  if ((menu == nullptr || repeat_around(*menu) == nullptr) && may_be_numbered) menu = numbered_menu(program);
  if (menu == nullptr || repeat_around(*menu) == nullptr) return {};
  Commands commands{menu, repeat_around(*menu)};
  const bool is_numbered = menu->kind == Kind::number;
  const std::size_t count =
      is_numbered ? to_count(menu->range.high - menu->range.low) + 1 : menu->parts.size();
  for (std::size_t command = 0; command < count; ++command) {
    const auto values = values_in(program, *menu, is_numbered ? nullptr : &menu->parts[command]);
    commands.values.push_back(values.size());
    commands.take_pairs.push_back(values.size() > 1 && are_alike(*values[0], *values[1]) &&
                                  values[0]->range.high == values[1]->range.high);
  }
  commands.changes.assign(commands.size(), true);
  commands.stores.resize(commands.size());
  commands
      .stores[static_cast<std::size_t>(std::ranges::max_element(commands.values) - commands.values.begin())] =
      true;
  return commands;
}

bool Description::has_state() const { return commands_->menu != nullptr; }

Description Description::taught_by(const Solution& solution) const {
  Commands commands = commands_of(*program_, true);
  const auto answer = [&](const Node& root) -> std::optional<std::string> {
    auto built = replay(*program_, root);
    const std::optional<Case> legal = built ? settled(to_case(program_, std::move(*built))) : std::nullopt;
    return legal ? solution(legal->text) : std::nullopt;
  };
  bool has_compared = false;
  const auto matters = [&](std::size_t command, bool is_first) {
    for (std::size_t turn = 0; turn < experiments; ++turn) {
      const std::optional<Experiment> trial = draw_experiment(*program_, commands, command, is_first, turn);
      const auto with = trial ? answer(trial->with_run) : std::nullopt;
      const auto without = with ? answer(trial->without_run) : std::nullopt;
      has_compared = has_compared || without;
      if (without && !is_with_a_piece_more(*with, *without)) return true;
    }
    return false;
  };
  std::vector<bool> stores;
  std::vector<bool> changes;
  for (std::size_t command = 0; command < commands.size(); ++command) {
    const bool is_felt = matters(command, true);
    stores.push_back(is_felt && commands.values[command] > 0);
    changes.push_back(is_felt || matters(command, false));
  }
  if (!has_compared) return *this;
  const bool is_data = std::ranges::count(changes, true) == 0 ||
                       (std::ranges::count(stores, false) == 0 && commands.menu->kind == Kind::number);
  if (std::ranges::count(stores, true) > 0) commands.stores = std::move(stores);
  commands.changes = std::move(changes);
  commands.are_known = true;
  Description taught = *this;
  taught.commands_ = std::make_shared<Commands>(is_data ? Commands() : std::move(commands));
  return taught;
}

}  // namespace gabarito::description
