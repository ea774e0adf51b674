#include "properties/diagonal6/mistakes.hpp"

#include <algorithm>
#include <memory>

namespace gabarito::diagonal6 {
namespace {

using Landing = std::optional<std::size_t>;
using Winners = Pile<Colour, player_count>;

class MistakeList {
 public:
  template <class Step, class Wrong>
  void add(std::string id, Rule rule, Step Variant::* step, Wrong wrong) {
    all.push_back(properties::replacing({std::move(id), static_cast<int>(rule)}, step, wrong));
  }

  /// Adds the last mistake again, as made by a program that hangs or crashes when `fatal(turn, table)`.
  template <class Fatal>
  void add_fatal_form(Fatal fatal) {
    all.push_back(all.back());
    make_fatal(fatal);
  }

  template <class Fatal>
  void make_fatal(Fatal fatal) {
    all.back().apply = [rest = all.back().apply, fatal](Variant& variant) {
      rest(variant);
      variant.breaks_down = [other = variant.breaks_down, fatal](const Turn& turn, const Outcome& table) {
        return other(turn, table) || fatal(turn, table);
      };
    };
  }

  std::vector<Mistake> all;
};

bool runs_out_of_chips(const Turn& /*turn*/, const Outcome& table) {
  return std::ranges::all_of(table.hands, &Hand::empty) && !Rules::is_over(table.towers, 0);
}

bool finds_no_room(const Turn& turn, const Outcome& /*table*/) { return !turn.tower; }

template <class T, std::size_t Room>
Pile<T, Room> reversed(Pile<T, Room> pile) {
  Pile<T, Room> result;
  while (!pile.empty()) result.push_back(pile.pop_back());
  return result;
}

/// Each hand is seated by the colour of one of its chips. A seat that no hand claims keeps a default.
Seating seated_by_one_chip(const Deal& deal, bool first, Seating seating) {
  const Hands hands = Rules::hand_out(deal);
  for (std::size_t player = 0; player < player_count; ++player) {
    const Chip chip = first ? hands[player].front() : hands[player].back();
    if (!chip.is_black()) seating[index_of(chip.colour)] = player;
  }
  return seating;
}

/// The hands are sorted by the colour of their first chips, which puts those that start black last.
Seating sorted_by_first_chip(const Deal& deal) {
  const Hands hands = Rules::hand_out(deal);
  Seating seating{0, 1, 2, 3};
  std::ranges::stable_sort(seating, {}, [&](std::size_t player) { return hands[player].front().colour; });
  return seating;
}

void add_dealing_mistakes(MistakeList& list) {
  list.add("last-record-repeated", Rule::file, &Variant::hand_out, [](const Deal& deal) {
    Hands hands = Rules::hand_out(deal);
    hands[deal.back().player].push_back(deal.back());
    return hands;
  });
  list.add("last-record-lost", Rule::file, &Variant::hand_out, [](const Deal& deal) {
    Hands hands = Rules::hand_out(deal);
    hands[deal.back().player].pop_back();
    return hands;
  });
  for (const bool in_blocks : {true, false}) {
    list.add("hands-by-position", Rule::file, &Variant::hand_out, [=](const Deal& deal) {
      Hands hands;
      for (std::size_t record = 0; record < deal_size; ++record) {
        hands[in_blocks ? record / hand_size : record % player_count].push_back(deal[record]);
      }
      return hands;
    });
  }
  list.add("hand-as-stack", Rule::queues, &Variant::draw, [](Hand& hand) { return hand.pop_back(); });
  list.add("hand-as-stack", Rule::queues, &Variant::hand_out, [](const Deal& deal) {
    Hands hands = Rules::hand_out(deal);
    for (Hand& hand : hands) hand = reversed(hand);
    return hands;
  });
  list.add("turns-by-player-number", Rule::turn_order, &Variant::seat,
           [](const Deal&) { return Seating{0, 1, 2, 3}; });
  list.add("turns-from-blue-by-number", Rule::turn_order, &Variant::seat, [](const Deal& deal) {
    Seating seating = Rules::seat(deal);
    for (std::size_t seat = 1; seat < player_count; ++seat)
      seating[seat] = (seating[0] + seat) % player_count;
    return seating;
  });
  list.add("red-and-purple-swapped", Rule::turn_order, &Variant::seat, [](const Deal& deal) {
    Seating seating = Rules::seat(deal);
    std::swap(seating[index_of(Colour::red)], seating[index_of(Colour::purple)]);
    return seating;
  });
  // Every order but the right one, and the one that has a name of its own.
  for (Seating order{0, 1, 2, 3}; std::ranges::next_permutation(order).found;) {
    if (order == Seating{0, 2, 1, 3}) continue;
    list.add("colours-in-another-order", Rule::turn_order, &Variant::seat, [=](const Deal& deal) {
      Seating seating{};
      std::ranges::transform(order, seating.begin(),
                             [right = Rules::seat(deal)](std::size_t seat) { return right[seat]; });
      return seating;
    });
  }
  list.add("colour-from-black-chip", Rule::file, &Variant::seat, sorted_by_first_chip);
  for (const bool first : {true, false}) {
    for (const Seating fallback : {Seating{0, 1, 2, 3}, Seating{}}) {
      list.add("colour-from-black-chip", Rule::file, &Variant::seat,
               [=](const Deal& deal) { return seated_by_one_chip(deal, first, fallback); });
    }
  }
}

/// The first of `tries` towers with room, going by `step`.
Landing search(const Towers& towers, Chip chip, std::size_t tries, std::size_t step) {
  for (std::size_t tried = 0; tried < tries; ++tried) {
    const std::size_t tower = (chip.tower + tried * step) % tower_count;
    if (!is_full(towers[tower])) return tower;
  }
  return std::nullopt;
}

void add_landing_mistakes(MistakeList& list) {
  const auto add = [&](const std::string& id, Rule rule, auto wrong) {
    list.add(id, rule, &Variant::landing, wrong);
    // A chip that is lost, or piled too high, may leave a tower unfilled for ever.
    if (!id.starts_with("skips")) list.add_fatal_form(runs_out_of_chips);
  };
  add("full-tower-loses-chip", Rule::overflow,
      [](const Towers& towers, Chip chip) { return search(towers, chip, 1, 1); });
  add("one-skip-only", Rule::overflow,
      [](const Towers& towers, Chip chip) { return search(towers, chip, 2, 1); });
  add("one-skip-only", Rule::overflow, [](const Towers& towers, Chip chip) {
    return Landing(search(towers, chip, 1, 1).value_or((chip.tower + 1U) % tower_count));
  });
  add("one-skip-only", Rule::overflow, [](const Towers& towers, Chip chip) {
    return Landing((chip.tower + (towers[chip.tower].size() == tower_capacity ? 1U : 0U)) % tower_count);
  });
  add("no-wrap", Rule::overflow,
      [](const Towers& towers, Chip chip) { return search(towers, chip, tower_count - chip.tower, 1); });
  list.add_fatal_form(finds_no_room);
  add("no-wrap", Rule::overflow, [](const Towers& towers, Chip chip) {
    return Landing(search(towers, chip, tower_count - chip.tower, 1).value_or(tower_count - 1));
  });
  add("skips-left", Rule::overflow,
      [](const Towers& towers, Chip chip) { return search(towers, chip, tower_count, tower_count - 1); });
  add("skips-to-first-free", Rule::overflow, [](const Towers& towers, Chip chip) {
    return is_full(towers[chip.tower]) ? search(towers, Chip{}, tower_count, 1) : Landing(chip.tower);
  });
  add("tower-unbounded", Rule::stacking, [](const Towers&, Chip chip) { return Landing(chip.tower); });
}

/// The number in the file is taken for an index, or is lowered twice.
void add_tower_number_mistakes(MistakeList& list) {
  for (const std::size_t shift : {std::size_t{1}, tower_count - 1}) {
    const auto moved = [=](Chip chip) {
      chip.tower = static_cast<std::uint8_t>((chip.tower + shift) % tower_count);
      return chip;
    };
    list.add("tower-number-off-by-one", Rule::stacking, &Variant::draw,
             [=](Hand& hand) { return moved(Rules::draw(hand)); });
    list.add("tower-number-off-by-one", Rule::stacking, &Variant::landing,
             [=](const Towers& towers, Chip chip) { return Rules::landing(towers, moved(chip)); });
  }
}

Turn strike_at(Towers& towers, Chip black, Landing tower) {
  if (!tower) return {black, black.tower};
  Turn turn = Rules::strike(towers, {black.player, black.colour, static_cast<std::uint8_t>(*tower)});
  turn.chip = black;
  return turn;
}

Turn stack_black(Towers& towers, Chip black) {
  const Turn turn{black, Rules::landing(towers, black)};
  if (turn.tower) towers[*turn.tower].push_back(Colour::black);
  return turn;
}

void add_black_mistakes(MistakeList& list) {
  const auto add = [&](const std::string& id, Rule rule, auto wrong) {
    list.add(id, rule, &Variant::strike, wrong);
  };
  add("black-skips-full-tower", Rule::removal,
      [](Towers& towers, Chip black) { return strike_at(towers, black, Rules::landing(towers, black)); });
  add("black-spares-full-tower", Rule::removal,
      [](Towers& towers, Chip black) { return strike_at(towers, black, search(towers, black, 1, 1)); });
  add("black-chip-stacked", Rule::removal, stack_black);
  add("black-does-nothing", Rule::removal,
      [](Towers& towers, Chip black) { return strike_at(towers, black, std::nullopt); });
  add("black-removes-base", Rule::removal, [](Towers& towers, Chip black) {
    Tower& tower = towers[black.tower];
    return Turn{black, black.tower, tower.empty() ? std::nullopt : std::optional(tower.pop_front())};
  });
  add("wasted-black-stacked", Rule::wasted_black, [](Towers& towers, Chip black) {
    return towers[black.tower].empty() ? stack_black(towers, black) : Rules::strike(towers, black);
  });
  add("black-skips-empty-tower", Rule::wasted_black, [](Towers& towers, Chip black) {
    std::size_t tower = black.tower;
    for (std::size_t tries = 0; tries < tower_count && towers[tower].empty(); ++tries)
      tower = (tower + 1) % tower_count;
    return strike_at(towers, black, tower);
  });
  add("pops-empty-tower", Rule::wasted_black, Rules::strike);
  list.make_fatal([](const Turn& turn, const Outcome&) { return turn.rule() == Rule::wasted_black; });
  list.add("wasted-black-plays-again", Rule::wasted_black, &Variant::next_seat,
           [](std::size_t seat, const Turn& turn) {
             return turn.rule() == Rule::wasted_black ? seat : Rules::next_seat(seat, turn);
           });
  list.add("black-plays-again", Rule::turn_order, &Variant::next_seat,
           [](std::size_t seat, const Turn& turn) {
             return turn.chip.is_black() ? seat : Rules::next_seat(seat, turn);
           });
}

/// The first or the last `most` of the winners.
auto cut_short(std::size_t most, bool keep_first) {
  return [=](const Points& points) {
    Winners winners = Rules::rank(points);
    while (winners.size() > most) keep_first ? winners.pop_back() : winners.pop_front();
    return winners;
  };
}

/// The round is played out, but on a full board a player keeps a coloured chip. The hands then differ in
/// length, and a program that is `careless` draws from an empty one.
void keep_coloured_chips(Variant& variant, bool careless) {
  struct Table {
    bool full = false;
    bool awaits_chip = false;
    bool drew_nothing = false;
  };
  const auto table = std::make_shared<Table>();
  variant.is_over = [table](const Towers& towers, std::size_t seat) {
    if (std::ranges::all_of(towers, &Tower::empty)) *table = {};
    table->full = Rules::is_over(towers, seat);
    table->drew_nothing = table->drew_nothing || table->awaits_chip;
    table->awaits_chip = seat != 0 || !table->full;
    return !table->awaits_chip;
  };
  variant.draw = [table, draw = variant.draw](Hand& hand) {
    table->awaits_chip = false;
    return table->full && !hand.front().is_black() ? hand.front() : draw(hand);
  };
  variant.breaks_down = [=, other = variant.breaks_down](const Turn& turn, const Outcome& outcome) {
    return other(turn, outcome) || (careless && table->drew_nothing);
  };
}

/// What a chip does on a full board varies: it is lost, it looks for room for ever, or it is kept.
void add_ends_once_a_round(MistakeList& list) {
  const auto add = [&] {
    list.add(
        "end-tested-once-a-round", Rule::end, &Variant::is_over,
        [](const Towers& towers, std::size_t seat) { return seat == 0 && Rules::is_over(towers, seat); });
  };
  add();
  list.add_fatal_form(finds_no_room);
  // A black chip looks for room too.
  list.add_fatal_form([](const Turn& turn, const Outcome& table) {
    Towers before = table.towers;
    if (turn.removed) before[*turn.tower].push_back(*turn.removed);
    return turn.removed && Rules::is_over(before, 0);
  });
  for (const bool careless : {false, true}) {
    add();
    list.all.back().apply = [=](Variant& variant) { keep_coloured_chips(variant, careless); };
  }
}

std::size_t chips_in(const Towers& towers) {
  std::size_t chips = 0;
  for (const Tower& tower : towers) chips += tower.size();
  return chips;
}

/// Ends the game by a counter that never goes down: of the chips stacked, or of all turns.
struct EndsByCount {
  bool counts_turns = false;
  std::size_t count = 0;
  std::size_t chips = 0;

