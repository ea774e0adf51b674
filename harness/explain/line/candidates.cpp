#include "harness/explain/line/candidates.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "harness/explain/line/hints.hpp"
#include "harness/syntax/borrow/borrow.hpp"

namespace gabarito::explain::line {
namespace {

bool reaches(const Watched& watched, const Editable& program, const Tree& tree, const Node& step) {
  const Node* condition = step.part(syntax::Role::condition);
  const std::size_t head_end = step.is_flat()                              ? step.end
                               : condition != nullptr && step.text != "do" ? condition->end
                                                                           : step.begin;
  const auto first = watched.ran.lower_bound(program.place_of(tree.path, tree.line_of(step)));
  return first != watched.ran.end() && *first <= program.place_of(tree.path, tree.line_at(head_end));
}

}  // namespace

Candidates::Candidates(const Editable& program, const Sieve& sieve, const std::vector<Watched>& watched,
                       std::span<const Failure> failures)
    : program_(program),
      failures_(failures),
      hints_(hints_from(program.subject, watched.front().trial, failures)) {
  const auto failed = static_cast<double>(
      std::ranges::count_if(watched, [&](const Watched& one) { return !sieve.passes(one.trial); }));
  for (const Tree& tree : program.trees) {
    const std::vector<int> errors = hints_for(tree).error_lines;
    for (const Node& statement : tree.nodes) {
      if (!statement.is_step()) continue;
      if (reaches(watched.front(), program, tree, statement)) reached_.insert(&statement);
      double failing = 0;
      double all = 0;
      for (const Watched& one : watched) {
        const bool ran = reaches(one, program, tree, statement);
        all += ran ? 1 : 0;
        failing += ran && !sieve.passes(one.trial) ? 1 : 0;
      }
      // Ochiai's measure.
      suspicion_[&statement] = failing == 0 ? 0 : failing / std::sqrt(failed * all);
      const Node* function = statement.inside({syntax::Kind::function});
      if (function != nullptr && std::ranges::any_of(errors, [&](int line) {
            return tree.line_of(*function) <= line && line <= tree.line_at(function->end);
          }))
        suspicion_[&statement] += 0.25;
    }
  }
}

syntax::Hints Candidates::hints_for(const Tree& tree) const {
  syntax::Hints hints = hints_;
  hints.reached = [this](const Node& step) { return reached_.contains(&step); };
  for (const Failure& failure : failures_) {
    if (failure.file == tree.path) hints.error_lines.push_back(failure.line);
  }
  return hints;
}

std::vector<Repair> Candidates::ranked(std::vector<Repair> repairs) const {
  std::multimap<double, Repair> ranks;
  std::set<std::string> seen;
  const auto suspicion = [&](const Edit& edit) {
    return suspicion_.contains(edit.step) ? suspicion_.at(edit.step) : 0;
  };
  for (Repair& repair : repairs) {
    std::string identity = repair.edits.front().file;
    for (const Edit& edit : repair.edits)
      identity.append("\n")
          .append(std::to_string(edit.offset))
          .append(" ")
          .append(std::to_string(edit.length))
          .append(edit.replacement);
    if (!seen.insert(identity).second) continue;
    // Edits at one offset keep their order, since they have one step.
    std::ranges::stable_partition(repair.edits,
                                  [&](const Edit& edit) { return reached_.contains(edit.step); });
    const double rank = repair.cost - 2 * suspicion(repair.edits.front());
    ranks.emplace(rank, std::move(repair));
  }
  repairs.clear();
  for (auto& [rank, repair] : ranks) repairs.push_back(std::move(repair));
  return repairs;
}

std::vector<Repair> Candidates::of_tier(syntax::Tier tier) const {
  std::vector<Repair> repairs;
  for (const Tree& tree : program_.trees)
    std::ranges::move(find_repairs(tree, tier, hints_for(tree)), std::back_inserter(repairs));
  return ranked(std::move(repairs));
}

std::vector<Repair> Candidates::borrowed(const syntax::Values& own, const std::vector<const Lender*>& lenders,
                                         int most_changes) const {
  std::vector<Repair> repairs;
  for (const Lender* lender : lenders) {
    for (const Tree& tree : program_.trees) {
      for (const Tree& lent : lender->program->trees) {
        for (Repair& repair :
             syntax::borrow_repairs({tree, own}, {lent, lender->values}, hints_for(tree), most_changes)) {
          repair.is_private = lender->is_classmate;
          repair.is_borrowed = true;
          repairs.push_back(std::move(repair));
        }
      }
    }
  }
  return ranked(std::move(repairs));
}

}  // namespace gabarito::explain::line
