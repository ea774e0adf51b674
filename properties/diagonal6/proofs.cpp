#include "properties/diagonal6/proofs.hpp"

#include <algorithm>
#include <map>

#include "engine/diagonal6/play.hpp"
#include "properties/common/dice.hpp"
#include "properties/diagonal6/plan.hpp"

namespace gabarito::diagonal6 {
namespace {

using properties::Claim;
using properties::Demand;
using properties::Dice;
using Indices = std::vector<std::size_t>;
/// The colour on the diagonal in each tower, as its place in the order of turns.
using Diagonal = std::array<std::size_t, tower_count>;

constexpr std::size_t takes_of_a_claim = 3;
constexpr std::size_t winners_index = 0;
constexpr std::size_t towers_index = 5;
Indices hand_indices() { return {1, 2, 3, 4}; }
Indices all_but_towers() { return {0, 1, 2, 3, 4}; }
Indices all_but_winners() { return {1, 2, 3, 4, towers_index}; }

/// The black chips of a game: each waits for a tower of its height, and for its player's turn.
struct Strike {
  std::size_t height = 0;
  std::optional<std::size_t> seat{};
  std::optional<std::size_t> tower{};
  /// The first turn on which it may be played.
  std::size_t from = player_count;
};

/// Writes a plan turn by turn, with no overflow. In an `unhurried` one no two chips of a round share a tower,
/// so the game is the same whoever plays first in each round.
class Writer {
 public:
  Writer(Dice& dice, bool unhurried) : dice_(dice), unhurried_(unhurried) {}

  /// Nothing if the game ends before every strike has had its chance.
  std::optional<Plan> write(std::vector<Strike> strikes) {
    std::size_t turn = 0;
    for (; std::ranges::min(heights_) < tower_capacity; ++turn) {
      const std::size_t seat = turn % player_count;
      if (turn == deal_size) return std::nullopt;
      if (seat == 0) taken_ = {};
      const auto due =
          std::ranges::find_if(strikes, [&](const Strike& s) { return target(s, turn).has_value(); });
      if (due != strikes.end()) {
        const std::size_t tower = *target(*due, turn);
        plan_.plays[turn] = {true, static_cast<std::uint8_t>(tower)};
        heights_[tower] -= std::min<std::size_t>(heights_[tower], 1);
        taken_[tower] = unhurried_;
        ++blacks_[seat];
        strikes.erase(due);
        continue;
      }
      if (turn / player_count - blacks_[seat] == coloured_per_hand) return std::nullopt;
      // A tower is as likely as it has room, so that several are left for the last round.
      std::vector<std::size_t> places;
      for (std::size_t tower = 0; tower < tower_count; ++tower)
        places.insert(places.end(), taken_[tower] ? 0 : tower_capacity - heights_[tower], tower);
      if (places.empty()) return std::nullopt;
      const std::size_t tower = dice_.pick(places);
      taken_[tower] = unhurried_;
      plan_.plays[turn] = {false, static_cast<std::uint8_t>(tower)};
      ++heights_[tower];
    }
    return strikes.empty() ? std::optional(with_leftovers(turn)) : std::nullopt;
  }

 private:
  std::optional<std::size_t> target(const Strike& strike, std::size_t turn) const {
    const std::size_t seat = turn % player_count;
    if (turn < strike.from || strike.seat.value_or(seat) != seat || blacks_[seat] == blacks_per_hand)
      return std::nullopt;
    for (std::size_t step = 0; step < tower_count; ++step) {
      const std::size_t tower = (turn + step) % tower_count;
      if (!taken_[tower] && heights_[tower] == strike.height && strike.tower.value_or(tower) == tower)
        return tower;
    }
    return std::nullopt;
  }

  /// The chips that are never played, black ones last.
  Plan with_leftovers(std::size_t played) {
    for (std::size_t turn = deal_size; turn-- > played;) {
      const bool black = blacks_[turn % player_count] < blacks_per_hand;
      blacks_[turn % player_count] += black ? 1 : 0;
      plan_.plays[turn] = {black, static_cast<std::uint8_t>(dice_.below(tower_count))};
    }
    return plan_;
  }

