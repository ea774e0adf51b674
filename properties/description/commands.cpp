#include "properties/description/commands.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "properties/description/features.hpp"

namespace gabarito::description {
namespace {

std::size_t choices_in(const Element& element) {
  std::size_t count = element.kind == Kind::number || element.kind == Kind::run ? 1 : 0;
  for (const Element& part : element.parts) count += choices_in(part);
  return count;
}

/// Nothing says what a command does. One that stores is likely to come early and to have the most values, so
/// that is tried most often.
class CommandDrawer : public Drawer {
 public:
  CommandDrawer(const Program& program, std::size_t most_rounds, std::uint64_t seed,
                const Dictionary& dictionary)
      : Drawer({.counts = Counts::some, .numbers = Numbers::uniform, .texts = Texts::uniform, .cap = 6}, seed,
               dictionary),
        menu_(*menu_of(program)),
        repeat_(*repeat_around(menu_)),
        most_rounds_(most_rounds) {
    const auto& parts = menu_.parts;
    const auto likeliest = std::ranges::max_element(parts, {}, choices_in) - parts.begin();
    storing_ = dice.one_in(4) ? dice.below(parts.size()) : static_cast<std::size_t>(likeliest);
    // Some cases do without a command that would undo the others' work.
    for (std::size_t command = 0; command < parts.size(); ++command) {
      if (command != storing_ && !dice.one_in(5)) others_.push_back(command);
    }
    if (others_.empty()) others_.push_back((storing_ + 1) % parts.size());
  }

  Integer count(const Element& element, const Range& range) override {
    if (is_retrying || !gives_rounds(element, repeat_)) return Drawer::count(element, range);
    const Integer top = range.nearest(most_rounds_);
    Integer rounds = range.nearest(top - dice.below(to_count(top) / 3 + 1));
    if (&element == &repeat_) plan(to_count(rounds));
    return rounds;
  }

  std::size_t branch(const Element& either) override {
    if (&either != &menu_ || is_retrying || steps_.empty()) return Drawer::branch(either);
    step_ = steps_.back();
    steps_.pop_back();
    place_ = 0;
    return step_->command;
  }

  Integer number(const Element& element, Role role, const Range& range) override {
    if (role != Role::value) return count(element, range);
    if (!step_ || is_retrying) return Drawer::number(element, role, range);
    const Node* old = earlier(element, range);
    return keep({&element, old != nullptr ? old->number : fresh(element, range)}).number;
  }

  Node run(const Element& element, const Range& lengths) override {
    if (!step_ || is_retrying) return Drawer::run(element, lengths);
    if (const Node* old = earlier(element, lengths)) return keep({&element, old->number, old->text});
    Node made{&element, Drawer::count(element, lengths)};
    made.text = Drawer::characters(element, to_count(made.number));
    return keep(std::move(made));
  }

 private:
  enum class Use : std::uint8_t { fresh, earlier, each_in_turn };
  struct Step {
    std::size_t command;
    Use use;
  };

  void plan(std::size_t rounds) {
    std::vector<Step> steps;
    const std::size_t noise = dice.pick(std::array<std::size_t, 3>{4, 10, 1000});
    const auto any_other = [&] { return others_[dice.below(others_.size())]; };
    const auto add = [&](std::size_t count, const auto& next) {
      for (; count > 0; --count)
        steps.push_back(dice.one_in(noise) ? Step{any_other(), Use::earlier} : next());
    };
    const std::size_t laps = dice.pick(std::array<std::size_t, 4>{1, 1, 2, 3});
    // Half of the cases store less, which leaves the rounds to look at all of it.
    const std::size_t share = rounds / ((dice.one_in(2) ? 3 : 5) * laps) + 1;
    for (std::size_t lap = 0; lap < laps; ++lap) {
      add(share + dice.below(share),
          [&] { return Step{storing_, dice.one_in(8) ? Use::earlier : Use::fresh}; });
      const Step same{any_other(), dice.one_in(2) ? Use::earlier : Use::each_in_turn};
      const std::size_t kind = dice.below(3);
      add(share / 3 + dice.below(share), [&] {
        return kind == 0 ? same : Step{kind == 1 && dice.one_in(3) ? storing_ : any_other(), Use::earlier};
      });
    }
    // It ends with one command on every value, and then each of the others.
    const Step last{any_other(), Use::each_in_turn};
    while (steps.size() < rounds) steps.push_back(last);
    steps.resize(rounds - std::min(rounds / 4, others_.size()));
    while (steps.size() < rounds) steps.push_back({others_[steps.size() % others_.size()], Use::earlier});
    steps_.assign(steps.rbegin(), steps.rend());
    kept_.clear();
  }

