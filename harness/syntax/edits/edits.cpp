#include "harness/syntax/edits/edits.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <ranges>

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
    Row{change_read, Tier::change},
    Row{change_text, Tier::change},
    Row{change_operator, Tier::change},
    Row{change_operand, Tier::change},
    Row{change_value, Tier::change},
    Row{give_first_value, Tier::change, Edit::Kind::first_value},
    Row{join_statements, Tier::change, Edit::Kind::move},
    Row{slip_operator, Tier::change, Edit::Kind::operation, true},
    Row{slip_constant, Tier::change, Edit::Kind::constant, true},
    Row{slip_index, Tier::change, Edit::Kind::index, true},
    Row{move_statement, Tier::change, Edit::Kind::move, true},
    Row{change_name, Tier::change},
    Row{move_argument, Tier::change},
    Row{exchange_names, Tier::change},
    Row{drop_condition, Tier::change, Edit::Kind::condition, true},
    Row{drop_statement, Tier::change, Edit::Kind::statement, true},
    Row{drop_branch, Tier::change, Edit::Kind::move},
    Row{add_clause, Tier::addition},
    Row{add_branch, Tier::addition},
    Row{add_special_case, Tier::addition},
    Row{add_statement, Tier::addition},
    Row{change_size, Tier::declaration},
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
  static constexpr std::array<std::string_view, 9> names{
      "operator",   "constant", "index",       "dropped-condition", "dropped-statement",
      "moved-line", "addition", "first-value", "variable"};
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

std::string apply_edits(std::string text, std::vector<Edit> edits, std::size_t start) {
  std::ranges::stable_sort(edits, {},
                           [](const Edit& edit) { return std::pair(edit.offset, edit.length > 0); });
  for (const Edit& edit : edits | std::views::reverse)
    text.replace(edit.offset - start, edit.length, edit.replacement);
  return text;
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

std::vector<Repair> find_repairs(const Tree& tree, Tier tier, const Hints& hints) {
  Sites sites(tree, hints);
  for (const Row& row : table) {
    for (const Node& node : tree.nodes) {
      const Node* step = node.step();
      // What stands outside all functions needs a build of its own. A change may be due in like places that
      // this run does not reach.
      const bool is_due = row.tier == Tier::declaration || step == nullptr
                              ? tier == Tier::declaration && (row.mutates || row.tier == tier)
                              : row.tier == tier && (tier == Tier::change || hints.reached(*step));
      if (is_due) apply_row(row, sites, node);
    }
  }
  std::vector<Repair> repairs = tier == Tier::declaration ? other_types(sites) : std::move(sites.repairs);
  for (const Edit& edit : sites.edits) repairs.push_back({{edit}, edit.cost});
  if (tier == Tier::change) std::ranges::move(in_like_places(tree, sites.edits), std::back_inserter(repairs));
  std::erase_if(repairs, [&](const Repair& repair) {
    return std::ranges::none_of(repair.edits, [&](const Edit& edit) {
      return edit.step == nullptr || hints.reached(*edit.step) ||
             (edit.kind == Edit::Kind::move && is_beside_run(*edit.step, hints));
    });
  });
  return repairs;
}

}  // namespace gabarito::syntax
