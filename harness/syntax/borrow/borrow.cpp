#include "harness/syntax/borrow/borrow.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "harness/syntax/borrow/alignment.hpp"

namespace gabarito::syntax {
namespace borrowing {
namespace {

constexpr std::size_t longest_code = 200;
constexpr std::size_t most_combined = 14;
constexpr std::size_t most_inserted_steps = 3;

bool overlap_in_text(const Edit& one, const Edit& other) {
  return one.offset < other.offset + other.length && other.offset < one.offset + one.length;
}

/// Adds each way to make up to `left` more of the changes, from `first` on, beside those of `made`.
void combine(const std::vector<Repair>& changes, std::size_t first, const Repair& made, int left,
             std::vector<Repair>& all) {
  for (std::size_t index = first; index < changes.size() && left > 0; ++index) {
    Repair more{made.edits, made.cost + changes[index].cost + (made.size > 0 ? 1 : 0), made.size + 1};
    bool fits = true;
    for (const Edit& edit : changes[index].edits) {
      fits = fits && std::ranges::none_of(made.edits,
                                          [&](const Edit& other) { return overlap_in_text(edit, other); });
      if (edit.kind != Edit::Kind::variable ||
          std::ranges::count(more.edits, edit.replacement, &Edit::replacement) == 0)
        more.edits.push_back(edit);
    }
    if (!fits) continue;
    all.push_back(more);
    combine(changes, index + 1, more, left - 1, all);
  }
}

enum class Use : std::uint8_t { none, test, value, range, statement };

/// Code of one use may stand for other code of that use.
Use use_of(const Node& node) {
  if (node.is_expanded || node.step() == nullptr) return Use::none;
  if (node.is_step())
    return node.is({Kind::simple, Kind::exit, Kind::branch}) && node.text != "elif" ? Use::statement
                                                                                    : Use::none;
  const Node& outer = *node.parent;
  if (node.kind < Kind::name || node.kind == Kind::string) return Use::none;
  if (node.role == Role::condition ||
      (node.kind != Kind::group &&
       (joins_tests(outer) || (outer.kind == Kind::group && joins_tests(*outer.parent)))))
    return Use::test;
  if (outer.kind == Kind::loop) return node.role == Role::value ? Use::range : Use::none;
  const bool is_operand =
      outer.is(Kind::binary, {"<", "<=", ">", ">=", "==", "!="}) && !node.is({Kind::name, Kind::number});
  const bool is_given = !node.is_first() && outer.is({Kind::assignment, Kind::call, Kind::subscript}) &&
                        !node.is(Kind::unary, {"&"});
  return outer.kind == Kind::exit || node.role == Role::value || is_operand || is_given ? Use::value
                                                                                        : Use::none;
}

/// Any piece of the right function, wherever in the wrong one a piece of its use stands.
void try_everywhere(Sites& sites, const Match& match, const Translation& translation) {
  std::map<std::pair<Use, std::string>, const Node*> pieces;
  for (const Node* node : match.lent->all()) {
    const Use use = use_of(*node);
    if (use == Use::none ||
        (use == Use::statement && (steps_in(*node) > most_inserted_steps ||
                                   std::ranges::count(node->all(), Kind::loop, &Node::kind) > 0)))
      continue;
    const std::optional<std::string> code = translation.of(*node, Translation::Spare::written_out);
    if (code && code->size() <= longest_code) pieces.emplace(std::pair(use, *code), node);
  }
  for (const Node* node : match.own->all()) {
    const Use own_use = use_of(*node);
    const bool has_room = node->is_step() && !node->is({Kind::block, Kind::function});
    if ((own_use == Use::none && !has_room) || !sites.hints.reached(*node->step())) continue;
    sites.site = node;
    const std::vector<std::string> words = words_of(sites.text(*node));
    for (const auto& [piece, lent] : pieces) {
      const auto& [use, code] = piece;
      if (use == Use::statement && has_room && (!loops_unseen(*lent) || steps_in(*match.own) <= 1)) {
        if (lent->kind != Kind::exit) sites.keep(sites.insertion(*node, code, false, 3));
        if (node->next() == nullptr && node->kind != Kind::exit)
          sites.keep(sites.insertion(*node, code, true, 3));
      }
      if (use != own_use || node->kind == Kind::branch || lent->kind == Kind::branch ||
          takes_over(*node, *lent, code))
        continue;
      const double shared = overlap(words, words_of(code));
      const bool is_loose = lent->is({Kind::binary, Kind::conditional}) &&
                            node->parent->kind == Kind::binary && (use == Use::value || joins_tests(*lent));
      const bool fits = sites.tree.is_python() || lent->type.empty() || node->type == lent->type ||
                        use != Use::value || (node->is_number() && lent->is_number());
      if (fits && (shared > 0 || use != Use::statement))
        sites.replace(*node, is_loose ? "(" + code + ")" : code,
                      2 + static_cast<int>(std::lround(2 * (1 - shared))));
      if (node->role == Role::condition)
        join_test(sites, *node, joins_tests(*lent) ? "(" + code + ")" : code, 3);
    }
  }
}

}  // namespace
}  // namespace borrowing

std::vector<Repair> borrow_repairs(Observed own, Observed lent, const Hints& hints, int most_changes) {
  Sites sites(own.tree, hints);
  std::vector<Repair> repairs;
  // A fault may lie in several functions, so the changes of all are combined.
  std::array<std::vector<Repair>, 2> changes;
  const Node* last = nullptr;
  for (const Match& match : match_functions(own, lent)) {
    const Translation translation(own.tree, lent.tree, match);
    const std::vector<Repair> found = differences(sites, match, translation);
    std::ranges::copy(found,
                      std::back_inserter(changes.at(std::exchange(last, match.own) == match.own ? 1 : 0)));
    borrowing::try_everywhere(sites, match, translation);
  }
  const auto is_reached = [&](const Edit& edit) { return edit.step != nullptr && hints.reached(*edit.step); };
  for (std::vector<Repair>& some : changes) {
    for (const Repair& change : some) repairs.push_back(change);
    std::ranges::stable_partition(some,
                                  [&](const Repair& change) { return is_reached(change.edits.front()); });
    some.resize(std::min(some.size(), borrowing::most_combined));
    borrowing::combine(some, 0, {{}, 0, 0}, most_changes, repairs);
  }
  std::erase_if(repairs,
                [&](const Repair& repair) { return std::ranges::none_of(repair.edits, is_reached); });
  for (const Edit& edit : sites.edits) repairs.push_back({{edit}, edit.cost});
  return repairs;
}

}  // namespace gabarito::syntax
