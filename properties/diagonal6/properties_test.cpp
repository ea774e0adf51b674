#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <rapidcheck/state.h>

#include "engine/diagonal6/read.hpp"
#include "properties/common/mistakes_test_support.hpp"
#include "properties/diagonal6/arbitrary.hpp"
#include "properties/diagonal6/invariants.hpp"
#include "reference/diagonal6/solution.hpp"

namespace gabarito::diagonal6 {
namespace {

namespace support = properties::test_support;

RC_GTEST_PROP(Diagonal6, EveryInvariantHolds, ()) {
  const Deal deal = *legal_deals();
  for (const auto& invariant : invariants()) {
    RC_LOG() << invariant.name << '\n';
    RC_ASSERT(invariant.holds({}, deal));
  }
}

TEST(Diagonal6, EveryInvariantRejectsSomeBrokenGame) {
  auto broken = support::variants_named(
      mistakes(), {"tower-unbounded", "no-wrap", "diagonal-cut-short", "hand-as-stack", "hands-by-position"});
  broken.emplace_back().count = [](const Towers&, Reading) { return Points{}; };
  support::expect_each_rejects_some(invariants(), broken, support::first_cases(schedule(), 1, 20));
}

RC_GTEST_PROP(Diagonal6, TheEngineEqualsTheReference, ()) {
  const Deal deal = *legal_deals();
  RC_ASSERT(write(play(deal)) == support::answer_of(reference::diagonal6::solve, write(deal)));
}

RC_GTEST_PROP(Diagonal6, WritingThenReadingGivesTheSameDealInEverySpelling, ()) {
  const Deal deal = *legal_deals();
  for (const Spelling spelling :
       {Spelling::packed, Spelling::spaced, Spelling::chip_per_line, Spelling::raw}) {
    RC_ASSERT(read(write(deal, spelling)).value() == deal);
  }
}

RC_GTEST_PROP(Diagonal6, ADealShrinksOnlyToOtherLegalDeals, (bool fixed_seats)) {
  const Deal deal = *legal_deals({.fixed_seats = fixed_seats});
  const auto all = shrinks(deal);
  const std::optional<Deal> simpler =
      all[*rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, all.size()))]();
  RC_PRE(simpler.has_value());
  RC_ASSERT(!illegality(*simpler) && *simpler != deal);
  RC_ASSERT(!fixed_seats || std::ranges::is_sorted(Rules::seat(*simpler)));
}

RC_GTEST_PROP(Diagonal6, TheRisingDiagonalIsTheFallingOneInAMirror, ()) {
  Outcome outcome = play(*legal_deals(), {.rising_diagonal = true});
  std::ranges::reverse(outcome.towers);
  RC_ASSERT(Rules::count(outcome.towers, {}) == outcome.points);
}

/// The towers once more, as strings, for the stateful test.
using Strings = std::array<std::string, tower_count>;

struct PlayChip : rc::state::Command<Strings, Towers> {
  Chip chip{0, *rc::gen::element(Colour::blue, Colour::red, Colour::purple, Colour::white, Colour::black),
            *rc::gen::element<std::uint8_t>(0, 1, 2, 3, 4, 5, 5, 5, 5)};

  void checkPreconditions(const Strings& model) const override {
    RC_PRE(chip.is_black() ||
           std::ranges::any_of(model, [](const std::string& tower) { return tower.size() < 6; }));
  }

  void apply(Strings& model) const override {
    std::size_t tower = chip.tower;
    if (chip.is_black()) {
      if (!model[tower].empty()) model[tower].pop_back();
      return;
    }
    while (model[tower].size() == 6) tower = tower == 5 ? 0 : tower + 1;
    model[tower] += letter(chip.colour);
  }

  void run(const Strings& before, Towers& towers) const override {
    if (chip.is_black()) {
      Rules::strike(towers, chip);
    } else {
      towers[Rules::landing(towers, chip).value()].push_back(chip.colour);
    }
    Strings actual;
    for (std::size_t tower = 0; tower < tower_count; ++tower)
      std::ranges::transform(towers[tower], std::back_inserter(actual[tower]), letter);
    RC_ASSERT(actual == nextState(before));
    RC_ASSERT(Rules::is_over(towers, 0) ==
              std::ranges::all_of(actual, [](const std::string& tower) { return tower.size() == 6; }));
  }

  void show(std::ostream& out) const override { out << write(chip); }
};

RC_GTEST_PROP(Diagonal6, TheTowersFollowAStatefulModel, ()) {
  Towers towers;
  rc::state::check(Strings(), towers, rc::state::gen::execOneOfWithArgs<PlayChip>());
}

}  // namespace
}  // namespace gabarito::diagonal6
