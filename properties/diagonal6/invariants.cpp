#include "properties/diagonal6/invariants.hpp"

#include <algorithm>
#include <numeric>

#include "properties/diagonal6/plan.hpp"

namespace gabarito::diagonal6 {
namespace {

Outcome outcome_of(const Variant& variant, const Deal& deal) {
  return play(variant, deal, {}, [](const Turn&, const Outcome&) {});
}

bool towers_keep_their_capacity(const Variant& variant, const Deal& deal) {
  bool held = true;
  play(variant, deal, {}, [&](const Turn&, const Outcome& table) {
    held = held && std::ranges::all_of(table.towers,
                                       [](const Tower& tower) { return tower.size() <= tower_capacity; });
  });
  return held;
}

bool chips_are_conserved(const Variant& variant, const Deal& deal) {
  using ByColour = std::array<std::size_t, player_count + 1>;
  ByColour dealt{};
  for (const Chip chip : deal) ++dealt[index_of(chip.colour)];
  ByColour gone{};
  bool held = true;
  play(variant, deal, {}, [&](const Turn& turn, const Outcome& table) {
    if (turn.chip.is_black()) ++gone[index_of(Colour::black)];
    if (turn.removed) ++gone[index_of(*turn.removed)];
    ByColour found = gone;
    for (const Tower& tower : table.towers) {
      for (const Colour colour : tower) ++found[index_of(colour)];
    }
    for (const Hand& hand : table.hands) {
      for (const Chip chip : hand) ++found[index_of(chip.colour)];
    }
    held = held && found == dealt;
  });
  return held;
}

bool towers_fill_on_time(const Variant& variant, const Deal& deal) {
  std::size_t turns = 0;
  std::size_t expected = shortest_game;
  const Outcome outcome = play(variant, deal, {}, [&](const Turn& turn, const Outcome&) {
    ++turns;
    if (turn.chip.is_black()) expected += turn.removed ? 2U : 1U;
  });
  return std::ranges::all_of(outcome.towers, is_full) && turns == expected && turns <= deal_size;
}

bool scores_add_up_to_six(const Variant& variant, const Deal& deal) {
  const Points points = outcome_of(variant, deal).points;
  return std::accumulate(points.begin(), points.end(), 0) == static_cast<int>(tower_count);
}

bool never_four_winners(const Variant& variant, const Deal& deal) {
  const std::size_t winners = outcome_of(variant, deal).winners.size();
  return winners >= 1 && winners < player_count;
}

bool leftovers_are_a_suffix(const Variant& variant, const Deal& deal) {
  const Hands dealt = Rules::hand_out(deal);
  return std::ranges::equal(outcome_of(variant, deal).hands, dealt, [](const Hand& left, const Hand& whole) {
    return left.size() <= whole.size() && std::equal(left.begin(), left.end(), whole.end() - left.size());
  });
}

bool interleaving_changes_nothing(const Variant& variant, const Deal& deal) {
  Deal grouped = deal;
  std::ranges::stable_sort(grouped, std::greater{}, &Chip::player);
  return outcome_of(variant, grouped) == outcome_of(variant, deal);
}

}  // namespace

const std::vector<properties::Invariant<Variant, Deal>>& invariants() {
  static const std::vector<properties::Invariant<Variant, Deal>> all{
      {"NoTowerEverExceedsItsCapacity", towers_keep_their_capacity},
      {"EveryChipIsInATowerInAHandOrOutOfTheGame", chips_are_conserved},
      {"TheTowersFillInThePredictedNumberOfTurns", towers_fill_on_time},
      {"TheScoresAddUpToSix", scores_add_up_to_six},
      {"ThereAreNeverFourWinners", never_four_winners},
      {"LeftoversAreASuffixOfEachHand", leftovers_are_a_suffix},
      {"ReorderingRecordsBetweenPlayersChangesNothing", interleaving_changes_nothing},
  };
  return all;
}

}  // namespace gabarito::diagonal6
