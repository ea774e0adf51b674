#include <algorithm>
#include <set>

#include "engine/diagonal6/play.hpp"
#include "properties/diagonal6/plan.hpp"
#include "properties/diagonal6/proofs.hpp"

namespace gabarito::diagonal6 {
namespace {

/// The plan with a coloured chip on each of the turns that `rule` decides, and no overflow. The black chips
/// go to the ends of their hands.
Plan without_strikes(Plan plan, Rule rule) {
  const std::vector<Turn> turns = trace(assemble(plan));
  for (std::size_t turn = 0; turn < turns.size(); ++turn) {
    std::size_t last = deal_size - player_count + turn % player_count;
    while (last > turn && plan.plays[last].black) last -= player_count;
    if (turns[turn].rule() == rule) std::swap(plan.plays[turn].black, plan.plays[last].black);
  }
  return without_overflows(plan);
}

}  // namespace

std::vector<properties::Skill> skills(const Deal& deal, Reading reading) {
  std::set<properties::Skill> found;
  const auto add_if = [&](bool needed, Rule rule, std::string name) {
    if (needed) found.insert({static_cast<int>(rule), std::move(name)});
  };
  const std::vector<Turn> turns = trace(deal);
  for (const Turn& turn : turns) {
    add_if(turn.chip.is_black(), Rule::removal, "black chips");
    add_if(turn.rule() == Rule::wasted_black, Rule::wasted_black, "wasted chips");
    add_if(turn.rule() == Rule::overflow, Rule::overflow, "overflows");
  }
  add_if(!std::ranges::is_sorted(Rules::seat(deal)), Rule::turn_order, "any seats");
  add_if(!std::ranges::is_sorted(deal, {}, &Chip::player), Rule::file, "any order");
  add_if(turns.size() % player_count != 0, Rule::end, "mid-round");
  add_if(play(deal, reading).winners.size() > 1, Rule::winners, "ties");
  return {found.begin(), found.end()};
}

std::vector<properties::Experiment<Deal>> experiments(const Deal& deal, Reading /*reading*/) {
  const Plan plan = plan_of(deal);
  std::vector<properties::Experiment<Deal>> all;
  const auto add = [&](Rule rule, std::string change, const Plan& changed) {
    if (changed != plan) all.push_back({static_cast<int>(rule), std::move(change), 0, assemble(changed)});
  };
  const std::vector<Turn> turns = trace(deal);
  const auto add_without = [&](Rule rule, std::string change) {
    if (std::ranges::find(turns, rule, &Turn::rule) != turns.end())
      add(rule, std::move(change), without_strikes(plan, rule));
  };
  add(Rule::turn_order, "seats-in-order", {plan.plays, Plan{}.seating, plan.records});
  add(Rule::file, "records-in-order", {plan.plays, plan.seating, plainest_plan().records});
  add(Rule::overflow, "no-overflow", without_overflows(plan));
  add_without(Rule::wasted_black, "no-wasted-black");
  add_without(Rule::removal, "no-removal");
  return all;
}

}  // namespace gabarito::diagonal6
