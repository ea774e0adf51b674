#include "harness/syntax/tree.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax {
namespace {

constexpr int deepest = 400;

template <class Enum>
Enum named(const std::vector<std::string>& names, const nlohmann::json& name) {
  const auto found = std::ranges::find(names, name.get_ref<const std::string&>());
  if (found == names.end()) throw std::runtime_error("unknown word in a tree");
  return static_cast<Enum>(found - names.begin());
}

/// Those who use the tree count on the operands being there.
bool has_its_operands(const Node& node) {
  const std::size_t least = node.is({Kind::binary, Kind::assignment, Kind::subscript})                    ? 2
                            : node.is({Kind::call, Kind::unary, Kind::group, Kind::member, Kind::simple}) ? 1
                                                                                                          : 0;
  return node.children.size() >= least;
}

void read_nodes(const nlohmann::json& rows, Tree& tree) {
  static const std::vector<std::string> kinds = text::split(
      "file variable label function record block branch loop choice compound declaration simple exit empty "
      "name member "
      "call subscript unary binary assignment conditional group list comprehension lambda number string "
      "character truth "
      "macro other",
      ' ');
  static const std::vector<std::string> roles =
      text::split(" condition body otherwise start step value target parameter size definition", ' ');
  std::vector<Node>& nodes = tree.nodes = std::vector<Node>(rows.size());
  std::vector<int> depths(rows.size());
  std::vector<std::size_t> filled_to(rows.size());
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const nlohmann::json& row = rows.at(index);
    Node& node = nodes[index] = {{row.at(3), row.at(4)},
                                 named<Kind>(kinds, row.at(0)),
                                 named<Role>(roles, row.at(1)),
                                 row.at(6),
                                 row.at(5),
                                 row.at(7),
                                 nullptr,
                                 std::move(nodes[index].children),
                                 row.at(8) < 0 ? nullptr : &nodes.at(row.at(8)),
                                 row.at(9),
                                 row.at(10),
                                 row.at(11)};
    const std::size_t outer = index == 0 ? 0 : row.at(2).get<std::size_t>();
    if (node.begin > node.end || node.end > tree.content.size() || (index > 0 && outer >= index) ||
        (index == 0) != (node.kind == Kind::file))
      throw std::runtime_error("a node is out of place");
    node.at = std::clamp(node.at, node.begin, node.end);
    if (index == 0) continue;
    depths[index] = depths[outer] + 1;
    if (depths[index] > deepest) throw std::runtime_error("a tree is too deep");
    node.parent = &nodes[outer];
    nodes[outer].children.push_back(&node);
    const bool is_misplaced =
        !node.parent->holds(node) || (node.begin < filled_to[outer] && node.role != Role::definition);
    node.is_expanded = node.is_expanded || is_misplaced || node.begin == node.end;
    if (!node.is_expanded) filled_to[outer] = node.end;
  }
  for (Node& node : nodes) node.kind = has_its_operands(node) ? node.kind : Kind::other;
}

}  // namespace

bool Node::is(std::initializer_list<Kind> kinds) const { return std::ranges::count(kinds, kind) > 0; }

bool Node::is(Kind own, std::initializer_list<std::string_view> texts) const {
  return kind == own && std::ranges::count(texts, text) > 0;
}

const Node* Node::part(Role wanted) const {
  const auto found = std::ranges::find(children, wanted, &Node::role);
  return found == children.end() ? nullptr : *found;
}

const Node* Node::inside(std::initializer_list<Kind> kinds) const {
  return parent == nullptr || parent->is(kinds) ? parent : parent->inside(kinds);
}

std::vector<const Node*> Node::all() const {
  std::vector<const Node*> found{this};
  for (const Node* child : children) std::ranges::copy(child->all(), std::back_inserter(found));
  return found;
}

bool Node::is_step() const {
  if (kind < Kind::function || kind > Kind::empty || is_expanded) return false;
  return is_in_block() || ((role == Role::body || role == Role::otherwise) &&
                           parent->is({Kind::branch, Kind::loop, Kind::choice, Kind::compound, Kind::label}));
}

const Node* Node::step() const { return is_step() ? this : parent == nullptr ? nullptr : parent->step(); }

const Node* Node::beside(std::ptrdiff_t distance) const {
  if (!is_in_block()) return nullptr;
  // Children lie in the order of the nodes.
  const std::ptrdiff_t index =
      std::ranges::lower_bound(parent->children, this) - parent->children.begin() + distance;
  const Node* other = index < 0 || index >= std::ssize(parent->children)
                          ? nullptr
                          : parent->children[static_cast<std::size_t>(index)];
  return other != nullptr && other->is_step() ? other : nullptr;
}

bool Node::is_written() const {
  return role == Role::target || parent->is(Kind::unary, {"&"}) ||
         (is_first() ? parent->is(Kind::assignment, {"="}) : parent->is(Kind::binary, {">>"}));
}

bool Node::holds_numbers() const {
  static const text::Pattern number(
      R"(\A(?:(?:const|unsigned|signed|short|long|int|char|float|double|bool|_Bool) ?)+&?(?:\[.*\])?\z)");
  return number.is_in(type);
}

Tree::Tree(std::string file, std::string_view source, Dialect language)
    : path(std::move(file)), content(source), dialect(language), line_starts{0} {
  for (std::size_t at = 0; at < content.size(); ++at) {
    if (content[at] == '\n' || (content[at] == '\r' && !content.substr(at).starts_with("\r\n")))
      line_starts.push_back(at + 1);
  }
}

int Tree::line_at(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts, offset) - line_starts.begin());
}

bool Tree::sees(std::size_t offset, const Node& declaration) const {
  const Node* scope =
      is_python() ? declaration.inside({Kind::function, Kind::lambda, Kind::comprehension, Kind::file})
                  : declaration.inside({Kind::block, Kind::loop, Kind::branch, Kind::function, Kind::lambda,
                                        Kind::record, Kind::file});
  if (scope == nullptr || !scope->holds({offset, offset})) return false;
  return is_python() || (offset < scope->end && (scope->kind == Kind::record || declaration.at <= offset));
}

void read_trees(std::string_view printed, std::vector<Tree>& trees) {
  const nlohmann::json json = nlohmann::json::parse(printed);
  for (std::size_t index = 0; index < trees.size(); ++index) {
    trees[index].is_whole = json.at("whole");
    read_nodes(json.at("files").at(index), trees[index]);
  }
}

}  // namespace gabarito::syntax
