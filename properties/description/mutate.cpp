// Mutation edits a case's choices and builds them again, so the result is legal.
#include <algorithm>

#include "properties/description/generate.hpp"
#include "properties/description/outline.hpp"

namespace gabarito::description {
namespace {

class Mutator {
 public:
  Mutator(const Outline& outline, Drawer& drawer, const Dictionary& dictionary)
      : outline_(outline), drawer_(drawer), dictionary_(dictionary), dice_(drawer.dice) {}

  void change(std::size_t index) {
    Node& node = outline_[index];
    switch (node.element->kind) {
      case Kind::number:
        return change_number(node);
      case Kind::either:
        node.number = dice_.below(node.element->parts.size());
        return;
      default:
        if (dice_.one_in(2) || length_of(node) == 0) return change_length(index);
        if (node.element->kind == Kind::run) return change_characters(node);
        return change_rounds(node.parts);
    }
  }

 private:
  /// A constant of the source, or its neighbour, that the element may have as its value or its length.
  std::optional<Integer> constant_for(const Element& element) {
    std::vector<Integer> legal;
    for (const Decimal& constant : dictionary_.numbers) {
      if (element.range.has(constant.at(element.decimals))) legal.push_back(constant.at(element.decimals));
    }
    if (legal.empty() || !element.layout.empty() || !dice_.one_in(3)) return std::nullopt;
    return dice_.pick(legal) + dice_.pick(std::array{0, 0, 0, 1, -1});
  }

  void change_number(Node& node) {
    if (const std::optional<Integer> constant = constant_for(*node.element)) {
      node.number = *constant;
      return;
    }
    const Node& other = outline_[dice_.pick(outline_.of_kind(Kind::number))];
    const int sign = dice_.one_in(2) ? 1 : -1;
    switch (dice_.below(8)) {
      case 0:
        node.number += sign;
        break;
      case 1:
        node.number += sign * dice_.between(2, 10);
        break;
      case 2:
        node.number += Integer(sign) << dice_.below(bits(node.number) + 1);
        break;
      case 3:
        node.number = dice_.one_in(3) ? Integer(-node.number)
                      : sign > 0      ? Integer(node.number * 2)
                                      : Integer(node.number / 2);
        break;
      case 4:
        node.number = Decimal{other.number, other.element->decimals}.at(node.element->decimals);
        break;
      default:
        node = {};
    }
  }

  void change_characters(Node& node) {
    const std::size_t at = dice_.below(node.text.size());
    const std::size_t count = dice_.one_in(3) ? 1 + dice_.below(node.text.size() - at) : 1;
    if (dice_.one_in(4)) {
      node.text[at] = dice_.pick(node.text);
    } else {
      node.text.replace(at, count, drawer_.characters(*node.element, count));
    }
  }

  void change_rounds(std::vector<Node>& rounds) {
    Node& one = rounds[dice_.below(rounds.size())];
    Node& other = rounds[dice_.below(rounds.size())];
    const std::size_t kind = dice_.below(3);
    if (kind == 0) std::swap(one, other);
    if (kind == 1) one = Node(other);
    if (kind == 2) one = {};
  }

  void change_length(std::size_t index) {
    if (const auto constant =
            outline_[index].element->exact ? std::nullopt : constant_for(*outline_[index].element)) {
      outline_[index].number = *constant;
      return;
    }
    const std::size_t length = length_of(outline_[index]);
    const std::size_t from = dice_.below(length);
    const std::size_t count = length > 0 && dice_.one_in(3) ? 1 + dice_.below(length - from) : 1;
    const bool grows = length == 0 || dice_.one_in(2);
    std::vector<std::size_t> lists{index};
    if (!outline_.governors(index).empty()) {
      const std::size_t governor = dice_.pick(outline_.governors(index));
      outline_[governor].number += grows ? Integer(count) : -Integer(count);
      lists = outline_.governed_by(governor);
    }
    // New rounds past the end are drawn afresh.
    const std::size_t copied = dice_.one_in(2) ? from : length;
    for (const std::size_t list : lists)
      grows ? outline_.duplicate(list, copied, count) : outline_.cut(list, from, count);
  }

  const Outline& outline_;
  Drawer& drawer_;
  const Dictionary& dictionary_;
  properties::Dice& dice_;
};

}  // namespace

Case Description::mutate(const Case& from, std::uint64_t seed, const Constants& constants) const {
  const Dictionary dictionary({&constants, &program_->constants});
  const Limits limits{std::min(most_weight, ordinary_weight(*program_) + 4 * from.text.size()),
                      20'000 + 300 * from.text.size()};
  for (std::size_t tries = 0; tries < 20; ++tries) {
    properties::Dice dice(seed, tries);
    const Style style{.counts = Counts::some,
                      .numbers = dice.one_in(3) ? Numbers::constants : Numbers::mixed,
                      .texts = dice.one_in(3) ? Texts::constants : Texts::mixed,
                      .cap = 6,
                      .turn = dice.below(1000)};
    Drawer drawer(style, dice.next(), dictionary);
    const Outline outline(from.choices->root);
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index < outline.size(); ++index) {
      const Kind kind = outline[index].element->kind;
      // A list is changed as a whole about as often as one of its values is.
      const std::size_t share = kind == Kind::repeat ? 1 + outline[index].parts.size() / 2 : 1;
      if (kind != Kind::literal && kind != Kind::sequence && kind != Kind::where)
        open.insert(open.end(), share, index);
    }
    if (open.empty()) break;
    // Each part of the description has its turn, however few of the choices are its own.
    if (dice.one_in(2)) {
      std::map<std::size_t, std::vector<std::size_t>> by_element;
      for (const std::size_t index : open) by_element[outline[index].element->id].push_back(index);
      open =
          std::next(by_element.begin(), static_cast<std::ptrdiff_t>(dice.below(by_element.size())))->second;
    }
    Mutator(outline, drawer, dictionary).change(dice.pick(open));
    auto built = build(*program_, &outline.root(), drawer, limits);
    if (!built) continue;
    std::optional<Case> near = settled(to_case(program_, std::move(*built), "mutated"));
    if (near && near->text != from.text) return std::move(*near);
  }
  return {from.text, "mutated", from.choices};
}

}  // namespace gabarito::description
