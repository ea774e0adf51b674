#include "harness/pipeline/charge_rules.hpp"

#include <algorithm>

#include "harness/exercise/rule_tests.hpp"

namespace gabarito::pipeline {
namespace {

/// The table tells of the others.
constexpr std::size_t most_derived_faults = 3;

class RuleCharger {
 public:
  RuleCharger(Subject& subject, Examination& examination)
      : subject_(subject), tests_(*subject.exercise().tests), examination_(examination) {}

  void conclude(const std::vector<const Trial*>& failures) {
    std::vector<Fault>& faults = examination_.faults;
    const bool is_named = !faults.empty() && examination_.explanation;
    std::vector<std::pair<const Trial*, std::set<std::string>>> open;
    open.reserve(failures.size());
    for (const Trial* trial : failures) open.emplace_back(trial, tests_.rules_of(*trial->test));
    // A condition is blamed without a failing test only if no failure does without it.
    for (const auto& [trial, rules] : open) {
      if (std::ranges::any_of(rules, [&](const std::string& rule) { return failing_share(rule) > 0; }))
        continue;
      is_beyond_conditions_ =
          is_beyond_conditions_ ||
          std::ranges::none_of(rules, [&](const std::string& rule) { return tests_.has_condition(rule); });
    }
    for (Fault& fault : faults) charge(fault);
    while (!is_named && !examination_.evidence.never_changes) {
      std::erase_if(open, [&](const auto& entry) {
        return is_told(entry.second) || !adds_something(entry.second, *entry.first);
      });
      if (open.empty()) break;
      const auto next = std::ranges::min_element(open, {}, [](const auto& entry) {
        return std::pair(entry.first->verdict, entry.first->test->input->size());
      });
      const Trial& trial = *next->first;
      const std::string rule = rule_for(next->second, trial);
      open.erase(next);
      told_.insert(rule);
      // The smaller case stays one of the rule, and of none that has its own.
      const auto may_try = [&](const Case& test) {
        std::set<std::string> rules = tests_.rules_of(test);
        return (rules.erase(rule) > 0 || !keeps_its_kind(rule)) && !is_told(rules);
      };
      if (std::optional<Fault> fault = pursue(subject_, trial, {.may_try = may_try})) {
        fault->rule = rule;
        faults.push_back(std::move(*fault));
        examination_.explanation.reset();
      }
    }
  }

 private:
  const Catalogue& catalogue() const { return subject_.catalogue(); }

  bool keeps_its_kind(const std::string& rule) const {
    return !rule.empty() && rule != catalogue().every_case_rule && rule != catalogue().largest_rule;
  }

  double failing_share(const std::string& rule) const {
    const auto found = examination_.evidence.counts.find(rule);
    if (found == examination_.evidence.counts.end() || found->second.tests == 0) return 0;
    return static_cast<double>(found->second.failed) / static_cast<double>(found->second.tests);
  }

  bool is_told(const std::set<std::string>& rules) const {
    return std::ranges::any_of(rules, [&](const std::string& rule) { return told_.contains(rule); });
  }

  /// A further fault is worth a report if it has a rule of its own. One of the teacher's always is.
  bool adds_something(const std::set<std::string>& rules, const Trial& trial) const {
    const std::string rule = rule_for(rules, trial);
    if (examination_.faults.empty()) return !told_.contains(rule);
    if (told_.contains(rule) || rule.empty() || rule == catalogue().every_case_rule) return false;
    return tests_.has_condition(rule) || failing_share(rule) == 0 ||
           examination_.faults.size() < most_derived_faults;
  }

  /// Of the input's rules, the first whose tests fail at least half as often as any other's. Failing that,
  /// the one that the failure points to by itself.
  std::string rule_for(const std::set<std::string>& rules, const Trial& trial) const {
    double most = 0;
    for (const std::string& rule : rules) most = std::max(most, failing_share(rule));
    for (const RuleInfo& rule : catalogue().rules) {
      if (most > 0 && rules.contains(rule.id) && 2 * failing_share(rule.id) >= most) return rule.id;
    }
    const bool is_slow = trial.verdict == Verdict::time_limit || trial.verdict == Verdict::memory_limit;
    if (is_slow && (rules.contains(catalogue().largest_rule) || subject_.has_slowed_down()) &&
        !catalogue().largest_rule.empty())
      return catalogue().largest_rule;
    for (const RuleInfo& rule : catalogue().rules) {
      if (!is_beyond_conditions_ && rules.contains(rule.id) && tests_.has_condition(rule.id)) return rule.id;
    }
    return catalogue().every_case_rule;
  }

  void charge(Fault& fault) {
    fault.rule = rule_for(tests_.rules_of(*fault.trial.test), fault.trial);
    told_.insert(fault.rule);
  }

  Subject& subject_;
  const RuleTests& tests_;
  Examination& examination_;
  std::set<std::string> told_;
  bool is_beyond_conditions_ = false;
};

}  // namespace

void charge_rules(Subject& subject, const TestLog& tests, const CaseLog& log, Examination& examination) {
  score::Counts& counts = examination.evidence.counts = tests.counts;
  std::vector<const Trial*> failures;
  const auto add_failures = [&](const std::vector<Trial>& trials) {
    for (const Trial& trial : trials) {
      if (!trial.has_right_values()) failures.push_back(&trial);
    }
  };
  add_failures(log.trials);
  if (const std::string& rule = subject.catalogue().every_case_rule; !rule.empty())
    counts[rule] = {case_count(subject), static_cast<double>(log.cases_run - failures.size()),
                    failures.size()};
  add_failures(tests.trials);
  RuleCharger(subject, examination).conclude(failures);
}

}  // namespace gabarito::pipeline