  Dice& dice_;
  bool unhurried_;
  std::array<bool, tower_count> taken_{};
  Plan plan_ = plainest_plan();
  std::array<std::size_t, tower_count> heights_{};
  std::array<std::size_t, player_count> blacks_{};
};

Plan written(Dice& dice, const std::vector<Strike>& strikes = {}, bool unhurried = false) {
  for (;;) {
    if (const std::optional<Plan> plan = Writer(dice, unhurried).write(strikes)) return *plan;
  }
}

/// A plain game with these colours on the diagonal.
Plan with_diagonal(Dice& dice, const Diagonal& wanted, Reading reading) {
  const auto misses = [&](const Plan& plan) {
    std::array<std::size_t, tower_count> heights{};
    int count = 0;
    for (std::size_t turn = 0; turn < shortest_game; ++turn) {
      const std::size_t tower = plan.plays[turn].tower;
      if (heights[tower]++ == Rules::scoring_height(tower, reading))
        count += turn % player_count != wanted[tower];
    }
    return count;
  };
  Plan plan = written(dice);
  for (int best = misses(plan); best > 0;) {
    Plan changed = plan;
    std::swap(changed.plays[dice.below(shortest_game)], changed.plays[dice.below(shortest_game)]);
    if (const int now = misses(changed); now <= best) {
      best = now;
      plan = changed;
    }
  }
  return plan;
}

/// A plain game in which the chip for `tower` passes `skipped` full towers, and its twin, in which the chip
/// names the tower that it lands on. Some other tower has room too, so that a wrong search shows.
std::vector<Plan> overflowing_once(Dice& dice, std::size_t tower, std::size_t skipped) {
  for (;;) {
    const Plan twin = written(dice);
    std::array<std::size_t, tower_count> heights{};
    for (std::size_t turn = 0; turn < shortest_game; ++heights[twin.plays[turn++].tower]) {
      std::size_t passed = 0;
      while (heights[(tower + passed) % tower_count] == tower_capacity) ++passed;
      const auto roomy = tower_count - static_cast<std::size_t>(std::ranges::count(heights, tower_capacity));
      if (passed != skipped || twin.plays[turn].tower != (tower + skipped) % tower_count ||
          roomy < std::min<std::size_t>(3, tower_count - skipped))
        continue;
      Plan plan = twin;
      plan.plays[turn].tower = static_cast<std::uint8_t>(tower);
      return {plan, twin};
    }
  }
}

class ProofList {
 public:
  ProofList(std::uint64_t seed, Reading rules) : dice(seed), reading(rules) {
    for (Plan& plan : plain) plan = written(dice, {}, true);
    for (Plan& plan : calm) plan = written(dice);
  }

  /// `draw(take)` gives the case, and then its controls. The plain cases of the rules `beneath` are controls
  /// too.
  template <class Draw>
  void add(const Claim& claim, Draw draw, const std::vector<Rule>& beneath = {}) {
    const std::size_t first = all.size();
    for (std::size_t take = 0; take < takes_of_a_claim; ++take) {
      const std::vector<Plan> plans = draw(take);
      all.push_back({claim, assemble(plans.front())});
      std::vector<Deal>& controls = all.back().controls;
      std::transform(plans.begin() + 1, plans.end(), std::back_inserter(controls), assemble);
      for (const Rule rule : beneath) std::ranges::copy(cases_[rule], std::back_inserter(controls));
    }
    if (beneath.empty()) cases_[static_cast<Rule>(claim.rule)].push_back(all[first].input);
    if (claim.rule != static_cast<int>(Rule::output)) add_for_misprints(all[first]);
  }

  /// A staging with no control.
  void add_alone(const Claim& claim, const Deal& deal) { all.push_back({claim, deal}); }

  Dice dice;
  Reading reading;
  /// Games of 36 turns with nothing to note. Only in the calm ones does the order within a round matter.
  std::array<Plan, takes_of_a_claim> plain{};
  std::array<Plan, takes_of_a_claim> calm{};
  std::vector<properties::Proof<Deal>> all;

