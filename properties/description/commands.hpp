// The commands that a description repeats, and what each does to those that follow.
#pragma once

#include "properties/description/program.hpp"

namespace gabarito::description {

struct Commands {
  /// An either, or a number with a few values that starts its round. Null if there are no commands.
  const Element* menu = nullptr;
  const Element* rounds = nullptr;
  /// For each command, how many values it takes, and whether later answers depend on it.
  std::vector<std::size_t> values{};
  std::vector<bool> changes{};
  /// Its first two values have the same bounds.
  std::vector<bool> take_pairs{};
  /// It changes them even as the first command, when there is nothing to remove. One always does.
  std::vector<bool> stores{};
  /// The solution showed what they do. Otherwise it is a guess from their form.
  bool are_known = false;

  std::size_t size() const { return values.size(); }
};

/// A guess. A choice among numbers is seldom one of commands, so it is only taken if `may_be_numbered`.
Commands commands_of(const Program& program, bool may_be_numbered = false);

}  // namespace gabarito::description
