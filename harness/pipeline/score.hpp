#pragma once

#include <set>
#include <string>

#include "harness/exercise/result.hpp"
#include "harness/exercise/settings.hpp"

namespace gabarito::pipeline {

/// What is known of the rules, besides the failures themselves.
struct Coverage {
  /// Those at which some case or inspection was aimed.
  std::set<std::string> tried{};
  /// Those that other faults kept from being shown. They earn no points.
  std::set<std::string> hidden{};
  bool never_changes = false;
};

/// Sorts the result's failures, gravest first, and sets its verdict, rules, deductions and score.
void score(Result& result, const Coverage& coverage, const Catalogue& catalogue, const Settings& settings);

}  // namespace gabarito::pipeline