  /// One from any name or command, most often from the same place in its round.
  const Node* earlier(const Element& element, const Range& range) {
    if (step_->use == Use::fresh || (step_->use == Use::earlier && dice.one_in(8))) return nullptr;
    for (int tries = 0; tries < 4; ++tries) {
      const bool is_in_turn = step_->use == Use::each_in_turn && place_ == 0 && tries == 0;
      const std::vector<Node>& nodes = kept_[is_in_turn || !dice.one_in(4) ? place_ : dice.below(place_ + 2)];
      if (nodes.empty()) continue;
      const Node& node = nodes[is_in_turn ? turn_++ % nodes.size() : dice.below(nodes.size())];
      const Element& other = *node.element;
      if (other.kind == element.kind && other.decimals == element.decimals && other.text == element.text &&
          range.has(node.number))
        return &node;
    }
    return nullptr;
  }

  Node keep(Node node) {
    std::vector<Node>& nodes = kept_[place_++];
    const auto is_same = [&](const Node& one) { return one.number == node.number && one.text == node.text; };
    if (std::ranges::none_of(nodes, is_same)) nodes.push_back(node);
    return node;
  }

  /// Values in order make a tree a path, and those a stride apart share a slot of a table.
  Integer fresh(const Element& element, const Range& range) {
    const std::size_t count = kept_[place_].size();
    for (int tries = 0; tries < 4 && spread_ > 0; ++tries) {
      const Integer steps = spread_ == 1   ? Integer(count)
                            : spread_ == 2 ? -Integer(count)
                                           : Integer(dice.below(2 * count + 8));
      Integer value =
          range.nearest(spread_ == 2 ? Integer(most_rounds_) * stride_ : Integer(origin_)) + steps * stride_;
      if (range.has(value) && std::ranges::count(kept_[place_], value, &Node::number) == 0) return value;
    }
    return Drawer::number(element, Role::value, range);
  }

  const Element& menu_;
  const Element& repeat_;
  std::size_t most_rounds_;
  std::size_t storing_ = 0;
  std::vector<std::size_t> others_;
  /// At random, ascending, descending, or close together.
  std::size_t spread_ = dice.pick(std::array<std::size_t, 6>{0, 0, 1, 2, 3, 3});
  int stride_ = dice.pick(std::array{1, 1, 1, 1, 1, 8, 10, 16, 64, 1024});
  int origin_ = dice.pick(std::array{0, 0, 1, -9});
  /// The next is the last.
  std::vector<Step> steps_;
  std::optional<Step> step_;
  std::size_t place_ = 0;
  std::size_t turn_ = 0;
  /// The different values so far, by their place in a round.
  std::map<std::size_t, std::vector<Node>> kept_;
};

}  // namespace

bool repeats_commands(const Program& program) {
  const Element* menu = menu_of(program);
  return menu != nullptr && repeat_around(*menu) != nullptr;
}

std::optional<Built> draw_commands(const Program& program, std::size_t turn, properties::Dice& dice,
                                   const Dictionary& dictionary, std::size_t heaviest) {
  static constexpr std::array<std::size_t, 7> sizes{15, 30, 60, 120, 45, 90, 240};
  for (std::size_t most = sizes[turn % sizes.size()]; most > 4; most /= 2) {
    CommandDrawer drawer(program, most, dice.next(), dictionary);
    if (auto built = build(program, nullptr, drawer, {.weight = heaviest})) return std::move(*built);
  }
  return std::nullopt;
}

}  // namespace gabarito::description
