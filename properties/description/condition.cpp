// A case's named values, and conditions on them.
#include <algorithm>

#include "properties/description/analyse.hpp"
#include "properties/description/dates.hpp"
#include "properties/description/expression.hpp"
#include "properties/description/generate.hpp"
#include "properties/description/outline.hpp"

namespace gabarito::description {
namespace {

/// All the values of a case, and the blocks that they stand in.
class Record {
 public:
  explicit Record(const Case& whole) : values(whole.choices->program->names), pieces_(pieces_of(whole)) {
    add(whole.choices->root, 0);
  }

  /// Whether the test holds in any block where all that it needs has a value.
  bool meets(const Predicate& predicate) {
    if (predicate.needed.empty()) return values.evaluate(predicate.test).low == 1;
    for (const Block& innermost : blocks_) {
      const auto is_needed = [&](const auto& entry) { return predicate.needed.contains(entry.first); };
      if (std::ranges::none_of(innermost.spans, is_needed)) continue;
      std::set<Slot> missing = predicate.needed;
      for (const Block* block = &innermost; block != blocks_.data(); block = &blocks_[block->parent]) {
        for (const auto& [slot, span] : block->spans) {
          if (missing.erase(slot) > 0) values.set_span(slot, span);
        }
      }
      if (missing.empty() && values.evaluate(predicate.test).low == 1) return true;
    }
    return false;
  }

  Values values;

 private:
  struct Block {
    std::size_t parent = 0;
    std::vector<std::pair<Slot, Span>> spans{};
  };

  void add(const Node& node, std::size_t block) {
    const Element& element = *node.element;
    const std::string_view text = pieces_[next_++];
    if (!element.names.empty()) {
      blocks_.push_back({block});
      block = blocks_.size() - 1;
    }
    const bool repeats = element.kind == Kind::repeat;
    if (repeats) values.open(element);
    for (const Node& part : node.parts) add(part, block);
    if (repeats) values.close(element);
    for (const Slot slot : element.names) blocks_[block].spans.emplace_back(slot, values.span(slot));
    if (element.slot == no_slot) return;
    values.add(element, element.kind == Kind::number ? Value{node.number}
                                                     : Value{characters_in(text), std::string(text)});
  }

  std::vector<std::string_view> pieces_;
  std::size_t next_ = 0;
  /// The first stands for what is outside them all.
  std::vector<Block> blocks_{1};
};

}  // namespace

std::vector<Named> Description::values(const Case& of) const {
  const Outline outline(of.choices->root);
  const std::vector<std::string_view> pieces = pieces_of(of);
  std::vector<Named> named;
  for (const Name& name : program_->names) named.push_back({name.text, {}});
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Element& element = *outline[index].element;
    if (element.slot == no_slot) continue;
    named[element.slot].values.emplace_back(pieces[index]);
    if (!element.layout.empty()) named[element.slot].dates.push_back(date_of(outline[index].number));
  }
  std::erase_if(named, [](const Named& name) { return name.values.empty(); });
  return named;
}

input::Parsed<Condition> Description::condition(std::string_view source) const {
  try {
    std::vector<Slot> all(program_->names.size());
    for (Slot slot = 0; slot < all.size(); ++slot) all[slot] = all.size() - 1 - slot;
    const Syntax syntax = parse_condition(source);
    Expression test = compile_condition(syntax, {program_->names, all});
    return Condition{
        std::make_shared<Predicate>(analyse_condition(*program_, std::move(test), syntax.place))};
  } catch (const Refusal& refusal) {
    return input::refuse(refusal.problem);
  }
}

bool Description::holds(const Condition& condition, const Case& in) const {
  return in.choices->program == program_ && Record(in).meets(*condition.predicate);
}

std::optional<Case> Description::aim(const Condition& condition, bool wanted, std::uint64_t seed,
                                     std::size_t index, const Constants& constants) const {
  constexpr std::size_t most_tries = 60;
  const Predicate& predicate = *condition.predicate;
  const Dictionary own({&predicate.constants, &program_->constants});
  const Dictionary all({&predicate.constants, &constants, &program_->constants});
  properties::Dice dice(properties::Dice(seed, wanted ? 1 : 2).next(), index);
  for (std::size_t tries = 0; tries < most_tries; ++tries) {
    Style style = plan_of(tries == 0 ? index : 1 + dice.below(index + 4 * tries), dice).style;
    if (tries % 2 == 1)
      style.texts = dice.pick(std::array{Texts::constants, Texts::related, Texts::few_letters, Texts::same});
    if (tries > 0 && tries % 10 == 0)
      style = {dice.one_in(2) ? Counts::most : Counts::notable, Numbers::mixed, Texts::mixed, Order::drawn,
               2048};
    // A condition that holds in every round would tell little about a program that treats it wrongly in one.
    const Aim aim{&predicate, wanted, wanted && !predicate.needed.empty() && tries % 3 == 0 ? 2U : 1U};
    const std::size_t heaviest = tries + 10 < most_tries ? ordinary_weight(*program_) : most_weight;
    auto built = search(*program_, style, dice, tries % 2 == 1 ? own : all, heaviest, 5'000, aim);
    if (!built) continue;
    std::optional<Case> found = settled(to_case(program_, std::move(*built), "aimed"));
    if (found && holds(condition, *found) == wanted) return found;
  }
  return std::nullopt;
}

}  // namespace gabarito::description
