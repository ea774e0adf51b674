#include <algorithm>

#include "harness/authored/verify/parts.hpp"
#include "harness/exercise/invariant.hpp"
#include "harness/judge/run/shrink.hpp"

namespace gabarito::authored {
namespace verifying {
namespace {

Finding held_to(const Invariant& invariant, const Exercise& exercise, const std::vector<CasePtr>& cases) {
  Finding finding{"invariants", Weight::passed, counted("verify.holds", cases.size())};
  finding.sentence.arguments["invariant_keys"] = exercise.catalogue.key("always." + invariant.name);
  const auto broken =
      std::ranges::find_if(cases, [&](const CasePtr& test) { return !invariant.holds(*test->input); });
  if (broken == cases.end()) return finding;
  const CasePtr smallest = judge::shrink(exercise, *broken, [&](const CasePtr& test) {
    return invariant.holds(*test->input) ? judge::Try::passes : judge::Try::still_fails;
  });
  finding.weight = Weight::fault;
  finding.sentence.key = "verify.broken";
  finding.detail.example = Example{smallest->input->spell(0)};
  return finding;
}

Finding coverage_of(const Exercise& exercise, const std::vector<CasePtr>& cases) {
  std::map<std::string, std::size_t> by_rule;
  std::set<std::string> families;
  std::set<std::string> answers;
  for (const CasePtr& test : cases) {
    std::set<std::string> rules{test->input->rule};
    for (const Skill& skill : exercise.proofs ? exercise.proofs->skills(*test->input) : std::vector<Skill>())
      rules.insert(skill.rule);
    for (const std::string& rule : rules) ++by_rule[rule];
    families.insert(test->input->rule + test->input->family);
    answers.insert(test->expected.text);
  }
  Finding finding{"coverage", Weight::passed, counted("verify.covered", cases.size())};
  finding.sentence.arguments.insert(
      {{"families", std::to_string(families.size())}, {"answers", std::to_string(answers.size())}});
  const Catalogue& catalogue = exercise.catalogue;
  for (const RuleInfo& rule : catalogue.rules) {
    if (!by_rule.contains(rule.id)) continue;
    finding.detail.account.push_back(counted("verify.covered-rule", by_rule.at(rule.id)));
    finding.detail.account.back().arguments.insert(
        {{"rule", rule.id}, {"title_keys", catalogue.key("title." + rule.id)}});
  }
  return finding;
}

}  // namespace
}  // namespace verifying

Findings verify_built_in(const Exercise& exercise, const Settings& settings) {
  const Readings readings = exercise.catalogue.default_readings();
  // A check leaves the advisory rules out, but the invariants hold there too.
  std::vector<std::string> turns(default_cases / 50);
  for (const RuleInfo& rule : exercise.catalogue.rules) {
    if (rule.advisory) turns.push_back(rule.id);
  }
  std::map<std::string, std::size_t> made;
  std::vector<CasePtr> cases;
  for (std::size_t index = 0; index < settings.cases.value_or(default_cases); ++index) {
    const std::string& rule = turns[index % turns.size()];
    if (CasePtr test = exercise.generate(settings.seed, made[rule]++, readings, rule))
      cases.push_back(std::move(test));
  }
  Findings findings;
  if (const auto* oracle = dynamic_cast<const TestableOracle*>(exercise.oracle.get())) {
    for (const Invariant& invariant : oracle->game_invariants())
      findings.push_back(verifying::held_to(invariant, exercise, cases));
  }
  findings.push_back(verifying::coverage_of(exercise, cases));
  return findings;
}

}  // namespace gabarito::authored
