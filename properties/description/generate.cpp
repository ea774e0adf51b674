#include "properties/description/generate.hpp"

#include <algorithm>

#include "properties/description/analyse.hpp"
#include "properties/description/outline.hpp"
#include "properties/description/sequences.hpp"
#include "properties/description/syntax.hpp"

namespace gabarito::description {
namespace {

using properties::Dice;

struct Family {
  const char* name;
  Numbers numbers;
  Counts counts = Counts::some;
  Order order = Order::drawn;
};

/// Those that come first keep the cases easy to follow.
constexpr std::array opening{
    Family{"smallest", Numbers::simplest, Counts::fewest},
    Family{"small", Numbers::tiny, Counts::one},
    Family{"small", Numbers::tiny},
    Family{"small", Numbers::small, Counts::one},
    Family{"small", Numbers::tiny},
    Family{"small", Numbers::small},
    Family{"small", Numbers::tiny},
    Family{"small", Numbers::small},
};

/// Its length shares no factor with the number of kinds of text, so that each meets each.
constexpr std::array cycle{
    Family{"equal", Numbers::equal},
    Family{"negative", Numbers::negative},
    Family{"constants", Numbers::constants},
    Family{"special", Numbers::special},
    Family{"related", Numbers::related},
    Family{"sorted", Numbers::small, Counts::some, Order::ascending},
    Family{"reversed", Numbers::small, Counts::some, Order::descending},
    Family{"one", Numbers::magnitude, Counts::one},
    Family{"bounds", Numbers::lowest},
    Family{"bounds", Numbers::highest},
    Family{"small", Numbers::tiny},
    Family{"constants", Numbers::constants},
    Family{"mirrored", Numbers::small, Counts::some, Order::mirrored},
    Family{"positive", Numbers::positive},
    Family{"special", Numbers::special},
    Family{"high", Numbers::high},
    Family{"fewest", Numbers::mixed, Counts::fewest},
    Family{"bounds", Numbers::bounds},
    Family{"related", Numbers::related},
    Family{"random", Numbers::uniform},
    Family{"constants", Numbers::constants},
    Family{"repeated", Numbers::mixed, Counts::some, Order::periodic},
    Family{"bounds", Numbers::above_lowest},
    Family{"bounds", Numbers::below_highest},
    Family{"most", Numbers::uniform, Counts::most},
    Family{"special", Numbers::special},
    Family{"one-apart", Numbers::magnitude, Counts::some, Order::one_apart},
    Family{"low", Numbers::low},
    Family{"constants", Numbers::constants},
    Family{"small", Numbers::tiny},
    Family{"lengths", Numbers::mixed, Counts::notable},
    Family{"related", Numbers::related},
    Family{"most", Numbers::high, Counts::some_most},
    Family{"random", Numbers::magnitude},
    Family{"constants", Numbers::constants},
    Family{"mixed", Numbers::mixed},
    Family{"most", Numbers::mixed, Counts::some_most},
};

constexpr std::array text_cycle{Texts::few_letters, Texts::words,   Texts::mirrored, Texts::constants,
                                Texts::uniform,     Texts::related, Texts::spaces,   Texts::almost_mirrored,
                                Texts::same,        Texts::edges,   Texts::repeated, Texts::constants,
                                Texts::related,     Texts::mixed};

constexpr std::array largest_cycle{
    std::pair{Family{"largest", Numbers::uniform}, Texts::uniform},
    std::pair{Family{"largest", Numbers::uniform, Counts::most, Order::descending}, Texts::mirrored},
    std::pair{Family{"largest", Numbers::highest}, Texts::same},
    std::pair{Family{"largest", Numbers::uniform, Counts::most, Order::ascending}, Texts::words},
    std::pair{Family{"largest", Numbers::high}, Texts::almost_mirrored},
    std::pair{Family{"largest", Numbers::lowest}, Texts::simplest},
    std::pair{Family{"largest", Numbers::small}, Texts::few_letters},
    std::pair{Family{"largest", Numbers::mixed}, Texts::mixed},
};

constexpr std::size_t ordinary_work = 300'000;
constexpr std::size_t longest_ordinary_count = 2048;

void arrange(Node& node, Order order, Dice& dice) {
  for (Node& part : node.parts) arrange(part, order, dice);
  std::vector<Node>& rounds = node.parts;
  if (node.element->kind != Kind::repeat || rounds.size() < 2) return;
  const auto any_column = [&](bool Element::* flag) {
    return std::ranges::any_of(node.element->columns, [&](const Element* column) { return column->*flag; });
  };
  if (any_column(&Element::sorted)) return;
  if (order == Order::ascending || order == Order::descending) {
    std::ranges::stable_sort(rounds, comes_before);
    if (order == Order::descending) std::ranges::reverse(rounds);
  } else if (any_column(&Element::distinct)) {
    return;
  } else if (order == Order::mirrored) {
    std::copy_n(rounds.begin(), rounds.size() / 2, rounds.rbegin());
  } else if (order == Order::periodic) {
    const std::size_t period = 2 + dice.below(2);
    for (std::size_t round = period; round < rounds.size(); ++round) rounds[round] = rounds[round - period];
  } else {
    std::fill(rounds.begin() + 2, rounds.end(), rounds[1]);
    std::swap(rounds[0],
              rounds[dice.pick(std::array{std::size_t{0}, rounds.size() - 1, dice.below(rounds.size())})]);
  }
}

/// Less and less of the style is kept, and sooner or later every size is tried.
void loosen(Style& style, bool was_small, int failures, Dice& dice) {
  style.strays = failures < 3 ? 3 : 0;
  if (failures < 3) return;
  style.numbers =
      dice.pick(std::array{Numbers::mixed, Numbers::mixed, Numbers::tiny, Numbers::small, Numbers::small,
                           Numbers::magnitude, Numbers::uniform, Numbers::related, Numbers::constants});
  // A tight condition is met most easily by small numbers, which would then be the only ones.
  if (failures < 40 && !was_small)
    style.numbers = dice.pick(std::array{Numbers::mixed, Numbers::magnitude, Numbers::uniform});
  style.texts = Texts::mixed;
  if (style.counts == Counts::most && failures < 6) return;
  style.counts = dice.one_in(4) ? Counts::notable : Counts::some;
  style.cap = std::size_t{2} << dice.below(std::min<std::size_t>(static_cast<std::size_t>(failures) / 3, 10));
}

[[noreturn]] void refuse_as_huge(const Program& program) {
  // The outermost list or run that is too heavy by itself is the one to point at.
  Values none(program.names);
  const Element* heaviest = &program.root;
  Integer most;
  for (const Element* element : program.elements) {
    if (!element->has_count() || weight_of(*element, none).high <= most) continue;
    most = weight_of(*element, none).high;
    heaviest = element;
  }
  throw Refusal{
      {.cause = "spec.huge", .place = heaviest->place, .expected = std::to_string(most_weight / 1'000'000)}};
}

/// A condition such as `n * m <= 100000` may keep the inputs smaller than their bounds alone would.
void check_weight(const Program& program, const Dictionary& dictionary) {
  Values none(program.names);
  const Range weight = weight_of(program.root, none);
  if (weight.high <= most_weight) return;
  const auto is_limited = [&](const Element* element) {
    const bool counts = element->has_count() ||
                        (element->slot != no_slot && program.names[element->slot].role != Role::value);
    return counts && std::ranges::any_of(element->watchers,
                                         [](const Element* test) { return test->kind == Kind::where; });
  };
  if (weight.low > most_weight || std::ranges::none_of(program.elements, is_limited)) refuse_as_huge(program);
  Drawer drawer({.counts = Counts::most, .numbers = Numbers::uniform, .cap = most_weight}, 0, dictionary);
  const auto built = build(program, nullptr, drawer, {.work = 50'000});
  if (!built && built.error().is_too_heavy) refuse_as_huge(program);
}

Built witness_of(const Program& program) { return std::move(*replay(program, program.witness)); }

}  // namespace

std::size_t ordinary_weight(const Program& program) {
  return std::min(most_weight, 24'000 + 4 * program.witness_weight);
}

Plan plan_of(std::size_t index, Dice& dice) {
  const Texts texts = index == 0 ? Texts::simplest : text_cycle[(index - 1) % text_cycle.size()];
  if (index < opening.size()) {
    const Family& family = opening[index];
    return {family.name, {family.counts, family.numbers, texts, Order::drawn, 2 + index / 2}};
  }
  const std::size_t lap = (index - opening.size()) / cycle.size();
  const std::size_t place = (index - opening.size()) % cycle.size();
  const Family& family = cycle[place];
  Style style{family.counts, family.numbers, texts, family.order};
  const auto is_alike = [&](const Family& other) { return other.numbers == family.numbers; };
  style.turn = lap * static_cast<std::size_t>(std::ranges::count_if(cycle, is_alike)) +
               static_cast<std::size_t>(std::count_if(cycle.data(), &family, is_alike));
  const bool is_long = family.counts > Counts::some;
  style.cap = is_long    ? longest_ordinary_count
              : lap == 0 ? 6
                         : dice.pick(std::array<std::size_t, 8>{3, 4, 6, 6, 10, 16, 30, 100});
  if (lap == 0) return {family.name, style};
  // The first lap has each kind pure. Later ones cross it with the others.
  if (dice.one_in(2)) style.strays = 2 + dice.below(8);
  if (style.order != Order::drawn || (is_long && dice.one_in(2)))
    style.numbers = dice.pick(std::array{Numbers::tiny, Numbers::small, Numbers::magnitude, Numbers::uniform,
                                         Numbers::negative, Numbers::high});
  if (style.order == Order::drawn && dice.one_in(5))
    style.order = static_cast<Order>(dice.between(1, static_cast<int>(Order::one_apart)));
  // The same extreme again would teach nothing where an input is one number.
  if (lap > 1 && style.numbers >= Numbers::lowest && style.numbers <= Numbers::below_highest &&
      !dice.one_in(4))
    style.strays = 1 + dice.below(3);
  return {family.name, style};
}

tl::expected<Built, Stuck> search(const Program& program, Style style, Dice& dice,
                                  const Dictionary& dictionary, std::size_t heaviest, std::size_t most_work,
                                  Aim aim) {
  const bool was_small =
      style.numbers == Numbers::simplest || style.numbers == Numbers::tiny || style.numbers == Numbers::small;
  std::size_t work = 0;
  for (int failures = 0;;) {
    const auto draw = [&, seed = dice.next()] {
      Drawer drawer(style, seed, dictionary);
      return build(program, nullptr, drawer, {.weight = heaviest}, aim);
    };
    auto built = draw();
    if (built && style.order == Order::drawn) return built;
    if (built) {
      arrange(built->root, style.order, dice);
      built = replay(program, built->root, {.weight = heaviest});
      return built ? std::move(built) : draw();
    }
    work += built.error().work + 200;
    if (work > most_work) return built;
    if (built.error().is_too_heavy && style.cap > 1) {
      style.cap = style.cap * 2 / 5;
    } else {
      loosen(style, was_small, ++failures, dice);
    }
  }
}

void find_witness(Program& program) {
  const Dictionary dictionary({&program.constants});
  check_weight(program, dictionary);
  Dice dice(0);
  auto built = search(program, {}, dice, dictionary, most_weight, 4 * ordinary_work);
  if (built && replay(program, built->root)) {
    program.witness = std::move(built->root);
    program.witness_weight = built->weight;
    return;
  }
  if (!built && built.error().is_too_heavy) refuse_as_huge(program);
  throw Refusal{
      {.cause = "spec.unsatisfiable", .place = built ? program.root.place : built.error().at->place}};
}

Case Description::generate(std::uint64_t seed, std::size_t index, const Constants& constants) const {
  const Dictionary dictionary({&constants, &program_->constants});
  return first_settled([&](std::size_t attempt) {
    Dice dice(seed + (attempt << 56), index);
    std::size_t turn = index + attempt;
    std::optional<std::size_t> sequence;
    if (has_state()) {
      if (turn % 3 != 2) sequence = turn - turn / 3;
      turn /= 3;
    } else if (turn >= opening.size() && has_related_lists(*program_)) {
      if (turn % 8 == 7) sequence = turn / 8 - 1;
      turn -= turn / 8 - 1;
    }
    if (auto built =
            sequence ? draw_sequence(*program_, *commands_, *sequence, dice, dictionary) : std::nullopt)
      return to_case(program_, std::move(*built), "sequence");
    const Plan plan = plan_of(turn, dice);
    auto built = search(*program_, plan.style, dice, dictionary, ordinary_weight(*program_), ordinary_work);
    if (built) return to_case(program_, std::move(*built), plan.family);
    return mutate(to_case(program_, witness_of(*program_)), dice.next(), constants);
  });
}

Case Description::largest(std::uint64_t seed, std::size_t index, double percent) const {
  return first_settled([&](std::size_t attempt) {
    if (attempt >= largest_cycle.size()) return generate(seed, index);
    Dice dice(~seed, index + attempt);
    const auto& [family, texts] = largest_cycle[(index + attempt) % largest_cycle.size()];
    const Style style{Counts::most, family.numbers, texts,
                      family.order, most_weight,    std::clamp(percent, 0.0, 100.0)};
    auto built =
        search(*program_, style, dice, Dictionary({&program_->constants}), most_weight, 40 * ordinary_work);
    return to_case(program_, built ? std::move(*built) : witness_of(*program_), family.name);
  });
}

}  // namespace gabarito::description
