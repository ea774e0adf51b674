#pragma once

#include <set>
#include <string>

#include "harness/exercise/result.hpp"
#include "harness/exercise/settings.hpp"

namespace gabarito::pipeline {

/// What is known of the rules, besides the failures themselves.
struct RuleEvidence {
  /// Those at which some case or inspection was aimed.
  std::set<std::string> tried{};
  /// Those that other faults kept from being shown. They earn no points.
  std::set<std::string> hidden{};
  bool never_changes = false;
  /// It fails cases, and the exercise has no rule to charge that to.
  bool fails_without_rule = false;
};

/// Sorts the result's failures, gravest first, and sets its verdict, rules, deductions and score.
void score(Result& result, const RuleEvidence& evidence, const Catalogue& catalogue,
           const Settings& settings);

}  // namespace gabarito::pipeline
