// What sets a case apart from an ordinary one, and the operations that it holds.
#include "properties/description/features.hpp"

#include <algorithm>

#include "properties/description/analyse.hpp"
#include "properties/description/build.hpp"

namespace gabarito::description {
namespace {

/// A few thousand numbers. On less, a quadratic method is as quick as any.
constexpr std::size_t least_large_weight = 50'000;

bool holds_a_value(const Element& element) {
  return element.kind == Kind::number || element.kind == Kind::run ||
         std::ranges::any_of(element.parts, holds_a_value);
}

bool holds_a_call(const Element& element) {
  return element.call || std::ranges::any_of(element.parts, holds_a_call);
}

/// As the decimals are in `/[0-9]\.(25|5)/`, or a choice within another.
bool is_part_of_a_value(const Element& either) {
  for (const Element* outer = either.parent; outer != nullptr; outer = outer->parent) {
    if (outer->kind == Kind::either || (outer->slot != no_slot && outer->kind == Kind::sequence)) return true;
  }
  return either.slot == no_slot && std::ranges::all_of(either.parts, [](const Element& part) {
           return part.kind == Kind::literal &&
                  part.text.find_first_not_of("0123456789") == std::string::npos;
         });
}

bool has_any(std::string_view text, char first, char last) {
  return std::ranges::any_of(text, [&](char character) { return character >= first && character <= last; });
}

class FeatureFinder {
 public:
  FeatureFinder(const Program& program, const Element* cases)
      : program_(program), menu_(menu_of(program)), cases_(cases) {}

  Features of(const Node& root) {
    add(root);
    note(Edge::wide, bits(sum_) >= 32);
    return std::move(found_);
  }

 private:
  void note(Edge edge, bool holds) {
    if (holds) found_.edges.insert(edge);
  }

  void add(const Node& node) {
    const Element& element = *node.element;
    if (&element == menu_) found_.operations.insert(to_count(node.number));
    if (&element == ending_of(program_)) note(Edge::unended, node.number == 1);
    if (element.kind == Kind::number && is_plain_value(element, program_)) add_number(element, node.number);
    if (&element == cases_) {
      note(Edge::several, node.number > std::max<Integer>(element.range.low, 1));
    } else if (element.has_count() && has_edges(element.range)) {
      note(Edge::fewest, node.number <= std::max<Integer>(element.range.low, 1));
      note(Edge::most, node.number == element.range.high && !element.unbounded);
    }
    if (element.kind == Kind::run && !element.is_name) add_text(element.text, node.text);
    for (const Node& part : node.parts) add(part);
  }

  void add_number(const Element& element, const Integer& value) {
    if (!has_edges(element.range)) return;
    note(Edge::negative, value < 0);
    note(Edge::zero, value == 0);
    note(Edge::bounds, value != 0 && (value == element.range.low || value == element.range.high));
    note(Edge::equal,
         found_.edges.contains(Edge::equal) || !numbers_.emplace(element.decimals, value).second);
    if (element.decimals == 0) sum_ += abs(value);
  }

  void add_text(std::string_view alphabet, const std::string& text) {
    note(Edge::spaces, alphabet.size() > 1 && (text.starts_with(' ') || text.ends_with(' ') ||
                                               text.find("  ") != std::string::npos));
    if (!is_for_words(alphabet)) return;
    note(Edge::equal, text.size() > 1 && !texts_.insert(text).second);
    note(Edge::capitals, has_any(text, 'A', 'Z'));
    note(Edge::signs, has_any(text, '!', '@') || has_any(text, '[', '`') || has_any(text, '{', '~'));
  }

  const Program& program_;
  const Element* menu_;
  const Element* cases_;
  Features found_;
  std::set<std::pair<int, Integer>> numbers_;
  std::set<std::string> texts_;
  Integer sum_;
};

}  // namespace

std::string leading_text(const Element& element) {
  if (element.kind == Kind::literal) return element.text;
  return element.kind == Kind::sequence && !element.parts.empty() ? leading_text(element.parts[0]) : "";
}

const Element* outermost_repeat(const Program& program) {
  const auto found = std::ranges::find_if(
      program.root.parts, [](const Element& part) { return part.kind == Kind::repeat && !part.ends_line; });
  return found == program.root.parts.end() ? nullptr : &*found;
}

const Element* repeat_around(const Element& element) {
  const Element* outer = element.parent;
  while (outer != nullptr && outer->kind != Kind::repeat) outer = outer->parent;
  return outer;
}

const Element* menu_of(const Program& program, std::size_t most) {
  for (const Element* element : program.elements) {
    if (program.has_calls) {
      if (element->kind == Kind::either && holds_a_call(*element)) return element;
      continue;
    }
    if (element->kind != Kind::either || element->parts.size() > most) continue;
    if (is_part_of_a_value(*element)) continue;
    std::set<std::string> names;
    for (const Element& part : element->parts) names.insert(leading_text(part));
    // A list of heads and tails is data.
    const Element* rounds = repeat_around(*element);
    if (names.size() == element->parts.size() && !names.contains("") &&
        (rounds == nullptr || holds_a_value(*rounds)))
      return element;
  }
  return nullptr;
}

void number_operations(Program& program) {
  const Element* menu = menu_of(program);
  for (const Element* element : program.elements) {
    for (std::size_t branch = 0; element->call && menu != nullptr && branch < menu->parts.size(); ++branch) {
      if (menu->parts[branch].contains(*element)) program.calls[*element->call].operation = branch;
    }
  }
}

bool is_for_words(std::string_view alphabet) {
  return alphabet.find('a') != std::string_view::npos && alphabet.find('z') != std::string_view::npos;
}

Features Description::features(const Case& of, bool are_rounds_apart) const {
  return FeatureFinder(*program_, are_rounds_apart ? outermost_repeat(*program_) : nullptr)
      .of(of.choices->root);
}

std::optional<Case> Description::rotated(const Case& from) const {
  Node root = from.choices->root;
  const auto block = std::ranges::find(root.parts, outermost_repeat(*program_), &Node::element);
  if (block == root.parts.end() || block->parts.size() < 2) return std::nullopt;
  std::ranges::rotate(block->parts, block->parts.begin() + 1);
  auto built = replay(*program_, root);
  return built ? settled(to_case(program_, std::move(*built))) : std::nullopt;
}

Operations Description::operations() const {
  const Element* menu = menu_of(*program_);
  if (menu == nullptr) return {};
  Operations found;
  for (const Element& part : menu->parts) found.names.push_back(leading_text(part));
  const Element* rounds = repeat_around(*menu);
  found.are_repeated = rounds != nullptr;
  const Element* first = rounds;
  while (first != nullptr && first != menu && !first->parts.empty()) first = first->parts.data();
  found.are_commands = first == menu;
  return found;
}

bool Description::can_be_large() const {
  Values none(program_->names);
  return weight_of(program_->root, none).high > least_large_weight;
}

}  // namespace gabarito::description
