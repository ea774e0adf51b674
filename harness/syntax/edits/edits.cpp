#include "harness/syntax/edits/edits.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "harness/syntax/edits/sites.hpp"

namespace gabarito::syntax {
namespace {

struct Row {
  void (*find)(Sites&, const Node&);
  Tier tier;
  Edit::Kind kind = Edit::Kind::operation;
  /// People make it as a slip. Each such edit also undoes most of its kind.
  bool mutates = false;
};

/// Where two rows give the same edit, the first decides its cost.
constexpr std::array table{
    Row{change_read, Tier::token},
    Row{change_text, Tier::token},
    Row{change_operator, Tier::token},
    Row{change_operand, Tier::token},
    Row{join_statements, Tier::token, Edit::Kind::move},
    Row{change_name, Tier::name},
    Row{slip_operator, Tier::token, Edit::Kind::operation, true},
    Row{slip_constant, Tier::token, Edit::Kind::constant, true},
    Row{slip_index, Tier::token, Edit::Kind::index, true},
    Row{move_statement, Tier::token, Edit::Kind::move, true},
    Row{drop_condition, Tier::name, Edit::Kind::condition, true},
    Row{drop_statement, Tier::name, Edit::Kind::statement, true},
    Row{add_condition, Tier::condition},
    Row{fill_empty_statement, Tier::statement},
    Row{add_statement, Tier::statement, Edit::Kind::addition},
    Row{change_declaration, Tier::declaration},
};

/// No search could try more.
constexpr std::size_t most_edits = 60'000;

void apply_row(const Row& row, Sites& sites, const Node& node) {
  if (node.is_expanded || sites.edits.size() >= most_edits) return;
  sites.kind = row.kind;
  sites.site = &node;
  row.find(sites, node);
}

/// A line that has slipped into a branch, or past a `return`, is not reached itself.
bool is_beside_run(const Node& step, const Hints& hints) {
  const Node* outer = step.is_in_block() ? step.parent->parent : step.parent;
  return (outer != nullptr && outer->is_step() && hints.reached(*outer)) ||
         (step.previous() != nullptr && hints.reached(*step.previous()));
}

}  // namespace

std::string_view name_of(Edit::Kind kind) {
  static constexpr std::array<std::string_view, 7> names{
      "operator", "constant", "index", "dropped-condition", "dropped-statement", "moved-line", "addition"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(Cause cause) {
  static constexpr std::array<std::string_view, 9> names{"",
                                                         "order",
                                                         "missing",
                                                         "skips-spaces",
                                                         "strips-spaces",
                                                         "line-break-left",
                                                         "format-has-text",
                                                         "format-of-other-type",
                                                         "no-address"};
  return names.at(static_cast<std::size_t>(cause));
}

std::string apply_edit(std::string source, const Edit& edit) {
  source.replace(edit.offset, edit.length, edit.replacement);
  return source;
}

std::vector<Edit> find_mutants(const Tree& tree) {
  const Hints none;
  Sites sites(tree, none);
  for (const Node& node : tree.nodes) {
    for (const Row& row : table) {
      if (row.mutates) apply_row(row, sites, node);
    }
  }
  std::erase_if(sites.edits, [&](const Edit& edit) {
    return edit.kind != Edit::Kind::move &&
           tree.line_at(edit.offset) != tree.line_at(edit.offset + edit.length);
  });
  std::ranges::stable_sort(sites.edits, {}, &Edit::offset);
  return std::move(sites.edits);
}

std::vector<Edit> shuffle_edits(std::vector<Edit> edits, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  for (std::size_t left = edits.size(); left > 1; --left) std::swap(edits[left - 1], edits[random() % left]);
  return edits;
}

std::vector<Edit> find_repairs(const Tree& tree, Tier tier, const Hints& hints) {
  Sites sites(tree, hints);
  for (const Row& row : table) {
    for (const Node& node : tree.nodes) {
      const Node* step = node.step();
      // What stands outside all functions needs a build of its own.
      const bool is_due =
          row.tier == Tier::declaration || step == nullptr
              ? tier == Tier::declaration && (row.mutates || row.tier == tier)
              : row.tier == tier &&
                    (hints.reached(*step) || (row.kind == Edit::Kind::move && is_beside_run(*step, hints)));
      if (is_due) apply_row(row, sites, node);
    }
  }
  return std::move(sites.edits);
}

}  // namespace gabarito::syntax
