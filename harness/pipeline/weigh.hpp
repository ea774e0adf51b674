// Decides from the outcomes of proofs which rules are broken and which hold. It runs nothing.
#pragma once

#include "harness/pipeline/outcome.hpp"

namespace gabarito::pipeline {

/// Indices of outcomes.
using Indices = std::vector<std::size_t>;

struct BrokenRule {
  std::string rule;
  /// The outcomes that are charged to it.
  Indices failed{};
  /// How many proofs were fit to show it, these among them.
  std::size_t tried = 0;
  /// The failures are those of several rules' proofs, which all need something that this rule asks for.
  bool is_shared = false;
  /// The failures are the plainest cases, and the answers to them break an invariant of this rule.
  bool breaks_invariant = false;
};

struct Weighing {
  /// In the order of their proofs, so that a rule comes before those that lean on it.
  std::vector<BrokenRule> broken{};
  /// A rule that is in neither could not be seen.
  std::set<std::string> holding{};
  /// The parts that the program leaves out of its output, or prints wrongly.
  Parts absent{};
  /// The outcomes as they were weighed, with misprinted parts left out, and what each shows by itself.
  std::vector<ProofOutcome> outcomes{};
  std::vector<ProofSign> signs{};

  const BrokenRule* find(const std::string& rule) const;
};

/// Every rule whose proofs fail is broken, though one fault may be behind several: see `causes.hpp`.
Weighing weigh_proofs(std::vector<ProofOutcome> outcomes);

}  // namespace gabarito::pipeline
