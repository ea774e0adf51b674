#include "harness/exercise/rule_tests.hpp"

namespace gabarito::inline exercise {

std::map<std::string, std::size_t> tests_by_rule(const Exercise& exercise, const Settings& settings) {
  std::map<std::string, std::size_t> tests;
  std::set<std::pair<std::string, std::string>> claims;
  if (exercise.proofs) {
    for (const Proof& proof : *exercise.proofs->of_seed(properties::public_proofs, settings.readings)) {
      if (claims.emplace(proof.claim.rule, proof.claim.name).second) ++tests[proof.claim.rule];
    }
  }
  const Catalogue& catalogue = exercise.catalogue;
  for (const RuleInfo& rule : catalogue.rules) {
    if (rule.id == exercise.source_rule()) tests[rule.id] = 1;
    if (rule.id == catalogue.every_case_rule) tests[rule.id] = settings.cases.value_or(default_cases);
    if (!is_judged(rule, catalogue, settings)) tests.erase(rule.id);
    if (rule.tests > 0) tests[rule.id] = rule.tests;
  }
  return tests;
}

}  // namespace gabarito::inline exercise
