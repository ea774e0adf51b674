#include "properties/diagonal6/shrink.hpp"

#include <tuple>

#include "engine/diagonal6/play.hpp"
#include "properties/diagonal6/plan.hpp"

namespace gabarito::diagonal6 {
namespace {

using Edit = std::function<Plan(Plan)>;

auto complexity(const Plan& plan) {
  const Plan plainest = plainest_plan();
  int blacks = 0;
  int overflows = 0;
  std::size_t skipped = 0;
  for (const Turn& turn : trace(assemble(plan))) {
    blacks += turn.chip.is_black() ? 1 : 0;
    overflows += turn.rule() == Rule::overflow ? 1 : 0;
    skipped += (*turn.tower + tower_count - turn.chip.tower) % tower_count;
  }
  int odd_seats = 0;
  for (std::size_t seat = 0; seat < player_count; ++seat) odd_seats += plan.seating[seat] != seat ? 1 : 0;
  int odd_plays = 0;
  int leading_blacks = 0;
  for (std::size_t turn = 0; turn < deal_size; ++turn) {
    odd_plays += plan.plays[turn] != plainest.plays[turn] ? 1 : 0;
    leading_blacks += turn < player_count && plan.plays[turn].black ? 1 : 0;
  }
  return std::tuple(odd_seats, plan.records != plainest.records, blacks, overflows, leading_blacks, skipped,
                    odd_plays);
}

/// Moves the black chip of `turn` to the last place in its hand that a coloured one has.
Plan postponed(Plan plan, std::size_t turn) {
  for (std::size_t later = deal_size - player_count + turn % player_count; later > turn;
       later -= player_count) {
    if (plan.plays[later].black) continue;
    std::swap(plan.plays[later].black, plan.plays[turn].black);
    break;
  }
  return plan;
}

Plan without_blacks(Plan plan) {
  for (std::size_t turn = 0; turn < deal_size; ++turn) {
    if (plan.plays[turn].black) plan = postponed(plan, turn);
  }
  return plan;
}

/// Gives the coloured chips from `begin` to `end` the towers that they land on, or those of the plainest
/// deal.
Plan tidied(Plan plan, const Plan& model, std::size_t begin, std::size_t end) {
  for (std::size_t turn = begin; turn < std::min(end, deal_size); ++turn)
    plan.plays[turn].tower = model.plays[turn].tower;
  return plan;
}

std::vector<Edit> edits_of(const Plan& original) {
  std::vector<Edit> edits{
      [](const Plan&) { return plainest_plan(); },
      [](const Plan& plan) { return Plan{plan.plays, Plan{}.seating, plainest_plan().records}; },
      [](const Plan& plan) { return Plan{plainest_plan().plays, plan.seating, plan.records}; },
      [](const Plan& plan) { return Plan{plan.plays, Plan{}.seating, plan.records}; },
      [](const Plan& plan) { return Plan{plan.plays, plan.seating, plainest_plan().records}; },
      [](const Plan& plan) { return without_overflows(without_blacks(plan)); },
      without_blacks,
      without_overflows,
  };
  for (std::size_t seat = 0; seat < player_count; ++seat) {
    edits.emplace_back([=](Plan plan) {
      std::swap(plan.seating[seat], *std::ranges::find(plan.seating, seat));
      return plan;
    });
  }
  for (std::size_t turn = 0; turn < deal_size; ++turn) {
    if (!original.plays[turn].black) continue;
    edits.emplace_back([=](const Plan& plan) { return without_overflows(postponed(plan, turn)); });
    edits.emplace_back([=](const Plan& plan) { return postponed(plan, turn); });
    if (turn >= player_count) continue;
    edits.emplace_back([=](Plan plan) {
      std::swap(plan.plays[turn], plan.plays[turn + player_count]);
      return without_overflows(plan);
    });
  }
  for (const std::size_t length : {deal_size, deal_size / 2, hand_size, player_count, std::size_t{1}}) {
    for (std::size_t begin = 0; begin < deal_size; begin += length) {
      edits.emplace_back(
          [=](const Plan& plan) { return tidied(plan, without_overflows(plan), begin, begin + length); });
      if (length == 1) continue;
      edits.emplace_back([=](const Plan& plan) {
        return without_overflows(tidied(plan, plainest_plan(), begin, begin + length));
      });
    }
  }
  return edits;
}

}  // namespace

properties::Shrinks<Deal> shrinks(const Deal& deal) {
  const Plan plan = plan_of(deal);
  const auto limit = complexity(plan);
  properties::Shrinks<Deal> result;
  for (Edit& edit : edits_of(plan)) {
    result.emplace_back([plan, limit, edit = std::move(edit)]() -> std::optional<Deal> {
      const Plan plainer = edit(plan);
      if (plainer == plan || complexity(plainer) >= limit) return std::nullopt;
      return assemble(plainer);
    });
  }
  return result;
}

}  // namespace gabarito::diagonal6
