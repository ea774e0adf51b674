#include "harness/judge/rules/large.hpp"

#include <algorithm>

#include "harness/exercise/rule_tests.hpp"
#include "harness/judge/run/each.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::judge {
namespace {

/// Whether a failing case that no test shows could cost a rule besides the one for every case. It is charged
/// to a teacher's condition that it meets, or if it is slow to the rule on the largest inputs.
bool has_more_to_lose(const Exercise& exercise, const score::Counts& counts) {
  return std::ranges::any_of(exercise.catalogue.rules, [&](const RuleInfo& rule) {
    if (rule.id == exercise.catalogue.every_case_rule) return rule.partial;
    const auto count = counts.find(rule.id);
    return (rule.id == exercise.catalogue.largest_rule || exercise.tests->has_condition(rule.id)) &&
           count != counts.end() && count->second.passed > 0 && count->second.failed == 0;
  });
}

}  // namespace

void run_large_cases(Subject& subject, const CaseStream& stream, const TestLog& tests, CaseLog& log) {
  if (log.put_off.empty() || std::ranges::any_of(log.trials, &Trial::is_costly)) return;
  const auto add = [&](Trial trial) {
    log.count(trial);
    if (trial.test) log.trials.push_back(std::move(trial));
  };
  const bool is_open = has_more_to_lose(stream.exercise, tests.counts);
  if (!is_open && !std::ranges::all_of(log.trials, &Trial::has_right_values)) return;
  const auto settles = [&](const Trial& trial) {
    return trial.is_costly() || (!is_open && !trial.has_right_values());
  };
  // The test of the largest inputs is such a case too, and has run already.
  if (tests.failed_largest && settles(*tests.failed_largest)) return add(*tests.failed_largest);

  const std::vector<std::size_t> indices(log.put_off.begin(), log.put_off.end());
  process::Stage stage("large", indices.size());
  std::vector<std::optional<Trial>> trials(indices.size());
  trials.resize(run_each(
      subject, indices.size(), {}, [&](std::size_t turn) { return stream.at(indices[turn]); },
      [&](std::size_t turn, Trial trial) {
        stage.advance();
        trial.lighten();
        // So that memory does not grow with the number of cases.
        if (indices[turn] >= default_cases && trial.verdict == Verdict::accepted) trial.test.reset();
        return !settles(trials[turn].emplace(std::move(trial)));
      }));
  for (std::optional<Trial>& trial : trials) {
    if (trial) add(std::move(*trial));
  }
}

}  // namespace gabarito::judge
