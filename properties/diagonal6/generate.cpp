#include "properties/diagonal6/generate.hpp"

#include <algorithm>
#include <bit>

#include "engine/diagonal6/play.hpp"
#include "properties/diagonal6/plan.hpp"

namespace gabarito::diagonal6 {
namespace {

using properties::Dice;
using properties::Draw;
using Family = properties::Family<Deal, Reading>;

std::uint8_t any_tower(Dice& dice) { return static_cast<std::uint8_t>(dice.below(tower_count)); }

/// Moves each hand's black chips to places from `first` on, counted within the hand.
void scatter_blacks(Plan& plan, Dice& dice, std::size_t first) {
  for (std::size_t seat = 0; seat < player_count; ++seat) {
    std::vector<Plan::Play> tail;
    for (std::size_t round = first; round < hand_size; ++round)
      tail.push_back(plan.plays[round * player_count + seat]);
    dice.shuffle(tail);
    for (std::size_t round = first; round < hand_size; ++round)
      plan.plays[round * player_count + seat] = tail[round - first];
  }
}

/// Makes the chip of `turn` black, by a swap with the hand's next black chip.
bool blacken(Plan& plan, std::size_t turn) {
  for (std::size_t later = turn + player_count; later < deal_size && !plan.plays[turn].black;
       later += player_count) {
    if (plan.plays[later].black) std::swap(plan.plays[later].black, plan.plays[turn].black);
  }
  return plan.plays[turn].black;
}

/// Random towers. No black chip is reached, so only the overflows need a rule beyond D4.
Plan overflowing(Dice& dice) {
  Plan plan = plainest_plan();
  for (Plan::Play& play : plan.plays) play.tower = any_tower(dice);
  scatter_blacks(plan, dice, shortest_game / player_count);
  return plan;
}

Plan calm(Dice& dice) { return without_overflows(overflowing(dice)); }

Plan wild(Dice& dice) {
  Plan plan = overflowing(dice);
  scatter_blacks(plan, dice, 0);
  return plan;
}

/// Any player may have any colour, and the records may interleave.
Plan disguised(Plan plan, Dice& dice) {
  dice.shuffle(plan.seating);
  dice.shuffle(plan.records);
  return plan;
}

/// Calls `choose(turn, heights)` before each turn, with the heights of the towers as they then are.
template <class Choose>
void steer(Plan& plan, Choose choose) {
  Towers towers;
  for (std::size_t turn = 0; turn < deal_size && !Rules::is_over(towers, 0); ++turn) {
    choose(turn, towers);
    const Chip chip{0, plan.plays[turn].black ? Colour::black : Colour::blue, plan.plays[turn].tower};
    if (chip.is_black()) {
      Rules::strike(towers, chip);
    } else {
      towers[*Rules::landing(towers, chip)].push_back(chip.colour);
    }
  }
}

/// Plays up to `blacks` black chips, each on a tower of `height` at a moment when there is one.
Plan striking(Dice& dice, std::size_t height, std::size_t blacks) {
  Plan plan = plainest_plan();
  for (Plan::Play& play : plan.plays) play.tower = any_tower(dice);
  steer(plan, [&](std::size_t turn, const Towers& towers) {
    const std::size_t first = dice.below(tower_count);
    for (std::size_t step = 0; step < tower_count && blacks > 0; ++step) {
      const std::size_t tower = (first + step) % tower_count;
      // A black chip that opens a hand belongs to another family.
      if (towers[tower].size() != height || turn < player_count || dice.one_in(3) || !blacken(plan, turn))
        continue;
      plan.plays[turn].tower = static_cast<std::uint8_t>(tower);
      --blacks;
      return;
    }
  });
  return without_overflows(plan);
}

struct Sketch {
  std::size_t turns = 0;
  Points points{};
};

/// How a plan's game ends, from the heights of the towers alone. Aiming tries hundreds of plans, and this
/// is many times faster than dealing and playing each; the families' tests check their aim on the engine.
Sketch sketch(const Plan& plan, Reading reading) {
  std::array<std::size_t, tower_count> heights{};
  std::array<std::size_t, tower_count> scorers{};
  Sketch game;
  for (std::size_t chips = 0; chips < shortest_game; ++game.turns) {
    std::size_t tower = plan.plays[game.turns].tower;
    if (plan.plays[game.turns].black) {
      const std::size_t removed = heights[tower] > 0 ? 1 : 0;
      heights[tower] -= removed;
      chips -= removed;
      continue;
    }
    while (heights[tower] == tower_capacity) tower = tower + 1 == tower_count ? 0 : tower + 1;
    if (heights[tower]++ == Rules::scoring_height(tower, reading)) scorers[tower] = game.turns % player_count;
    ++chips;
  }
  for (const std::size_t scorer : scorers) ++game.points[scorer];
  return game;
}

/// Changes chips at random, keeping each change that brings the game no further from its goal.
template <class Distance>
Plan aimed(Plan plan, Dice& dice, Reading reading, Distance distance) {
  const auto measure = [&](const Plan& candidate) { return distance(sketch(candidate, reading)); };
  int best = measure(plan);
  for (int tries = 0; tries < 20000 && best > 0; ++tries) {
    Plan changed = plan;
    const std::size_t turn = dice.below(deal_size);
    std::swap(changed.plays[turn].tower, changed.plays[dice.below(deal_size)].tower);
    if (dice.one_in(2)) changed.plays[turn].tower = any_tower(dice);
    if (const int now = measure(changed); now <= best) {
      best = now;
      plan = changed;
    }
  }
  return plan;
}

Plan with_points(Plan plan, Dice& dice, Reading reading, Points wanted) {
  return aimed(plan, dice, reading, [&](const Sketch& outcome) {
    int distance = 0;
    for (std::size_t colour = 0; colour < player_count; ++colour)
      distance += std::abs(outcome.points[colour] - wanted[colour]);
    return distance;
  });
}

/// Each set of one, two or three winners in turn.
Plan winners(Draw& draw, Reading reading) {
  constexpr std::array<unsigned, 14> sets{3, 14, 8, 12, 7, 1, 5, 11, 2, 10, 13, 4, 6, 9};
  const unsigned set = sets[draw.nth % sets.size()];
  const bool narrow = (draw.nth / sets.size() + draw.seed) % 2 == 0;
  const int count = std::popcount(set);
  const int best = count == 3 || (count == 2 && narrow) ? 2 : 3;
  Points wanted{};
  for (std::size_t colour = 0; colour < player_count; ++colour)
    wanted[colour] = (set >> colour & 1U) != 0 ? best : 0;
  for (int left = static_cast<int>(tower_count) - best * count; left > 0;) {
    int& points = wanted[draw.dice.below(player_count)];
    if (points + 1 >= best) continue;
    ++points;
    --left;
  }
  return without_overflows(with_points(calm(draw.dice), draw.dice, reading, wanted));
}

/// One colour takes the whole diagonal, or nearly.
Plan landslide(Draw& draw, Reading reading) {
  Points wanted{};
  const int lost = static_cast<int>(draw.nth / player_count % 3);
  wanted[draw.nth % player_count] = static_cast<int>(tower_count) - lost;
  wanted[(draw.nth + 1) % player_count] = lost;
  return without_overflows(with_points(calm(draw.dice), draw.dice, reading, wanted));
}

/// Every length of game, so that it ends on each seat, and with hands that are full, short or empty.
Plan of_length(Draw& draw, Reading reading) {
  constexpr std::array<int, 17> lengths{52, 37, 38, 39, 51, 36, 49, 50, 41, 48, 42, 47, 43, 46, 44, 45, 40};
  const int length = lengths[draw.nth % lengths.size()];
  Plan plan = plainest_plan();
  for (Plan::Play& play : plan.plays) play.tower = any_tower(draw.dice);
  // An effective black chip adds two turns and a wasted one adds one, as does the game's first chip if black.
  const int extra = length - static_cast<int>(shortest_game);
  for (int black = 0; black < (extra + 1) / 2; ++black) {
    const auto place = static_cast<std::size_t>(black);
    blacken(plan, black == 0 && extra % 2 == 1
                      ? 0
                      : player_count * (3 + 3 * (place / player_count) + draw.dice.below(3)) +
                            place % player_count);
  }
  return without_overflows(aimed(plan, draw.dice, reading, [&](const Sketch& outcome) {
    return std::abs(static_cast<int>(outcome.turns) - length);
  }));
}

/// Nearly every chip names the same tower, so that it passes up to five full ones and wraps round.
Plan pile_up(Draw& draw, Reading /*reading*/) {
  Plan plan = overflowing(draw.dice);
  for (Plan::Play& play : plan.plays) {
    if (!draw.dice.one_in(5))
      play.tower = static_cast<std::uint8_t>(tower_count - 1 - draw.nth % tower_count);
  }
  return plan;
}

/// Hands that start or end with black chips, in a file that does too.
Plan black_ends(Draw& draw, Reading /*reading*/) {
  Plan plan = plainest_plan();
  for (Plan::Play& play : plan.plays) play.tower = any_tower(draw.dice);
  for (std::size_t seat = 0; seat < player_count; ++seat) {
    const std::size_t leading = draw.nth % 3 == 0 ? 2 : draw.dice.below(3);
    for (std::size_t round = 0; round < leading; ++round) blacken(plan, round * player_count + seat);
  }
  plan = without_overflows(plan);
  draw.dice.shuffle(plan.seating);
  return plan;
}

Plan reseated(Draw& draw, Reading /*reading*/) {
  Plan plan = calm(draw.dice);
  for (std::size_t step = 0; step <= draw.nth * 7 % 23; ++step) std::ranges::next_permutation(plan.seating);
  return plan;
}

Plan interleaved(Draw& draw, Reading /*reading*/) {
  Plan plan = calm(draw.dice);
  if (draw.nth % 3 == 0) draw.dice.shuffle(plan.records);
  if (draw.nth % 3 == 1) std::ranges::reverse(plan.records);
  for (std::size_t record = 0; record < deal_size && draw.nth % 3 == 2; ++record) {
    plan.records[record] = static_cast<std::uint8_t>(record % player_count);
  }
  return plan;
}

std::vector<Family> make_families() {
  std::vector<Family> families;
  const auto add = [&](std::string name, Rule rule, std::size_t early, std::size_t late, auto make) {
    families.push_back(
        {std::move(name), static_cast<int>(rule), early, late, [make](Draw& draw, Reading reading) {
           Plan plan = make(draw, reading);
           if (reading.fixed_seats) plan.seating = Plan{}.seating;
           return assemble(plan);
         }});
  };
  add("shuffled", Rule::output, 8, 20,
      [](Draw& draw, Reading) { return disguised(wild(draw.dice), draw.dice); });
  add("stacking", Rule::stacking, 2, 1, [](Draw& draw, Reading) { return calm(draw.dice); });
  add("queues", Rule::queues, 2, 1, [](Draw& draw, Reading) { return calm(draw.dice); });
  add("pile-up", Rule::overflow, 6, 3, pile_up);
  add("overflow", Rule::overflow, 2, 2, [](Draw& draw, Reading) { return overflowing(draw.dice); });
  add("removal", Rule::removal, 12, 6, [](Draw& draw, Reading) {
    return striking(draw.dice, tower_capacity - draw.nth % tower_capacity,
                    draw.nth / tower_capacity % 2 == 0 ? 8 : 2);
  });
  add("wasted", Rule::wasted_black, 5, 3,
      [](Draw& draw, Reading) { return striking(draw.dice, 0, 1 + draw.nth * 3 % 8); });
  add("length", Rule::end, 17, 6, of_length);
  add("winners", Rule::winners, 14, 6, winners);
  add("landslide", Rule::diagonal, 6, 2, landslide);
  add("seats", Rule::turn_order, 5, 3, reseated);
  add("interleaved", Rule::file, 3, 2, interleaved);
  add("black-ends", Rule::file, 4, 2, black_ends);
  add("shuffled-winners", Rule::winners, 7, 4,
      [](Draw& draw, Reading reading) { return disguised(winners(draw, reading), draw.dice); });
  add("shuffled-pile-up", Rule::overflow, 5, 4, [](Draw& draw, Reading reading) {
    Plan plan = pile_up(draw, reading);
    scatter_blacks(plan, draw.dice, 0);
    return disguised(plan, draw.dice);
  });
  add("layout", Rule::output, 2, 1, [](Draw& draw, Reading) { return calm(draw.dice); });
  return families;
}

}  // namespace

const properties::Schedule<Deal, Reading>& schedule() {
  static const properties::Schedule<Deal, Reading> all(make_families());
  return all;
}

Deal probe(Dice& dice, Reading /*reading*/) { return assemble(calm(dice)); }

}  // namespace gabarito::diagonal6
