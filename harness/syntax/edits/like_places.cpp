// People make one slip several times: in each of three conditions, or twice in a formula.
#include <algorithm>

#include "harness/syntax/edits/sites.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax {
namespace {

using Places = std::vector<const Edit*>;

/// What like edits have in common: their whole texts, and what is put around the old one or changed in it.
Texts likenesses(const Tree& tree, const Edit& edit) {
  const std::string before = tree.text({edit.offset, edit.offset + edit.length});
  const std::string& after = edit.replacement;
  const std::string kind = std::to_string(static_cast<int>(edit.site->kind)) + "\n";
  const auto start = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  const auto common_end = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
  const std::size_t end = std::min({common_end, before.size() - start, after.size() - start});
  const bool wraps = !before.empty() && after.find(before) != std::string::npos;
  return {kind + before + "\n" + after,
          kind + (wraps ? text::replace_all(after, before, "\n\n")
                        : before.substr(start, before.size() - start - end) + "\n\n\n" +
                              after.substr(start, after.size() - start - end))};
}

/// Keeps the first of those that overlap.
Places apart(Places places) {
  std::ranges::stable_sort(places, {}, &Edit::offset);
  Places kept;
  for (const Edit* edit : places) {
    if (kept.empty() || edit->offset > kept.back()->offset + kept.back()->length) kept.push_back(edit);
  }
  return kept;
}

}  // namespace

std::vector<Repair> in_like_places(const Tree& tree, const std::vector<Edit>& edits) {
  constexpr std::size_t most_paired = 5;
  std::map<std::string, Places> alike;
  for (const Edit& edit : edits) {
    // A statement is seldom lost or misplaced twice, but a semicolon after a loop's head is.
    if (edit.kind == Edit::Kind::statement || (edit.cause == Cause::order && edit.site->is_flat())) continue;
    for (const std::string& likeness : likenesses(tree, edit)) alike[likeness].push_back(&edit);
  }
  std::vector<Repair> repairs;
  std::set<Places> seen;
  const auto add = [&](const Places& places, int more) {
    if (places.size() < 2 || !seen.insert(places).second) return;
    Repair& repair = repairs.emplace_back();
    for (const Edit* edit : places) {
      repair.edits.push_back(*edit);
      repair.cost = std::max(repair.cost, edit->cost + more);
    }
  };
  for (const auto& [likeness, all] : alike) {
    const Places places = apart(all);
    const bool renames = places.front()->site->is_variable() && places.front()->cause == Cause::none;
    // By the statement, by the kind of its part that they are in, and by the text around them.
    std::map<const Node*, Places> of_step;
    std::map<std::string, Places> of_setting;
    for (const Edit* edit : places) {
      of_step[edit->step].push_back(edit);
      const Node& outer = *edit->site->parent;
      of_setting[std::to_string(static_cast<int>(edit->step->kind))].push_back(edit);
      of_setting[outer.text + (edit->site->is_first() ? "\n1" : "\n2")].push_back(edit);
    }
    if (!renames) add(places, 1);
    for (const auto& [setting, some] : of_setting) add(some, renames ? 3 : 2);
    for (const auto& [step, some] : of_step) {
      add(some, 1);
      for (std::size_t one = 0; one < some.size() && some.size() <= most_paired; ++one) {
        for (std::size_t other = one + 1; other < some.size(); ++other) add({some[one], some[other]}, 2);
      }
    }
  }
  return repairs;
}

}  // namespace gabarito::syntax
