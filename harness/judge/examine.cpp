#include "harness/judge/examine.hpp"

#include <algorithm>

#include "harness/judge/probe/output.hpp"
#include "harness/judge/probe/reading.hpp"
#include "harness/judge/rules/charge.hpp"
#include "harness/judge/rules/charge_rules.hpp"
#include "harness/judge/rules/diagnose.hpp"
#include "harness/judge/rules/large.hpp"
#include "harness/judge/rules/unforeseen.hpp"
#include "harness/judge/sanitize.hpp"

namespace gabarito::judge {
namespace {

bool never_changes(const CaseLog& log) {
  std::set<std::size_t> outputs;
  std::set<std::string> right_outputs;
  for (const Trial& trial : log.trials) {
    if (!trial.finished()) continue;
    outputs.insert(trial.fingerprint);
    if (outputs.size() > 1) return false;
    right_outputs.insert(trial.test->expected.text);
  }
  return right_outputs.size() > 1;
}

/// Other readings under which every answer given is right, though probing did not show them.
std::optional<Readings> fitting_readings(const Subject& subject, const CaseLog& log,
                                         const Readings& readings) {
  if (std::ranges::all_of(log.trials, &Trial::has_right_values)) return std::nullopt;
  for (const Readings& other :
       other_readings(subject.catalogue(), readings, ReadingInfo::Effect::on_answers)) {
    if (std::ranges::all_of(
            log.trials, [&](const Trial& trial) { return reproduces(subject.exercise(), trial, other, {}); }))
      return other;
  }
  return std::nullopt;
}

void add_fault_of_form(Subject& subject, const Readings& readings, const CaseLog& log,
                       Examination& examination) {
  const Trial* smallest = nullptr;
  for (const Trial& trial : log.trials) {
    if (trial.verdict != Verdict::wrong_format) continue;
    if (smallest == nullptr || trial.test->input->size() < smallest->test->input->size()) smallest = &trial;
  }
  std::optional<Fault> fault = smallest == nullptr ? std::nullopt : pursue(subject, *smallest);
  if (!fault) return;
  fault->rule = subject.catalogue().output_rule;
  fault->mistake = diagnose_form(subject, readings, log);
  fault->support = log.trials.size();
  examination.faults.push_back(std::move(*fault));
}

std::int64_t odd_status_in(const Subject& subject, const CaseLog& log) {
  const auto odd = std::ranges::find_if(log.trials, [&](const Trial& trial) {
    return trial.verdict >= Verdict::wrong_answer && trial.run.code != 0 &&
           !subject.project().any_exit_status && !subject.project().language.crash.is_in(trial.run.err);
  });
  return odd == log.trials.end() ? 0 : odd->run.code;
}

/// The cases on which the proofs foretell that the program hangs. Running them would only take time.
std::function<bool(const Case&)> known_hangs(const CaseStream& stream, const ProofLog& proofs) {
  if (std::ranges::none_of(proofs.trials, [](const auto& entry) { return entry.second.is_costly(); }))
    return {};
  const CaseLog none;
  return [&stream, guess = Explainer(stream, proofs, none).guess()](const Case& test) {
    return !guess.empty() && foretold(stream.exercise, test, stream.readings, guess).empty();
  };
}

Examination examine_once(Batches& batches, CaseStream stream, bool may_switch) {
  Subject& subject = batches.subject();
  const ProofLog proofs = run_proofs(batches, stream);
  CaseLog log = run_cases(batches, stream, known_hangs(stream, proofs));
  for (const auto changes_reader : {widen_reader, refuse_slips}) {
    if (may_switch && changes_reader(subject, log)) log = run_cases(batches, stream);
  }
  if (const auto other = may_switch ? fitting_readings(subject, log, stream.readings) : std::nullopt) {
    stream.readings = *other;
    return examine_once(batches, stream, false);
  }
  TestLog tests = run_tests(batches, stream);
  run_large_cases(subject, stream, tests, log);
  if (const auto note =
          stream.own_seed ? std::nullopt : try_unforeseen_cases(batches, stream, proofs, tests, log)) {
    stream.own_seed = own_seed_of(subject);
    Examination own = examine_once(batches, stream, false);
    if (!own.faults.empty()) own.unforeseen = note;
    return own;
  }

  Examination examination{stream.readings, log.cases_run, log.first_failing};
  examination.evidence.never_changes = never_changes(log);
  examination.odd_status = odd_status_in(subject, log);
  charge_faults(subject, stream, proofs, log, examination);
  // A doubt about the solution is best shown on the smallest case.
  for (const Fault& fault : examination.faults) subject.exercise().oracle->confirm(*fault.trial.test, true);
  for (const Trial& trial : tests.trials) {
    if (!trial.has_right_values()) subject.exercise().oracle->confirm(*trial.test, false);
  }
  if (subject.exercise().tests) charge_rules(subject, tests, log, examination);
  add_fault_of_form(subject, stream.readings, log, examination);
  look_for_memory_errors(subject, log, tests.trials, examination);
  choose_first_fault(subject, examination);
  examination.proofs = std::move(tests.trials);
  for (const auto& [input, trial] : proofs.trials) examination.proofs.push_back(trial);
  examination.cases = std::move(log.trials);
  return examination;
}

}  // namespace

Examination examine(Subject& subject, const Readings& readings) {
  const CaseStream stream{subject.exercise(), subject.settings(), readings};
  for (const bool may_assume : {true, false}) {
    Batches batches(subject, may_assume);
    try {
      Examination examination = examine_once(batches, stream, true);
      if (!batches.has_misjudged()) return examination;
    } catch (const WarmRunDiffers&) {
      if (!batches.has_misjudged()) break;
    }
  }
  subject.program().stay_cold();
  Batches batches(subject);
  return examine_once(batches, stream, true);
}

}  // namespace gabarito::judge
