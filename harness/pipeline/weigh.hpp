// Decides from the outcomes of proofs which rules are broken and which hold. It runs nothing.
#pragma once

#include <map>

#include "harness/exercise/proof.hpp"

namespace gabarito::pipeline {

/// What a program made of one case.
struct Observation {
  /// What was due: the right answer, or the one that the mistakes named so far foretell. Empty for none.
  Answer due;
  /// Empty if the program gave none.
  Answer answer;
  /// The parts that are not as was due. Where only one of the two answers is empty, those of the other.
  Parts wrong{};
  /// Controls are run only once some proof has failed.
  bool was_run = true;
};

struct ProofOutcome {
  const Claim* claim;
  const std::vector<Skill>* skills;
  Observation test;
  std::vector<Observation> controls{};
  /// It has nothing to show, or the named mistakes leave it nothing, so passing it earns nothing.
  bool is_vacuous = false;
};

enum class ProofSign : std::uint8_t {
  passes,
  fails,
  /// A control fails, so it shows nothing.
  spoiled,
  /// It fails in parts that put the blame elsewhere.
  points_elsewhere,
};

/// What one proof shows by itself. The `absent` parts are known to be left out of the output.
ProofSign sign_of(const ProofOutcome& outcome, const Parts& absent = {});

struct BrokenRule {
  std::string rule;
  /// Indices of the outcomes that are charged to it.
  std::vector<std::size_t> failed{};
  /// How many proofs were fit to show it, these among them.
  std::size_t tried = 0;
  /// The failures are those of several rules' proofs, which all need something that this rule asks for.
  bool is_shared = false;
};

struct Weighing {
  /// In the order of their proofs, so that a rule comes before those that lean on it.
  std::vector<BrokenRule> broken{};
  /// A rule that is in neither could not be seen.
  std::set<std::string> holding{};
  /// The parts that the program leaves out of its output, or prints wrongly.
  Parts absent{};

  const BrokenRule* find(const std::string& rule) const;
};

Weighing weigh_proofs(std::vector<ProofOutcome> outcomes);

}  // namespace gabarito::pipeline
