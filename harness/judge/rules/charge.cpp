#include "harness/judge/rules/charge.hpp"

#include <algorithm>
#include <functional>

#include "harness/judge/rules/diagnose.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::judge {
namespace {

/// A proof is small already.
constexpr int costly_runs_to_shrink_proof = 4;

/// A crash after the answer is a matter apart.
Verdict verdict_on_rules(const Trial& trial) {
  return trial.crashed_late ? Verdict::wrong_answer : trial.verdict;
}

struct Charges {
  Subject& subject;
  const CaseStream& stream;
  const ProofLog& proofs;
  Diagnosis diagnosis;
  /// Those without a name.
  std::vector<Fault> faults{};

  bool is_explained(const Trial& trial) const {
    return trial.has_right_values() ||
           (!diagnosis.named.empty() &&
            reproduces(subject.exercise(), trial, stream.readings, diagnosis.named));
  }

  /// Shows a rule's gravest and smallest failed test. One that only reached a limit by chance is taken back.
  void show(const std::string& rule) {
    if (std::ranges::count(diagnosis.faults, rule, &Fault::rule) > 0) return;
    std::vector<const Trial*> wrong;
    for (const ProofRun* run : diagnosis.outcomes.failed[rule]) {
      const auto culprit =
          std::ranges::find_if(run->trials, [&](const Trial* one) { return !is_explained(*one); });
      wrong.push_back(culprit == run->trials.end() ? run->trials.front() : *culprit);
    }
    std::ranges::stable_sort(
        wrong, {}, [](const Trial* one) { return std::pair(one->verdict, one->test->input->size()); });
    score::Count& count = diagnosis.outcomes.counts[rule];
    for (const Trial* trial : wrong) {
      // Beside another unknown fault, shrinking would slip to that one.
      Pursuit pursuit{.shows = [&](const Trial& one) { return !is_explained(one); },
                      .costly_runs = diagnosis.outcomes.failed.size() > 1 ? 0 : costly_runs_to_shrink_proof};
      if (needs_rule(stream.exercise, *trial->test, rule))
        pursuit.may_try = [&](const Case& test) { return needs_rule(stream.exercise, test, rule); };
      if (std::optional<Fault> fault = pursue(subject, *trial, pursuit)) {
        fault->rule = rule;
        fault->grounds = {proofs.is_cut_short && faults.empty() ? "grounds.cut-short" : "grounds.proofs",
                          {{"failed", std::to_string(count.failed)}, {"count", std::to_string(count.tests)}}};
        return faults.push_back(std::move(*fault));
      }
      --count.failed;
    }
  }

  /// Whether the case is free of all that the unknown faults were seen to need. A named mistake may lead any
  /// game to where they show.
  bool is_apart(const Case& test) const {
    return std::ranges::all_of(faults, [&](const Fault& fault) {
      const auto needs_it = [&](const ProofRun* run) {
        return needs_rule(stream.exercise, *run->trials[0]->test, fault.rule);
      };
      return diagnosis.named.empty() && !diagnosis.outcomes.shows_little() &&
             !needs_rule(stream.exercise, test, fault.rule) &&
             !proofs.trials.contains(test.input->spell(0)) &&
             std::ranges::all_of(diagnosis.outcomes.failed.at(fault.rule), needs_it);
    });
  }

  /// Pursues the gravest failure that no name or test accounts for, if it is graver than the tests' or apart
  /// from them.
  void show_the_rest() {
    Verdict gravest = Verdict::accepted;
    for (const Fault& fault : faults) gravest = std::min(gravest, verdict_on_rules(fault.trial));
    const Trial* chosen = nullptr;
    for (const Trial& trial : diagnosis.unexplained) {
      const Verdict verdict = verdict_on_rules(trial);
      if (trial.has_right_values() || (chosen != nullptr && verdict >= verdict_on_rules(*chosen))) continue;
      if (verdict < gravest || is_apart(*trial.test)) chosen = &trial;
    }
    if (chosen == nullptr) return;
    Pursuit pursuit{.shows = [&](const Trial& one) { return !is_explained(one); }};
    if (is_apart(*chosen->test)) pursuit.may_try = [&](const Case& test) { return is_apart(test); };
    std::optional<Fault> fault = pursue(subject, *chosen, pursuit);
    if (!fault) return;
    if (!pursuit.may_try) {
      fault->rule = faults.front().rule;
    } else if (diagnosis.outcomes.shows_little()) {
      // A program that does next to nothing passes any case from which the points are taken out.
      fault->rule = subject.catalogue().rules.front().id;
      fault->grounds = {"grounds.nothing-helps"};
    } else {
      charge_by_experiment(subject, *fault, std::not_fn(pursuit.shows));
    }
    faults.push_back(std::move(*fault));
  }
};

}  // namespace

void charge_faults(Subject& subject, const CaseStream& stream, const ProofLog& proofs, const CaseLog& log,
                   Examination& examination) {
  const process::Stage stage("naming");
  const bool never_changes = examination.evidence.never_changes;
  Charges charges{subject, stream, proofs, diagnose(subject, stream, proofs, log, !never_changes)};
  // One example says all there is to say of an output that never changes.
  const auto wants_more = [&] { return !never_changes || charges.faults.empty(); };
  std::map<const Claim*, std::string> plainest_first;
  for (const auto& [rule, failed] : charges.diagnosis.outcomes.failed)
    plainest_first[failed[0]->claim] = rule;
  for (const auto& [claim, rule] : plainest_first) {
    if (wants_more()) charges.show(rule);
  }
  if (wants_more()) charges.show_the_rest();
  if (charges.faults.empty()) examination.explanation = charges.diagnosis.named;
  examination.faults = std::move(charges.faults);
  std::ranges::copy(charges.diagnosis.faults, std::back_inserter(examination.faults));
  examination.evidence.counts.merge(charges.diagnosis.outcomes.counts);
}

void choose_first_fault(const Subject& subject, Examination& examination) {
  if (examination.faults.size() < 2) return;
  std::map<std::string, int> points = points_by_rule(subject.catalogue(), subject.settings());
  points[""] = subject.settings().scoring.memory_error;
  const auto cost = [&](const Fault& fault) { return points[fault.rule]; };
  // The faults without a name stand first, in the order of the tests, and the first may be behind the others.
  (examination.explanation ? *std::ranges::max_element(examination.faults, {}, cost) : examination.faults[0])
      .comes_first = true;
}

}  // namespace gabarito::judge