  bool operator()(const Towers& towers, std::size_t /*seat*/) {
    const std::size_t before = std::exchange(chips, chips_in(towers));
    count += counts_turns || chips > before ? 1 : 0;
    return count >= tower_count * tower_capacity + (counts_turns ? 1 : 0);
  }
};

void add_ending_mistakes(MistakeList& list) {
  add_ends_once_a_round(list);
  for (const bool counts_turns : {false, true})
    list.add("removed-chips-still-counted", Rule::end, &Variant::is_over, EndsByCount{counts_turns});
  list.add("ends-a-chip-early", Rule::end, &Variant::is_over, [](const Towers& towers, std::size_t) {
    return chips_in(towers) + 1 >= tower_count * tower_capacity;
  });
  list.add("plays-on-full-board", Rule::end, &Variant::is_over,
           [](const Towers&, std::size_t) { return false; });
  list.add("ends-at-first-full-tower", Rule::end, &Variant::is_over,
           [](const Towers& towers, std::size_t) { return std::ranges::any_of(towers, is_full); });
}

void add_result_mistakes(MistakeList& list) {
  for (const std::size_t left_out : {std::size_t{0}, tower_count - 1}) {
    list.add("diagonal-cut-short", Rule::diagonal, &Variant::count, [=](Towers towers, Reading reading) {
      towers[left_out] = {};
      return Rules::count(towers, reading);
    });
  }
  for (const std::size_t left_out : {std::size_t{0}, player_count - 1}) {
    list.add("colour-never-scores", Rule::diagonal, &Variant::count,
             [=](const Towers& towers, Reading reading) {
               Points points = Rules::count(towers, reading);
               points[left_out] = 0;
               return points;
             });
    // The points that fall off one end are lost.
    list.add("points-go-to-another-colour", Rule::diagonal, &Variant::count,
             [=](const Towers& towers, Reading reading) {
               Points points = Rules::count(towers, reading);
               points[left_out] = 0;
               std::ranges::rotate(points, left_out == 0 ? points.begin() + 1 : points.end() - 1);
               return points;
             });
  }
  for (const bool keep_first : {true, false}) {
    for (const std::size_t most : {1U, 2U})
      list.add("ties-cut-short", Rule::winners, &Variant::rank, cut_short(most, keep_first));
  }
  list.add("towers-upside-down", Rule::output, &Variant::announce, [](Outcome outcome) {
    for (Tower& tower : outcome.towers) tower = reversed(tower);
    return write(outcome);
  });
  list.add("leftovers-reversed", Rule::output, &Variant::announce, [](Outcome outcome) {
    for (Hand& hand : outcome.hands) hand = reversed(hand);
    return write(outcome);
  });
}

}  // namespace

const std::vector<Mistake>& mistakes() {
  static const std::vector<Mistake> all = [] {
    MistakeList list;
    add_dealing_mistakes(list);
    add_landing_mistakes(list);
    add_tower_number_mistakes(list);
    add_black_mistakes(list);
    add_ending_mistakes(list);
    add_result_mistakes(list);
    return list.all;
  }();
  return all;
}

std::string output(const Variant& variant, const Deal& deal, Reading reading) {
  bool broke_down = false;
  Turn last;
  // A step may count things, so it plays on a copy.
  const Outcome outcome = play(Variant(variant), deal, reading, [&](const Turn& turn, const Outcome& table) {
    broke_down = broke_down || variant.breaks_down(turn, table);
    last = turn;
  });
  return broke_down || variant.breaks_down(last, outcome) ? std::string(properties::no_answer)
                                                          : variant.announce(outcome);
}

}  // namespace gabarito::diagonal6
