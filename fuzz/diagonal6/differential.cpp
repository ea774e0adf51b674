#include <utility>

#include "engine/diagonal6/read.hpp"
#include "engine/diagonal6/solve.hpp"
#include "fuzz/common/choices.hpp"
#include "fuzz/common/oracles.hpp"
#include "fuzz/targets.hpp"
#include "properties/diagonal6/invariants.hpp"
#include "properties/diagonal6/plan.hpp"
#include "reference/diagonal6/solution.hpp"

namespace gabarito::diagonal6 {
namespace {

/// Only towers and orders are chosen, so every deal is legal.
Deal choose_deal(fuzz::Choices choices) {
  Plan plan = plainest_plan();
  for (auto& player : plan.seating) std::swap(player, plan.seating[choices.below(player_count)]);
  for (std::size_t turn = player_count * coloured_per_hand; turn < deal_size; ++turn) {
    const std::size_t earlier = turn - player_count * choices.below(turn / player_count + 1);
    std::swap(plan.plays[turn], plan.plays[earlier]);
  }
  for (Plan::Play& play : plan.plays) play.tower = static_cast<std::uint8_t>(choices.below(tower_count));
  for (auto& player : plan.records) std::swap(player, plan.records[choices.below(deal_size)]);
  return assemble(plan);
}

}  // namespace
}  // namespace gabarito::diagonal6

void gabarito::fuzz::diagonal6_differential(std::string_view bytes) {
  const diagonal6::Deal deal = diagonal6::choose_deal(Choices(bytes));
  const std::string text = diagonal6::write(deal);
  require(diagonal6::read(text) == deal, "a deal reads as it was written");
  require(diagonal6::write(diagonal6::play(deal)) == printed_by(reference::diagonal6::solve, text),
          "the engine and the model solution agree");
  require(diagonal6::solve_stream(input::source_of(text), {}) == diagonal6::play(deal),
          "the fast path agrees");
  require_invariants(diagonal6::invariants(), deal);
}
