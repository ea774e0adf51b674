#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "properties/common/dice.hpp"

namespace gabarito::properties {

/// How many cases come first because they tell the most.
inline constexpr std::size_t telling_cases = 100;

/// Which member of a family to make.
struct Draw {
  Dice dice;
  /// Counts up through the family, so that it can cross its variations in turn and leave none to luck.
  std::size_t nth = 0;
  /// The same for all members: it lets a family walk a table in an order of its own.
  std::uint64_t seed = 0;
};

/// Cases aimed at one rule.
template <class Case, class Reading>
struct Family {
  std::string name;
  /// The number in the rule's id.
  int rule = 0;
  /// Its share of the telling cases, and of the rest. A family for an advisory rule has no share.
  std::size_t early = 0;
  std::size_t late = 0;
  std::function<Case(Draw&, Reading)> make;
};

/// Deals the cases of a seed out among a game's families.
template <class Case, class Reading>
class Schedule {
 public:
  using Member = Family<Case, Reading>;

  struct Slot {
    const Member* family;
    std::size_t nth;

    Case make(std::uint64_t seed, Reading reading) const {
      for (const char c : family->name) seed = Dice(seed, static_cast<unsigned char>(c)).next();
      Draw draw{Dice(seed, nth), nth, seed};
      return family->make(draw, reading);
    }
  };

  explicit Schedule(std::vector<Member> families)
      : families_(std::move(families)), early_(round(&Member::early)), late_(round(&Member::late)) {}

  const std::vector<Member>& families() const { return families_; }

  /// Case `index` of the whole run.
  Slot slot(std::size_t index) const {
    const bool is_early = index < telling_cases;
    const std::vector<Turn>& turns = is_early ? early_ : late_;
    const std::size_t place = is_early ? index : index - telling_cases;
    const Turn turn = turns[place % turns.size()];
    const Member& family = families_[turn.family];
    const std::size_t nth = place / turns.size() * (is_early ? family.early : family.late) + turn.nth;
    return {&family, is_early ? nth : nth + (telling_cases / early_.size() + 1) * family.early};
  }

  /// Case `index` of those aimed at `rule`, which must have a family.
  Slot slot(int rule, std::size_t index) const {
    std::vector<const Member*> aimed;
    for (const Member& family : families_) {
      if (family.rule == rule) aimed.push_back(&family);
    }
    return {aimed.at(index % aimed.size()), index / aimed.size()};
  }

 private:
  struct Turn {
    std::size_t family;
    std::size_t nth;
  };

  /// One round, in which every family has a first turn before any has a second.
  std::vector<Turn> round(std::size_t Member::* share) const {
    std::vector<Turn> turns;
    for (std::size_t nth = 0;; ++nth) {
      const std::size_t before = turns.size();
      for (std::size_t family = 0; family < families_.size(); ++family) {
        if (nth < families_[family].*share) turns.push_back({family, nth});
      }
      if (turns.size() == before) return turns;
    }
  }

  std::vector<Member> families_;
  std::vector<Turn> early_;
  std::vector<Turn> late_;
};

}  // namespace gabarito::properties
