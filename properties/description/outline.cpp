#include "properties/description/outline.hpp"

#include <algorithm>
#include <ranges>

#include "properties/description/dates.hpp"
#include "properties/description/expression.hpp"
#include "properties/description/people.hpp"
#include "properties/description/writer.hpp"

namespace gabarito::description {
namespace {

void add_pieces(const Node& node, std::string_view text, Writer& writer,
                std::vector<std::string_view>& pieces) {
  const Element& element = *node.element;
  if (element.after_space) writer.space();
  writer.put(element.opening);
  const Writer::Mark start = writer.mark();
  const std::size_t index = pieces.size();
  pieces.emplace_back();
  if (element.kind == Kind::literal) writer.put(element.text);
  writer.put(element.kind == Kind::number ? spelled(element, node.number)
             : element.is_name            ? name_in_utf8(node.text)
                                          : node.text);
  for (const Node& part : node.parts) {
    if (element.kind == Kind::repeat && &part != node.parts.data()) writer.separate(element.text);
    add_pieces(part, text, writer, pieces);
  }
  const std::size_t length = writer.since(start).size();
  pieces[index] = text.substr(std::min(writer.text().size() - length, text.size()), length);
  writer.put(element.closing);
  if (element.ends_line) writer.end_line();
}

}  // namespace

std::vector<std::string_view> pieces_of(const Case& whole) {
  Writer writer;
  std::vector<std::string_view> pieces;
  add_pieces(whole.choices->root, whole.text, writer, pieces);
  return pieces;
}

Outline::Outline(Node root) : root_(std::move(root)) {
  std::map<Slot, std::size_t> latest;
  add(root_, latest);
}

void Outline::add(Node& node, std::map<Slot, std::size_t>& latest) {
  const std::size_t index = nodes_.size();
  nodes_.push_back(&node);
  const Element& element = *node.element;
  if (element.has_count() && element.exact) {
    for_each_term(element.low, [&](const Expression& term) {
      if (term.op == Op::name && latest.contains(term.slot)) governors_[index].push_back(latest[term.slot]);
    });
  }
  if (element.slot != no_slot) latest[element.slot] = index;
  for (Node& part : node.parts) add(part, latest);
}

std::vector<std::size_t> Outline::of_kind(Kind kind) const {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    if (nodes_[index]->element->kind == kind) found.push_back(index);
  }
  return found;
}

const std::vector<std::size_t>& Outline::governors(std::size_t index) const {
  static const std::vector<std::size_t> none;
  const auto found = governors_.find(index);
  return found == governors_.end() ? none : found->second;
}

std::vector<std::size_t> Outline::governed_by(std::size_t governor) const {
  std::vector<std::size_t> found;
  for (const auto& [list, from] : std::views::reverse(governors_)) {
    if (std::ranges::find(from, governor) != from.end()) found.push_back(list);
  }
  return found;
}

void Outline::cut(std::size_t index, std::size_t from, std::size_t count) const {
  Node& node = *nodes_[index];
  const std::size_t length = length_of(node);
  count = std::min(count, length);
  from = std::min(from, length - count);
  if (node.element->kind == Kind::run) {
    node.text.erase(from, count);
  } else {
    const auto first = node.parts.begin() + static_cast<std::ptrdiff_t>(from);
    node.parts.erase(first, first + static_cast<std::ptrdiff_t>(count));
  }
  node.number = length - count;
}

void Outline::duplicate(std::size_t index, std::size_t from, std::size_t count) const {
  Node& node = *nodes_[index];
  const std::size_t length = length_of(node);
  node.number = length + count;
  if (from + count > length) return;
  if (node.element->kind == Kind::run) {
    node.text.insert(from, node.text.substr(from, count));
  } else {
    const auto first = node.parts.begin() + static_cast<std::ptrdiff_t>(from);
    const std::vector<Node> copies(first, first + static_cast<std::ptrdiff_t>(count));
    node.parts.insert(first, copies.begin(), copies.end());
  }
}

std::size_t length_of(const Node& node) {
  return node.element->kind == Kind::run ? node.text.size() : node.parts.size();
}

bool comes_before(const Node& one, const Node& other) {
  if (one.text != other.text) return one.text < other.text;
  if (const int order = cmp(one.number, other.number); order != 0) return order < 0;
  return std::ranges::lexicographical_compare(one.parts, other.parts, comes_before);
}

}  // namespace gabarito::description
