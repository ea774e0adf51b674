#include "harness/syntax/modules.hpp"

#include <algorithm>

#include "harness/text/pattern.hpp"

namespace gabarito::syntax {
namespace {

bool is_try_out(const Node& statement) {
  const std::vector<const Node*> parts = statement.all();
  const auto tries = [](const Node* node) {
    return node->is(Kind::name, {"print", "input", "__name__"}) ||
           (node->kind == Kind::name && node->declaration != nullptr &&
            node->declaration->is({Kind::function, Kind::record}));
  };
  const auto defines = [](const Node* node) {
    return node->is({Kind::function, Kind::record, Kind::lambda});
  };
  return std::ranges::any_of(parts, tries) && std::ranges::none_of(parts, defines);
}

bool is_unused_main(const Tree& tree, const Node& node) {
  // Our caller, or a given `main`, has it renamed.
  static const text::Pattern name(R"(\A(?:gabarito_own_)?main\d*\z)");
  const auto calls_it = [&](const Node& other) {
    return other.kind == Kind::name && other.text == node.text && !node.holds(other) &&
           other.inside({Kind::function}) != nullptr;
  };
  return node.kind == Kind::function && name.is_in(node.text) && std::ranges::none_of(tree.nodes, calls_it);
}

}  // namespace

std::set<int> lines_left_aside(const Tree& tree) {
  std::set<int> aside;
  std::set<int> shared;
  for (const Node& node : tree.nodes) {
    const bool is_outermost = node.is_in_block() && node.parent->parent->kind == Kind::file;
    const bool is_aside =
        is_unused_main(tree, node) || (tree.is_python() && is_outermost && is_try_out(node));
    if (!is_aside && (node.kind != Kind::function || node.inside({Kind::function}) != nullptr)) continue;
    for (int line = tree.line_of(node); line <= tree.line_at(node.end - 1); ++line)
      (is_aside ? aside : shared).insert(line);
  }
  std::erase_if(aside, [&](int line) { return shared.contains(line); });
  return aside;
}

}  // namespace gabarito::syntax
