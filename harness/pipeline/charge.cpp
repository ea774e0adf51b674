#include "harness/pipeline/charge.hpp"

#include <algorithm>

#include "harness/pipeline/diagnose.hpp"

namespace gabarito::pipeline {
namespace {

/// A proof is small already.
constexpr int costly_runs_to_shrink_proof = 4;

class Charges {
 public:
  Charges(Subject& subject, const CaseStream& stream, const ProofLog& proofs, Diagnosis diagnosis)
      : subject_(subject), stream_(stream), proofs_(proofs), diagnosis_(std::move(diagnosis)) {}

  const Diagnosis& diagnosis() const { return diagnosis_; }
  std::vector<Fault> take_faults() { return std::move(faults_); }

  /// False if a case turns up that refutes a name.
  bool gather(bool never_changes) {
    std::vector<BrokenRule>& broken = diagnosis_.weighing.broken;
    if (never_changes && !broken.empty()) broken.resize(1);
    for (const BrokenRule& rule : broken) add_broken_rule(rule);
    const bool names_stand = (never_changes && !faults_.empty()) || add_mixed_failure();
    faults_.insert(faults_.end(), diagnosis_.faults.begin(), diagnosis_.faults.end());
    return names_stand;
  }

 private:
  bool is_explained(const Trial& trial) const {
    return diagnosis_.named.empty()
               ? trial.has_right_values()
               : reproduces(subject_.exercise(), trial, stream_.readings, diagnosis_.named);
  }

  /// A failure that the named mistakes do not foretell.
  TrialTest is_news() const {
    return [this](const Trial& trial) { return !trial.has_right_values() && !is_explained(trial); };
  }

  bool needs_rule(const Case& test, const std::string& rule) const {
    const std::vector<Skill> skills = subject_.exercise().proofs->skills(*test.input);
    return std::ranges::find(skills, rule, &Skill::rule) != skills.end();
  }

  void add_broken_rule(const BrokenRule& broken) {
    std::vector<const Trial*> failing;
    for (const std::size_t index : broken.failed) {
      const ProofRun& run = proofs_.runs[index];
      failing.push_back(run.test);
      if (run.claim->demand == Demand::steadiness)
        failing.insert(failing.end(), run.controls.begin(), run.controls.end());
    }
    const Trial& trial = **std::ranges::min_element(failing, {}, [](const Trial* one) {
      return std::tuple(one->has_right_values(), one->verdict, one->test->input->size());
    });
    Pursuit pursuit{.shows = is_news(), .costly_runs = costly_runs_to_shrink_proof};
    // Beside another unknown fault, shrinking would slip to that one.
    if (diagnosis_.weighing.broken.size() > 1) pursuit.costly_runs = 0;
    if (needs_rule(*trial.test, broken.rule))
      pursuit.may_try = [&](const Case& test) { return needs_rule(test, broken.rule); };
    // The program gets right what a named mistake should spoil, which is no case to show.
    if (trial.has_right_values()) return;
    std::optional<Fault> fault = pursue(subject_, trial, pursuit);
    if (!fault) {
      diagnosis_.weighing.holding.insert(broken.rule);
      return;
    }
    fault->rule = broken.rule;
    fault->grounds = {
        broken.is_shared ? "grounds.shared" : "grounds.proofs",
        {{"failed", std::to_string(broken.failed.size())}, {"count", std::to_string(broken.tried)}}};
    const bool shows_nothing = diagnosis_.weighing.holding.empty() && diagnosis_.weighing.broken.size() == 1;
    if (shows_nothing) fault->grounds = {"grounds.nothing-helps"};
    if (broken.breaks_invariant) fault->grounds = {"grounds.invariant"};
    const ProofRun& first = proofs_.runs[broken.failed.front()];
    if (first.is_cut_short && first.claim->demand == Demand::presence) fault->grounds = {"grounds.cut-short"};
    faults_.push_back(std::move(*fault));
  }

  /// Whether the case is free of all that the unknown faults were seen to need.
  bool is_apart(const Case& test) const {
    return std::ranges::all_of(diagnosis_.weighing.broken, [&](const BrokenRule& broken) {
      const auto is_delimited = [&](std::size_t index) {
        return needs_rule(*proofs_.runs[index].test->test, broken.rule);
      };
      // A named mistake may lead the game to where the unknown fault shows.
      return diagnosis_.named.empty() && !broken.is_shared && !needs_rule(test, broken.rule) &&
             std::ranges::all_of(broken.failed, is_delimited);
    });
  }

