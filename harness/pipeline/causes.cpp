#include "harness/pipeline/causes.hpp"

#include <algorithm>

#include "harness/pipeline/holding.hpp"

namespace gabarito::pipeline {
namespace {

/// So many rules do not go wrong on one and the same thing by separate faults.
constexpr std::size_t least_rules_of_a_common_cause = 3;

const ProofOutcome& outcome_at(const Symptom& symptom, std::size_t index) {
  return symptom.weighing.outcomes[index];
}

/// The claims that fail wherever they can be seen, and those that pass in some places.
struct Steadiness {
  std::size_t steady = 0;
  std::size_t mixed = 0;
};

Steadiness steadiness_of(const Symptom& symptom) {
  std::map<std::pair<std::string, std::string>, std::pair<std::size_t, bool>> claims;
  const auto key_of = [&](std::size_t index) {
    const Claim& claim = *outcome_at(symptom, index).claim;
    return std::pair(claim.rule, claim.name);
  };
  for (const std::size_t index : symptom.broken.failed) ++claims[key_of(index)].first;
  for (std::size_t index = 0; index < symptom.weighing.signs.size(); ++index) {
    if (symptom.weighing.signs[index] != ProofSign::passes) continue;
    if (const auto found = claims.find(key_of(index)); found != claims.end()) found->second.second = true;
  }
  Steadiness counted;
  for (const auto& [key, seen] : claims) ++(seen.first > 1 && !seen.second ? counted.steady : counted.mixed);
  return counted;
}

/// What all the failing proofs have in common, such as white pieces. One that leans on other rules may fail
/// by their doing, so it counts only where there is no other.
std::set<std::string> confinement_of(const Symptom& symptom) {
  for (const bool plain_only : {true, false}) {
    std::optional<std::set<std::string>> common;
    for (const std::size_t index : symptom.broken.failed) {
      const Claim& claim = *outcome_at(symptom, index).claim;
      if (plain_only && !claim.leans_on.empty()) continue;
      if (!common) common = claim.traits;
      std::erase_if(*common, [&](const std::string& trait) { return !claim.traits.contains(trait); });
    }
    if (common) return *common;
  }
  return {};
}

bool has_novel(const ProofOutcome& outcome, const Skill& skill) {
  return std::ranges::find(outcome.needs->novel, skill) != outcome.needs->novel.end();
}

/// The skills that nearly all the failing proofs need and their controls do not, and that fail more often
/// than not wherever they are so tested.
std::set<Skill> suspects_of(const Symptom& symptom) {
  std::map<Skill, std::size_t> counts;
  for (const std::size_t index : symptom.broken.failed) {
    for (const Skill& skill : outcome_at(symptom, index).needs->novel) ++counts[skill];
  }
  std::set<Skill> suspects;
  for (const auto& [skill, count] : counts) {
    if (4 * count < 3 * symptom.broken.failed.size()) continue;
    std::ptrdiff_t balance = 0;
    for (std::size_t index = 0; index < symptom.weighing.signs.size(); ++index) {
      if (!has_novel(outcome_at(symptom, index), skill)) continue;
      balance += symptom.weighing.signs[index] == ProofSign::fails ? 1 : 0;
      balance -= symptom.weighing.signs[index] == ProofSign::passes ? 1 : 0;
    }
    if (balance > 0) suspects.insert(skill);
  }
  return suspects;
}

template <class Set>
bool overlap(const Set& one, const Set& other) {
  return std::ranges::any_of(one, [&](const auto& member) { return other.contains(member); });
}

Parts parts_of(const Symptom& symptom) {
  Parts parts;
  for (const std::size_t index : symptom.broken.failed)
    parts.merge(Parts(outcome_at(symptom, index).claim->shown_by));
  return parts;
}

/// Its proofs tell by which parts of the answer are wrong, and not by a control.
bool is_told_by_parts(const Symptom& symptom) {
  return std::ranges::all_of(symptom.broken.failed,
                             [&](std::size_t index) { return outcome_at(symptom, index).controls.empty(); });
}

/// Several rules fail for want of one thing that none of them asks for. Charges that thing's rule instead.
void charge_common_cause(Weighing& weighing) {
  std::map<Skill, std::vector<std::string>> rules;
  for (const BrokenRule& broken : weighing.broken) {
    for (const Skill& skill : suspects_of({weighing, broken})) rules[skill].push_back(broken.rule);
  }
  for (const auto& [skill, failing] : rules) {
    if (failing.size() < least_rules_of_a_common_cause || failing.size() < weighing.broken.size() ||
        std::ranges::any_of(rules, [&, &own = skill](const auto& other) {
          return other.second.size() == weighing.broken.size() && other.first.rule != own.rule;
        }))
      continue;
    BrokenRule common{.rule = skill.rule, .is_shared = true};
    for (const BrokenRule& broken : weighing.broken)
      common.failed.insert(common.failed.end(), broken.failed.begin(), broken.failed.end());
    weighing.broken.insert(weighing.broken.begin(), std::move(common));
    return;
  }
}

}  // namespace

bool accounts_for(const Symptom& first, const Symptom& second) {
  if (first.broken.rule == second.broken.rule) return true;
  if (is_told_by_parts(second) || !overlap(parts_of(first), parts_of(second))) return false;
  if (is_told_by_parts(first)) {
    // A part that is missing spoils no other, but a game that goes wrong at its plainest spoils all.
    const Claim& claim = *outcome_at(first, first.broken.failed.front()).claim;
    return claim.demand == Demand::right_values && claim.given.empty();
  }
  const auto [steady, mixed] = steadiness_of(second);
  if (steady < (first.broken.is_shared ? 2U : 1U) || steady < mixed) return true;
  const auto is_inverted = [&](std::size_t index) {
    return first.weighing.outcomes[index].is_inverted() && first.weighing.signs[index] == ProofSign::spoiled;
  };
  return overlap(confinement_of(first), confinement_of(second)) ||
         overlap(suspects_of(first), suspects_of(second)) ||
         std::ranges::all_of(second.broken.failed, is_inverted);
}

Weighing by_cause(Weighing weighing) {
  const Weighing apart = weighing;
  charge_common_cause(weighing);
  std::vector<BrokenRule> causes;
  for (const BrokenRule& broken : weighing.broken) {
    const auto accounts = [&](const BrokenRule& cause) {
      return accounts_for({apart, cause}, {apart, broken});
    };
    if (std::ranges::any_of(causes, accounts)) continue;
    // The first to be found may be the slighter.
    std::erase_if(causes, [&](const BrokenRule& cause) {
      return !cause.is_shared && accounts_for({apart, broken}, {apart, cause});
    });
    causes.push_back(broken);
  }
  weighing.broken = std::move(causes);
  for (const BrokenRule& broken : apart.broken) {
    if (weighing.find(broken.rule) == nullptr && holds(apart, broken.rule))
      weighing.holding.insert(broken.rule);
  }
  for (const BrokenRule& cause : weighing.broken) weighing.holding.erase(cause.rule);
  return weighing;
}

}  // namespace gabarito::pipeline