 private:
  /// Stagings for a program that misprints its hands, or its towers. A winner may be right by chance, so all
  /// the plain games must show that it is the printing that is wrong.
  void add_for_misprints(properties::Proof<Deal> proof) {
    for (const Plan& plan : plain) {
      const Deal deal = assemble(plan);
      if (deal != proof.input) proof.controls.push_back(deal);
    }
    const bool needs_hands = proof.claim.shown_by.size() > 1;
    proof.claim = {proof.claim.rule, proof.claim.name, Demand::right_values, {towers_index}, {},
                   hand_indices()};
    if (needs_hands) all.push_back(proof);
    proof.claim.shown_by = all_but_towers();
    proof.claim.despite = {towers_index};
    all.push_back(proof);
  }

  std::map<Rule, std::vector<Deal>> cases_;
};

Claim claim_on(Rule rule, std::string name, Indices shown_by, Indices given = {}, Indices despite = {}) {
  return {static_cast<int>(rule), std::move(name),  Demand::right_values,
          std::move(shown_by),    std::move(given), std::move(despite)};
}

/// A rule of play shows in the towers.
Claim claim_on_play(Rule rule, std::string name) { return claim_on(rule, std::move(name), {towers_index}); }

Claim demanding(Demand demand, Claim claim) {
  claim.demand = demand;
  return claim;
}

Claim keeping(Rule rule, std::string name, Indices given = {}, Indices despite = {}) {
  return demanding(Demand::invariant,
                   claim_on(rule, std::move(name), {}, std::move(given), std::move(despite)));
}

/// The plainest games have no controls. Which parts of their answers are right tells the rules apart.
void add_plain_proofs(ProofList& list) {
  const auto add = [&](const Claim& claim, std::size_t take = 0) {
    list.add_alone(claim, assemble(list.plain[take]));
  };
  const Indices towers{towers_index};
  for (const Indices& given : {towers, Indices{winners_index}})
    add(demanding(Demand::presence,
                  claim_on(Rule::output, "winners and hands printed", all_but_towers(), given)));
  add(demanding(Demand::presence, claim_on(Rule::output, "towers printed", towers, hand_indices())));
  add(claim_on(Rule::output, "towers shown", towers, all_but_towers()));
  add(keeping(Rule::output, "hands shown", towers));
  // Right towers pass these. Wrong ones may be another rule's doing, so the rest of the answer decides.
  add(claim_on(Rule::queues, "queues", towers, towers));
  // Where nothing else can be read, the right winners of all three games are no chance.
  const auto add_by_winners = [&](Rule rule, const std::string& name) {
    list.all.push_back({claim_on(rule, name, {winners_index}, {winners_index}),
                        assemble(list.plain[0]),
                        {assemble(list.plain[1]), assemble(list.plain[2])}});
  };
  add(keeping(Rule::queues, "queues"));
  add_by_winners(Rule::queues, "queues");
  add(claim_on(Rule::turn_order, "a chip each turn", towers, towers));
  add(keeping(Rule::turn_order, "a chip each turn"));
  for (std::size_t take = 0; take < takes_of_a_claim; ++take) {
    const std::string name = "stacking " + std::to_string(take + 1);
    add(claim_on(Rule::stacking, name, towers, towers), take);
    add(claim_on(Rule::stacking, name, {winners_index}, hand_indices()), take);
    add_by_winners(Rule::stacking, name);
  }
  add(keeping(Rule::end, "ends after 36 turns"));
}

void add_turn_proofs(ProofList& list) {
  list.add(claim_on_play(Rule::turn_order, "order within a round"),
           [&](std::size_t take) { return std::vector{list.calm[take], list.plain[take]}; });
  for (const Seating seating :
       {Seating{3, 2, 1, 0}, Seating{1, 2, 3, 0}, Seating{0, 2, 1, 3}, Seating{2, 0, 3, 1}}) {
    if (list.reading.fixed_seats) break;
    const std::string name = "seats " + std::to_string(seating[0]) + std::to_string(seating[1]);
    list.add(claim_on_play(Rule::turn_order, name), [&](std::size_t take) {
      return std::vector{Plan{list.calm[take].plays, seating, list.calm[take].records}, list.calm[take]};
    });
  }
}

void add_overflow_proofs(ProofList& list) {
  for (const auto& [tower, skipped] : std::vector<std::pair<std::size_t, std::size_t>>{
           {1, 1}, {5, 1}, {2, 2}, {4, 3}, {0, 1}, {4, 1}, {5, 2}, {0, 4}, {1, 5}, {3, 1}, {2, 1}}) {
    const Claim claim = claim_on_play(
        Rule::overflow, "tower " + std::to_string(tower + 1) + " skips " + std::to_string(skipped));
    list.add(claim, [&, from = tower, count = skipped](std::size_t) {
      return overflowing_once(list.dice, from, count);
    });
  }
}

/// Two removals, or four wasted chips, make the game a whole round longer, so that its end tells nothing.
void add_black_proofs(ProofList& list) {
  const auto add = [&](const Claim& claim, const std::vector<Strike>& strikes, bool unhurried = true,
                       const std::vector<Rule>& beneath = {}) {
    const auto draw = [&](std::size_t take) {
      return std::vector{written(list.dice, strikes, unhurried), (unhurried ? list.plain : list.calm)[take]};
    };
    list.add(claim, draw, beneath);
  };
  for (const std::size_t height : {3U, 6U, 1U, 5U, 2U, 4U}) {
    add(claim_on_play(Rule::removal, "removal at height " + std::to_string(height)),
        {{height, height % player_count, height - 1}, {height}});
  }
  for (std::size_t tower = 0; tower + 1 < tower_count; ++tower)
    add(claim_on_play(Rule::removal, "removal from full tower " + std::to_string(tower + 1)),
        {{tower_capacity, {}, tower}, {3}});
  add(claim_on_play(Rule::removal, "a removal by each player"), {{2, 0}, {3, 1}, {4, 2}, {5, 3}});
  for (const std::size_t tower : {0U, 3U, 5U}) {
    add(claim_on_play(Rule::wasted_black, "wasted on tower " + std::to_string(tower + 1)),
        {{0, {}, tower}, {0, {}, {}, 6}, {0, {}, {}, 6}, {0, {}, {}, 9}}, tower == 0);
  }
  // A second black chip on the same tower could undo what the first did wrong.
  add(claim_on_play(Rule::wasted_black, "wasted once on a tower"), {{0, {}, 1}, {0, {}, 4}, {3}}, true,
      {Rule::removal});
}

void add_end_proofs(ProofList& list) {
  for (const bool black_next : {false, true}) {
    for (const std::size_t extra : {1U, 3U, 2U}) {
      const std::string name =
          "ends " + std::to_string(extra) + " into a round" + (black_next ? ", before a black chip" : "");
      const auto draw = [&](std::size_t) {
        const std::vector<Strike> strikes =
            extra == 2 ? std::vector<Strike>{{3}} : std::vector<Strike>(extra);
        Plan plan = written(list.dice, strikes);
        const std::size_t next = shortest_game + extra;
        if (black_next) std::swap(plan.plays[next], plan.plays[deal_size - player_count + extra]);
        return std::vector{
            plan, written(list.dice, extra == 2 ? std::vector<Strike>(2, {3}) : std::vector<Strike>(4))};
      };
      // A fault with black chips changes the length of the game too.
      list.add(claim_on(Rule::end, name, all_but_winners()), draw,
               {extra == 2 ? Rule::removal : Rule::wasted_black});
    }
  }
  list.add(claim_on(Rule::output, "empty hands", hand_indices(), {towers_index}), [&](std::size_t) {
    return std::vector{written(list.dice, std::vector<Strike>(player_count * blacks_per_hand, {2})),
                       written(list.dice, std::vector<Strike>(2, {2}))};
  });
}

void add_file_proofs(ProofList& list) {
  const auto add_order = [&](const std::string& name, auto reorder) {
    list.add(claim_on(Rule::file, name, all_but_winners()), [&](std::size_t take) {
      Plan plan = list.plain[take];
      reorder(plan.records);
      return std::vector{plan, list.plain[take]};
    });
    list.add_alone(keeping(Rule::file, name), Deal(list.all.back().input));
  };
  add_order("records shuffled", [&](auto& records) { list.dice.shuffle(records); });
  add_order("hands in reverse order", [](auto& records) { std::ranges::reverse(records); });
  const auto reseated = [&](Plan plan) {
    if (!list.reading.fixed_seats) plan.seating = {2, 3, 1, 0};
    return plan;
  };
  for (const std::size_t seat : {0U, 1U, 2U, 3U}) {
    const auto draw = [&](std::size_t take) {
      std::vector<Plan> plans{written(list.dice, {{0, seat, {}, 0}, {}, {}, {}}),
                              written(list.dice, std::vector<Strike>(4))};
      if (take != 1) std::ranges::transform(plans, plans.begin(), reseated);
      return plans;
    };
    list.add(claim_on_play(Rule::file, "hand " + std::to_string(seat + 1) + " starts black"), draw,
             {Rule::wasted_black});
  }
}

/// Where the program's towers are wrong, its winners are held against those that it printed.
template <class Draw>
void add_on_winners(ProofList& list, Rule rule, const std::string& name, Demand demand, Draw draw) {
  list.add(demanding(demand, claim_on(rule, name, {winners_index}, {towers_index})), [&](std::size_t take) {
    std::vector<Plan> plans;
    for (const Diagonal& diagonal : draw(take))
      plans.push_back(with_diagonal(list.dice, diagonal, list.reading));
    return plans;
  });
  list.add_alone(keeping(rule, name, {}, {towers_index}), Deal(list.all.back().input));
}

/// With the same diagonal, or with the same points from other towers, any way of ranking gives one answer.
void add_diagonal_proofs(ProofList& list) {
  for (std::size_t colour = 0; colour < player_count; ++colour) {
    add_on_winners(list, Rule::diagonal, "only the diagonal, colour " + std::to_string(colour),
                   Demand::steadiness, [&](std::size_t) {
                     const std::size_t next = (colour + 1) % player_count;
                     return std::vector(
                         3, Diagonal{colour, next, colour, next, colour, (colour + 2) % player_count});
                   });
  }
  for (std::size_t tower = 0; tower < tower_count; ++tower) {
    add_on_winners(list, Rule::diagonal, "tower " + std::to_string(tower + 1) + " counts once",
                   Demand::steadiness, [&](std::size_t take) {
                     // Both sides have three chips; the twin moves each along by one tower.
                     Diagonal diagonal{};
                     for (std::size_t step = 0; step < tower_count; ++step)
                       diagonal[(tower + step) % tower_count] =
                           (tower + take + (step < 3 ? 0 : 1)) % player_count;
                     Diagonal moved = diagonal;
                     std::ranges::rotate(moved, moved.end() - 1);
                     return std::vector{diagonal, moved};
                   });
  }
}

void add_winner_proofs(ProofList& list) {
  for (const unsigned set : {1U, 8U, 3U, 14U, 2U, 4U, 12U, 5U, 10U, 9U, 7U}) {
    Indices winners;
    for (std::size_t colour = 0; colour < player_count; ++colour) {
      if ((set >> colour & 1U) != 0) winners.push_back(colour);
    }
    add_on_winners(list, Rule::winners, "winners " + std::to_string(set), Demand::right_values,
                   [&](std::size_t) {
                     Diagonal diagonal{};
                     for (std::size_t place = 0; place < tower_count; ++place)
                       diagonal[place] = winners[place % winners.size()];
                     list.dice.shuffle(diagonal);
                     const auto held_by = [&](std::size_t step) {
                       Diagonal whole{};
                       whole.fill((winners[0] + step) % player_count);
                       return whole;
                     };
                     if (winners.size() == 1) return std::vector{diagonal, held_by(1), held_by(2)};
                     // A tie's controls are won by a single chip, so they fail if any tower is miscounted.
                     const std::size_t one = winners[0];
                     const std::size_t other = winners[1];
                     std::size_t third = 0;
                     while (third == one || third == other) ++third;
                     return std::vector{diagonal, Diagonal{one, one, one, other, other, third},
                                        Diagonal{third, one, one, other, other, other}};
                   });
  }
}

}  // namespace

std::vector<properties::Proof<Deal>> proofs(std::uint64_t seed, Reading reading) {
  ProofList list(seed, reading);
  for (const auto add : {add_plain_proofs, add_turn_proofs, add_overflow_proofs, add_black_proofs,
                         add_end_proofs, add_file_proofs, add_diagonal_proofs, add_winner_proofs}) {
    add(list);
  }
  return std::move(list.all);
}

}  // namespace gabarito::diagonal6
