// Edits that put a statement in another place, or tie it to the one before.
#include "harness/syntax/edits/sites.hpp"

namespace gabarito::syntax {
namespace {

bool can_move(const Tree& tree, const Node* node) {
  if (node == nullptr || !node->is_step() || !node->is_in_block()) return false;
  const bool is_one_line =
      tree.line_of(*node) == tree.line_at(node->end) && tree.content[node->end - 1] == ';';
  return node->is({Kind::simple, Kind::exit}) ||
         (!tree.is_python() && node->is({Kind::branch, Kind::loop}) && is_one_line);
}

/// The block with which a branch or a loop starts or ends, if a statement could cross its edge.
const Node* edge_block(const Node* node, bool is_last) {
  if (node == nullptr || !node->is({Kind::branch, Kind::loop}) || node->text == "do" ||
      node->children.empty())
    return nullptr;
  const Node* block = is_last ? node->children.back() : node->part(Role::body);
  if (is_last && block->kind == Kind::branch && block->role == Role::otherwise)
    return edge_block(block, true);
  return block != nullptr && block->kind == Kind::block && block->is_step() ? block : nullptr;
}

/// The statement whose last block ends with this one, or null.
const Node* ended_by(const Node& node) {
  const Node* outer = node.parent->children.back() == &node ? node.parent->parent : nullptr;
  while (outer != nullptr && outer->role == Role::otherwise) outer = outer->parent;
  return outer != nullptr && outer->is_in_block() && edge_block(outer, true) == node.parent ? outer : nullptr;
}

void note_move(Sites& sites, Span span, const std::string& text, int other_line = 0) {
  if (Edit* edit = sites.replace(span, text, 0, Cause::order)) {
    edit->line = sites.tree.line_of(*sites.site);
    edit->other_line = other_line;
  }
}

void exchange(Sites& sites, Span first, Span second, int other_line = 0) {
  if (first.end > second.begin) return;
  note_move(sites, {first.begin, second.end},
            sites.text(second) + sites.text({first.end, second.begin}) + sites.text(first), other_line);
}

void cross_braces(Sites& sites, const Node& node) {
  const auto closing = [](const Node& block) { return Span{block.end - 1, block.end}; };
  if (const Node* block = edge_block(node.next(), false))
    exchange(sites, node, {node.next()->begin, block->begin + 1});
  if (const Node* block = edge_block(node.previous(), true)) exchange(sites, closing(*block), node);
  const Node* outer = node.parent->parent;
  if (node.is_first() && outer->is_in_block() && edge_block(outer, false) == node.parent)
    exchange(sites, {outer->begin, node.parent->begin + 1}, node);
  if (ended_by(node) != nullptr) exchange(sites, node, closing(*node.parent));
}

void change_indentation(Sites& sites, const Node& node) {
  const auto margin = [&](const Node& of) {
    return Span{sites.tree.line_starts[static_cast<std::size_t>(sites.tree.line_of(of) - 1)], of.begin};
  };
  const auto indent_like = [&](const Node& model) {
    const std::string white = sites.text(margin(model));
    if ((white + sites.text(margin(node))).find_first_not_of(" \t") == std::string::npos)
      note_move(sites, margin(node), white);
  };
  for (const Node* block = edge_block(node.previous(), true); block != nullptr && !block->children.empty();
       block = edge_block(block->children.back(), true))
    indent_like(*block);
  for (const Node* outer = node.is_first() ? nullptr : ended_by(node); outer != nullptr;
       outer = ended_by(*outer))
    indent_like(*outer);
}

}  // namespace

void move_statement(Sites& sites, const Node& node) {
  if (!can_move(sites.tree, &node)) return;
  if (can_move(sites.tree, node.next()))
    exchange(sites, node, *node.next(), sites.tree.line_of(*node.next()));
  (sites.tree.is_python() ? change_indentation : cross_braces)(sites, node);
}

void drop_branch(Sites& sites, const Node& node) {
  if (!node.is_step() || node.kind != Kind::branch) return;
  const Node* body = node.part(Role::body);
  const Node* otherwise = node.part(Role::otherwise);
  if (body == nullptr) return;
  if (otherwise == nullptr) {
    if (node.text != "elif") sites.keep(sites.removal(node, 2));
    return;
  }
  if (otherwise->kind == Kind::branch) {
    // Two tests that do not exclude each other.
    const std::size_t word =
        sites.tree.content.rfind(sites.tree.is_python() ? "elif" : "else", otherwise->begin);
    if (word >= body->end && word != std::string_view::npos && node.is_in_block())
      sites.replace({word, word + (sites.tree.is_python() ? 2 : 4)}, "", 1);
    return;
  }
  std::optional<Edit> cut = sites.edit_of({body->end, node.end}, "", 1);
  if (cut) cut->line = sites.tree.line_of(*otherwise);
  sites.keep(cut);
  // A search that gives up at the first item which does not fit.
  const Node* only =
      otherwise->kind == Kind::block && otherwise->children.size() == 1 ? otherwise->children[0] : otherwise;
  const Node* loop = node.inside({Kind::loop});
  if (!cut || loop == nullptr || !only->is_flat()) return;
  if (const std::optional<Edit> moved = sites.insertion(*loop, sites.text(*only), true, 0)) {
    cut->cause = Cause::order;
    sites.repairs.push_back({{*cut, *moved}, 1});
  }
}

void join_statements(Sites& sites, const Node& node) {
  const Tree& tree = sites.tree;
  if (!node.is_step()) return;
  const Node* before = node.previous();
  if (before == nullptr || !before->is({Kind::branch, Kind::loop}) || before->children.empty()) return;
  // The edit takes in a byte of each, so that it is woven in the place of both.
  const Span joint{before->end - 1, node.begin + 1};
  if (before->kind == Kind::branch && node.kind == Kind::branch) {
    if (Edit* edit = sites.replace(
            joint, sites.text({joint.begin, node.begin}) + (tree.is_python() ? "eli" : "else i")))
      edit->line = tree.line_of(node);
  }
  // A semicolon that has taken the place of a body.
  if (!tree.is_python() && before->children.back()->kind == Kind::empty)
    sites.replace(joint, sites.text({before->end, joint.end}));
}

}  // namespace gabarito::syntax
