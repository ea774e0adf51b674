#include "harness/judge/rules/charge_rules.hpp"

#include <algorithm>

#include "harness/exercise/rule_tests.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::judge {
namespace {

using RuleIds = std::set<std::string>;

/// The table tells of the others.
constexpr std::size_t most_faults_shown = 3;

/// Which rule a failure is shown under. Where none of its rules has a failing test, that also costs the rule.
class Blame {
 public:
  Blame(const Subject& subject, const score::Counts& counts, const std::vector<const Trial*>& failures)
      : subject_(subject), tests_(*subject.exercise().tests), counts_(counts) {
    const auto accounts = [&](const std::string& rule) {
      return failing(rule) > 0 || tests_.has_condition(rule);
    };
    // A fault that also shows outside the teacher's conditions is not about one of them.
    blames_conditions_ = std::ranges::all_of(failures, [&](const Trial* trial) {
      return std::ranges::any_of(tests_.rules_of(*trial->test), accounts);
    });
  }

  double failing(const std::string& rule) const {
    const auto found = counts_.find(rule);
    if (found == counts_.end() || found->second.tests == 0) return 0;
    return static_cast<double>(found->second.failed) / static_cast<double>(found->second.tests);
  }

  /// A shrunk input has several edges by chance, so an earlier rule goes first unless it fails far less
  /// often.
  std::string of(const Trial& trial) const {
    const Catalogue& catalogue = subject_.catalogue();
    RuleIds rules = tests_.rules_of(*trial.test);
    // A function that is right in this case is not to blame for it.
    if (const Printed printed{trial.test, trial.run.out};
        subject_.exercise().calls && trial.lines_dropped == 0)
      std::erase_if(
          rules, [&](const std::string& rule) { return tests_.share_earned(rule, printed, printed) == 1.0; });
    double most = 0;
    for (const std::string& rule : rules) most = std::max(most, failing(rule));
    const bool is_slow = trial.verdict == Verdict::time_limit || trial.verdict == Verdict::memory_limit;
    const std::string& largest = catalogue.largest_rule;
    if (most == 0 && is_slow && (rules.contains(largest) || failing(largest) > 0)) return largest;
    for (const RuleInfo& rule : catalogue.rules) {
      if (rules.contains(rule.id) &&
          (most > 0 ? 2 * failing(rule.id) >= most : blames_conditions_ && tests_.has_condition(rule.id)))
        return rule.id;
    }
    return catalogue.every_case_rule;
  }

 private:
  const Subject& subject_;
  const RuleTests& tests_;
  const score::Counts& counts_;
  bool blames_conditions_ = false;
};

}  // namespace

void charge_rules(Subject& subject, const TestLog& tests, const CaseLog& log, Examination& examination) {
  const process::Stage stage("naming");
  const RuleTests& kinds = *subject.exercise().tests;
  const std::string& every_case = subject.catalogue().every_case_rule;
  score::Counts& counts = examination.evidence.counts = tests.counts;
  std::vector<const Trial*> failures;
  for (const std::vector<Trial>* trials : {&log.trials, &tests.trials}) {
    for (const Trial& trial : *trials) {
      if (!trial.has_right_values()) failures.push_back(&trial);
    }
    if (trials == &log.trials && !every_case.empty())
      counts[every_case] = {case_count(subject), static_cast<double>(log.cases_run - failures.size()),
                            failures.size()};
  }
  std::ranges::stable_sort(
      failures, {}, [](const Trial* one) { return std::pair(one->verdict, one->test->input->size()); });

  const Blame blame(subject, counts, failures);
  std::vector<Fault>& faults = examination.faults;
  RuleIds told;
  RuleIds tried;
  for (Fault& fault : faults) told.insert(fault.rule = blame.of(fault.trial));
  if (!faults.empty() && (examination.explanation || examination.evidence.never_changes)) return;
  const auto is_news = [&](const Case& test) {
    return std::ranges::none_of(kinds.rules_of(test),
                                [&](const std::string& rule) { return told.contains(rule); });
  };
  for (const Trial* trial : failures) {
    const std::string rule = is_news(*trial->test) ? blame.of(*trial) : every_case;
    const bool is_in_table = blame.failing(rule) > 0;
    const bool is_enough = is_in_table && !kinds.has_condition(rule) && faults.size() >= most_faults_shown;
    if (!faults.empty() && (rule == every_case || is_enough || !tried.insert(rule).second)) continue;
    // Without a failing test, shrinking is the experiment: the rule is blamed if the smallest case is still
    // its own.
    Pursuit pursuit{.may_try = [&](const Case& test) {
      return is_news(test) && (!is_in_table || rule == every_case || kinds.rules_of(test).contains(rule));
    }};
    // It would take long to shrink, and still be too large to read.
    if (!rule.empty() && rule == subject.catalogue().largest_rule) pursuit.costly_runs = 0;
    std::optional<Fault> fault = pursue(subject, *trial, pursuit);
    if (fault) fault->rule = is_in_table ? rule : blame.of(fault->trial);
    if (!fault || (fault->rule == every_case && !faults.empty())) continue;
    told.insert(fault->rule);
    faults.push_back(std::move(*fault));
    examination.explanation.reset();
  }
}

}  // namespace gabarito::judge
