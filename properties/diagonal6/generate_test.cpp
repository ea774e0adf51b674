#include "properties/diagonal6/generate.hpp"

#include <gmock/gmock.h>

#include "engine/diagonal6/read.hpp"
#include "properties/common/mistakes_test_support.hpp"
#include "properties/diagonal6/mistakes.hpp"

namespace gabarito::diagonal6 {
namespace {

using properties::test_support::first_cases;
using properties::test_support::members;

/// What `measure` gives for the first members of a family.
template <class Measure>
auto reached(const std::string& family, std::size_t count, Measure measure) {
  std::set<decltype(measure(Deal()))> values;
  for (const Deal& deal : members(schedule(), family, count)) values.insert(measure(deal));
  return values;
}

auto turns_by(Rule rule) {
  return [rule](const Deal& deal) { return std::ranges::count(trace(deal), rule, &Turn::rule); };
}

TEST(Diagonal6Cases, AreLegalAndKeepFixedSeatsWhenAsked) {
  for (const Deal& deal : first_cases(schedule(), 1, 200)) ASSERT_FALSE(illegality(deal)) << write(deal);
  for (const Deal& deal : first_cases(schedule(), 1, 30, Reading{.fixed_seats = true}))
    ASSERT_EQ(colours_of_players(deal), player_colours);
}

TEST(Diagonal6Cases, TheFirstHundredShowEveryMistake) {
  const auto printed = [](const Variant& variant, const Deal& deal) { return output(variant, deal, {}); };
  for (std::uint64_t seed = 1; seed <= properties::test_support::seed_count(); ++seed) {
    EXPECT_THAT(properties::test_support::unseen(mistakes(), first_cases(schedule(), seed), printed),
                testing::IsEmpty())
        << seed;
  }
}

TEST(Diagonal6Families, ReachEveryLengthOfGame) {
  EXPECT_EQ(reached("length", 17, [](const Deal& deal) { return trace(deal).size(); }).size(),
            52U - 36U + 1U);
}

TEST(Diagonal6Families, ReachEverySetOfWinners) {
  const auto winners = [](const Deal& deal) {
    const Outcome outcome = play(deal);
    return std::vector<Colour>(outcome.winners.begin(), outcome.winners.end());
  };
  EXPECT_EQ(reached("winners", 14, winners).size(), 4U + 6U + 4U);
}

TEST(Diagonal6Families, GiveEachColourTheWholeDiagonal) {
  EXPECT_EQ(reached("landslide", 4, [](const Deal& deal) { return play(deal).points; }),
            (std::set<Points>{{6, 0, 0, 0}, {0, 6, 0, 0}, {0, 0, 6, 0}, {0, 0, 0, 6}}));
}

TEST(Diagonal6Families, PassFiveFullTowersFromEachTower) {
  const auto farthest = [](const Deal& deal) {
    std::pair<std::size_t, std::size_t> most;
    for (const Turn& turn : trace(deal))
      most = std::max(most, {(*turn.tower + tower_count - turn.chip.tower) % tower_count, turn.chip.tower});
    return most;
  };
  const auto jumps = reached("pile-up", 12, farthest);
  EXPECT_EQ(std::ranges::count(jumps, 5U, &std::pair<std::size_t, std::size_t>::first), 6);
}

TEST(Diagonal6Families, StrikeTowersOfEveryHeight) {
  std::set<std::size_t> heights;
  for (const Deal& deal : members(schedule(), "removal", 6)) {
    play(Rules{}, deal, {}, [&](const Turn& turn, const Outcome& table) {
      if (turn.removed) heights.insert(table.towers[*turn.tower].size() + 1);
    });
  }
  EXPECT_EQ(heights, (std::set<std::size_t>{1, 2, 3, 4, 5, 6}));
}

TEST(Diagonal6Families, KeepEachEventApartFromTheOthers) {
  using Counts = std::set<std::ptrdiff_t>;
  EXPECT_FALSE(reached("wasted", 5, turns_by(Rule::wasted_black)).contains(0));
  EXPECT_EQ(reached("stacking", 5, turns_by(Rule::stacking)), Counts{36});
  EXPECT_EQ(reached("removal", 6, turns_by(Rule::overflow)), Counts{0});
  EXPECT_EQ(reached("pile-up", 6, turns_by(Rule::removal)), Counts{0});
}

TEST(Diagonal6Families, ReachEverySeatingAndHandsThatStartBlack) {
  EXPECT_EQ(reached("seats", 23, Rules::seat).size(), 23U);
  EXPECT_EQ(reached("interleaved", 3,
                    [](const Deal& deal) { return std::ranges::is_sorted(deal, {}, &Chip::player); }),
            std::set{false});
  for (const Hand& hand : Rules::hand_out(members(schedule(), "black-ends", 1)[0]))
    EXPECT_TRUE(hand[0].is_black() && hand[1].is_black());
}

}  // namespace
}  // namespace gabarito::diagonal6
