#include "harness/judge/run/faults.hpp"

#include <algorithm>

#include "harness/judge/run/shrink.hpp"

namespace gabarito::judge {
namespace {

constexpr int most_costly_experiments = 6;

/// A program that is slow, and does not hang, takes nearly as long on the cases that it just passes.
bool nears_limit(const Subject& subject, const Trial& trial) {
  constexpr double long_run = 0.04;
  return trial.test->expected.effort && static_cast<double>(trial.run.cpu_us) / 1e6 >
                                            long_run + subject.project().language.startup_seconds / 2;
}

}  // namespace

bool is_only_slow(const Subject& subject, const Trial& trial) {
  return trial.is_costly() && trial.test->input->size() > least_large_input && subject.has_slowed_down();
}

std::size_t shrinking_budget(const Subject& subject, bool sanitized) {
  if (subject.is_rebuilt()) return 24;
  return subject.starts_slowly(sanitized) ? 120 : 1500;
}

std::optional<Fault> pursue(Subject& subject, const Trial& trial, const Pursuit& pursuit) {
  const auto is_like = [&](const Trial& other) {
    return other.verdict == trial.verdict && (!pursuit.shows || pursuit.shows(other));
  };
  std::size_t runs_left = shrinking_budget(subject, pursuit.sanitized);
  int costly_runs_left = pursuit.costly_runs;
  const CasePtr small = shrink(subject.exercise(), trial.test, [&](const CasePtr& simpler) {
    // A smaller case is worth less than the verdict.
    const execute::Budget* budget = subject.context().budget;
    if (costly_runs_left <= 0 || (budget != nullptr && budget->share_spent() > 0.5)) return Try::give_up;
    if (is_only_slow(subject, trial)) return Try::give_up;
    if (pursuit.may_try && !pursuit.may_try(*simpler)) return Try::passes;
    if (runs_left-- == 0) return Try::give_up;
    const Trial attempt = subject.run(simpler, {.sanitized = pursuit.sanitized, .hurried = true});
    if (attempt.is_costly() || (trial.is_costly() && nears_limit(subject, attempt)))
      costly_runs_left -= subject.is_hard_to_hurry() ? 3 : 1;
    return is_like(attempt) ? Try::still_fails : Try::passes;
  });

  const RunOptions fresh{.sanitized = pursuit.sanitized, .cold = true};
  Fault fault{.trial = subject.run(small, fresh), .rule = "", .sanitized = pursuit.sanitized};
  // A program may reach one limit in a hurried run and another in a full one.
  const auto repeats = [&] { return is_like(fault.trial) || (!trial.finished() && !fault.trial.finished()); };
  if (!repeats() && small != trial.test) fault.trial = subject.run(trial.test, fresh);
  if (repeats()) return fault;
  if (subject.takes_shortcuts()) throw WarmRunDiffers();
  if (fault.trial.has_right_values() && trial.is_costly()) return std::nullopt;
  // It did fail in a fresh process once, so it depends on chance or on the clock.
  fault.trial = trial;
  fault.unsteady = true;
  return fault;
}

void charge_by_experiment(Subject& subject, Fault& fault, const TrialTest& passes) {
  const Exercise& exercise = subject.exercise();
  const Trial& trial = fault.trial;
  if (trial.verdict == Verdict::wrong_format) {
    fault.rule = exercise.catalogue.output_rule;
    return;
  }
  if (!exercise.proofs) return;
  for (const RuleInfo& rule : exercise.catalogue.rules) {
    if (trial.wrong.empty() || !trial.finished() || !std::ranges::includes(rule.decides, trial.wrong))
      continue;
    fault.rule = rule.id;
    fault.grounds = {"grounds.only-part"};
    return;
  }
  int costly_runs = 0;
  for (const Experiment& experiment : exercise.proofs->experiments(*trial.test->input)) {
    const CasePtr changed = exercise.answered(experiment.input);
    if (!changed || costly_runs == most_costly_experiments) continue;
    const Trial attempt = subject.run(changed, {.sanitized = fault.sanitized, .hurried = true});
    costly_runs += attempt.is_costly() ? 1 : 0;
    if (!passes(attempt)) continue;
    fault.rule = experiment.rule;
    fault.grounds = experiment.change;
    return;
  }
  fault.rule = exercise.catalogue.rules.front().id;
  fault.grounds = {"grounds.nothing-helps"};
}

}  // namespace gabarito::judge