  /// Pursues what neither names nor proofs account for: the gravest failure, if it is graver than theirs or
  /// is free of what they need.
  bool add_mixed_failure() {
    Verdict gravest = Verdict::accepted;
    for (const Fault& fault : faults_) gravest = std::min(gravest, verdict_on_rules(fault.trial));
    const Trial* chosen = nullptr;
    for (const Trial& trial : diagnosis_.unexplained) {
      if (trial.has_right_values() ||
          (chosen != nullptr && verdict_on_rules(trial) >= verdict_on_rules(*chosen)))
        continue;
      const bool is_proof = proofs_.trials.contains(trial.test->input->spell(0));
      if (verdict_on_rules(trial) < gravest || (!is_proof && is_apart(*trial.test))) chosen = &trial;
    }
    if (chosen == nullptr) return diagnosis_.unexplained.empty() || !faults_.empty();

    Pursuit pursuit{.shows = is_news()};
    const bool stands_apart = faults_.empty() || (!proofs_.trials.contains(chosen->test->input->spell(0)) &&
                                                  is_apart(*chosen->test));
    if (stands_apart) pursuit.may_try = [&](const Case& test) { return is_apart(test); };
    std::optional<Fault> fault = pursue(subject_, *chosen, pursuit);
    if (!fault) return true;
    if (faults_.empty() && 2 * diagnosis_.weighing.holding.size() < proofs_.rules.size()) {
      // A program that does next to nothing passes any case from which the points are taken out.
      fault->rule = subject_.catalogue().rules.front().id;
      fault->grounds = {"grounds.nothing-helps"};
    } else if (stands_apart) {
      charge_by_experiment(subject_, *fault, [&](const Trial& trial) { return is_explained(trial); });
    } else {
      fault->rule = faults_.front().rule;
    }
    const bool refutes = faults_.empty() && std::ranges::any_of(diagnosis_.faults, [&](const Fault& named) {
                           return is_akin(*fault, named);
                         });
    faults_.push_back(std::move(*fault));
    return !refutes;
  }

  /// Whether a fault that no proof shows may be the rest of one that was named. A fault of its own would have
  /// failed a proof, unless it takes a longer case than any.
  bool is_akin(const Fault& unnamed, const Fault& named) const {
    const Case& test = *unnamed.trial.test;
    const auto is_as_long = [&](const ProofRun& run) {
      return run.test->test->input->size() >= test.input->size();
    };
    return named.rule == unnamed.rule || std::ranges::any_of(proofs_.runs, is_as_long) ||
           needs_rule(test, named.rule) ||
           foretold(subject_.exercise(), test, stream_.readings, {*named.mistake}) != test.expected.answer;
  }

  /// A crash after the answer is a matter apart.
  static Verdict verdict_on_rules(const Trial& trial) {
    return trial.crashed_late ? Verdict::wrong_answer : trial.verdict;
  }

  Subject& subject_;
  const CaseStream& stream_;
  const ProofLog& proofs_;
  Diagnosis diagnosis_;
  std::vector<Fault> faults_;
};

}  // namespace

void charge_faults(Subject& subject, const CaseStream& stream, const ProofLog& proofs, const CaseLog& log,
                   Examination& examination) {
  score::Evidence& evidence = examination.evidence;
  for (const bool may_name : {!evidence.never_changes, false}) {
    Charges charges(subject, stream, proofs, diagnose(subject, stream, proofs, log, may_name));
    if (!charges.gather(evidence.never_changes) && may_name) continue;
    examination.faults = charges.take_faults();
    const bool is_explained =
        std::ranges::all_of(examination.faults, [](const Fault& fault) { return fault.mistake.has_value(); });
    if (is_explained) examination.explanation = charges.diagnosis().named;
    for (const std::string& rule : proofs.rules) {
      const bool holds = (is_explained || charges.diagnosis().weighing.holding.contains(rule)) &&
                         std::ranges::count(examination.faults, rule, &Fault::rule) == 0;
      evidence.counts[rule] = {1, holds ? 1.0 : 0.0};
    }
    return;
  }
}

void choose_first_fault(const Subject& subject, Examination& examination) {
  if (examination.faults.size() < 2) return;
  std::map<std::string, int> points = points_by_rule(subject.catalogue(), subject.settings());
  points[""] = subject.settings().scoring.memory_error;
  // The faults without a name come first, in the order in which their rules lean on each other.
  const auto first = std::ranges::none_of(examination.evidence.counts,
                                          [](const auto& entry) { return entry.second.passed == 0; })
                         ? std::ranges::max_element(examination.faults, {},
                                                    [&](const Fault& fault) { return points[fault.rule]; })
                         : examination.faults.begin();
  first->comes_first = true;
}

}  // namespace gabarito::pipeline
