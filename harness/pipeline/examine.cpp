#include "harness/pipeline/examine.hpp"

#include <algorithm>

#include "harness/pipeline/diagnose.hpp"
#include "harness/pipeline/probe_reading.hpp"
#include "harness/pipeline/sanitize.hpp"

namespace gabarito::pipeline {
namespace {

constexpr int most_pursuits = 8;

/// Pursues the smallest trial that `is_wanted` and that no known fault accounts for, until there is none.
template <class Wanted>
void pursue_all(const CaseLog& log, Faults& faults, int most, Wanted is_wanted) {
  std::vector<std::pair<std::size_t, const Trial*>> failing;
  for (const Trial& trial : log.trials) {
    if (is_wanted(trial)) failing.emplace_back(trial.test->input->size(), &trial);
  }
  std::ranges::stable_sort(failing, {}, &std::pair<std::size_t, const Trial*>::first);
  for (const auto& [size, trial] : failing) {
    if (trial->verdict != Verdict::wrong_format && !faults.is_new(*trial)) continue;
    faults.pursue(*trial);
    if (--most == 0) return;
  }
}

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

/// A rule holds if a case aimed at it passes, apart from faults already charged, and none fails unaccounted
/// for.
void weigh_rules(const Subject& subject, const CaseLog& log, const Faults& faults, Examination& examination) {
  std::set<std::string> shown;
  std::set<std::string> doubted;
  for (const Trial& trial : log.trials) {
    const std::string& rule = trial.test->input->rule;
    if (trial.finished() && trial.run.code != 0 && !subject.project().any_exit_status &&
        !subject.project().language.crash.is_in(trial.run.err)) {
      examination.odd_status = trial.run.code;
    }
    const RuleInfo* aimed_at = subject.catalogue().find_rule(rule);
    if (aimed_at == nullptr) continue;
    examination.evidence.tried.insert(rule);
    const bool accounted = trial.finished() && examination.explanation && !faults.is_masked(*trial.test);
    if (!accounted && faults.is_new(trial)) doubted.insert(rule);
    if (shown.contains(rule) || !trial.finished()) continue;
    const Answer& right = trial.test->expected.answer;
    const auto is_excused = [&](std::size_t part) {
      return faults.masked_parts().contains(part) && !aimed_at->shown_by.contains(part);
    };
    const bool passes = std::ranges::all_of(trial.wrong, is_excused) && trial.wrong.size() != right.size();
    if (accounted || (passes && subject.exercise().checker->is_telling(right))) shown.insert(rule);
  }
  const auto is_grave = [](const Fault& fault) {
    return !fault.trial.has_right_values() && !fault.sanitized;
  };
  if (std::ranges::none_of(faults.found(), is_grave)) return;
  // Cases that were passed over, or never reached, show nothing either.
  const bool cut_short = log.cases_run < std::min(case_count(subject), default_cases);
  for (const RuleInfo& rule : subject.catalogue().rules) {
    const bool was_due = examination.evidence.tried.contains(rule.id) ||
                         (cut_short && rule.id != subject.exercise().source_rule());
    if (was_due &&
        (!shown.contains(rule.id) || doubted.contains(rule.id) || examination.evidence.never_changes))
      examination.evidence.hidden.insert(rule.id);
  }
}

void find_wrong_answers(Subject& subject, const CaseStream& stream, const CaseLog& log, Faults& faults,
                        Examination& examination) {
  const auto is_wrong = [](const Trial& trial) { return trial.verdict == Verdict::wrong_answer; };
  if (std::ranges::none_of(log.trials,
                           [&](const Trial& trial) { return is_wrong(trial) && faults.is_new(trial); })) {
    examination.explanation.emplace();
    return;
  }
  examination.evidence.never_changes = never_changes(log);
  const std::vector<Fault> named =
      examination.evidence.never_changes ? std::vector<Fault>() : diagnose(subject, stream, log, faults);
  if (named.empty())
    return pursue_all(log, faults, examination.evidence.never_changes ? 1 : most_pursuits, is_wrong);
  examination.explanation.emplace();
  for (const Fault& fault : named) {
    examination.explanation->push_back(*fault.mistake);
    const auto& mistakes = subject.catalogue().mistakes;
    // Two steps can go wrong from one misunderstanding.
    if (&fault == named.data() || mistakes[*fault.mistake].id != mistakes[*named[0].mistake].id)
      faults.add(fault);
  }
}

Examination examine_once(Subject& subject, const Readings& readings, bool may_switch) {
  const CaseStream stream{subject.exercise(), subject.settings(), readings};
  Faults faults(subject);
  const CaseLog log = run_cases(subject, stream, faults);
  if (const auto other = may_switch ? fitting_readings(subject, log, readings) : std::nullopt)
    return examine_once(subject, *other, false);

  Examination examination{readings, log.cases_run, log.first_failing};
  pursue_all(log, faults, most_pursuits, [](const Trial& trial) { return trial.verdict == Verdict::crash; });
  find_wrong_answers(subject, stream, log, faults, examination);
  pursue_all(log, faults, 1, [](const Trial& trial) { return trial.verdict == Verdict::wrong_format; });
  weigh_rules(subject, log, faults, examination);
  examination.faults = faults.found();
  for (Fault& fault : examination.faults) {
    if (fault.trial.verdict != Verdict::wrong_format) continue;
    fault.mistake = diagnose_form(subject, readings, log);
    fault.support = log.trials.size();
  }
  look_for_memory_errors(subject, log, examination);
  return examination;
}

}  // namespace

Examination examine(Subject& subject, const Readings& readings) {
  try {
    return examine_once(subject, readings, true);
  } catch (const WarmRunDiffers&) {
    subject.program().stay_cold();
    return examine_once(subject, readings, true);
  }
}

}  // namespace gabarito::pipeline
