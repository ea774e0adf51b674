#pragma once

#include <set>
#include <string>

#include "harness/exercise/result.hpp"
#include "harness/exercise/settings.hpp"

namespace gabarito::pipeline {

/// How a program did on a fixed sample of cases.
struct PassCount {
  std::size_t cases = 0;
  std::size_t passed = 0;
  /// How many a program passes that always prints the commonest answer.
  std::size_t commonest = 0;
  /// The rule whose points they decide; empty for the whole score.
  std::string rule{};
};

/// What is known of the rules, besides the failures themselves.
struct RuleEvidence {
  /// Those for which proofs, cases or an inspection were due.
  std::set<std::string> tried{};
  /// Those that other faults kept from being shown. They earn no points.
  std::set<std::string> hidden{};
  bool never_changes = false;
  /// A crash follows a right answer, or a sanitizer finds an error in a run that gives one.
  bool has_memory_error = false;
  /// For a wrong program, where the exercise has no proofs.
  std::optional<PassCount> pass_count{};
};

/// Sorts the result's failures, gravest first, and sets its verdict, rules, deductions and score.
void score(Result& result, const RuleEvidence& evidence, const Catalogue& catalogue,
           const Settings& settings);

}  // namespace gabarito::pipeline
