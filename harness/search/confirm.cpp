#include "harness/search/confirm.hpp"

#include "harness/judge/describe.hpp"
#include "harness/search/findings.hpp"

namespace gabarito::search {
namespace {

using judge::Fault;
using judge::Trial;

std::optional<Fault> smallest_fault(judge::Subject& subject, const Trial& trial, bool sanitized) {
  try {
    std::optional<Fault> fault = judge::pursue(subject, trial, {.sanitized = sanitized});
    if (fault) judge::charge_by_experiment(subject, *fault);
    return fault;
  } catch (const judge::WarmRunDiffers&) {
    subject.program().stay_cold();
    return smallest_fault(subject, trial, sanitized);
  }
}

}  // namespace

Confirmed confirm_suspect(judge::Subject& subject, const CasePtr& test, Result& result) {
  const Trial plain = subject.run(test, {.cold = true});
  Fault whole{.trial = plain, .rule = ""};
  if (!plain.is_costly() && subject.program().has_sanitizers()) {
    Trial checked = subject.run(test, {.sanitized = true, .cold = true});
    if (checked.verdict == Verdict::crash && !checked.is_costly())
      whole = {.trial = std::move(checked), .rule = "", .sanitized = true};
  }
  if (whole.trial.verdict == Verdict::accepted) return {};
  if (is_told(result.failures, judge::describe(subject, whole))) return {true};

  std::optional<Fault> fault = smallest_fault(subject, whole.trial, whole.sanitized);
  if (!fault) return {};
  subject.exercise().oracle->confirm(*fault->trial.test, true);
  // Shrinking may slip to a crash in another place.
  if (is_told(result.failures, judge::describe(subject, *fault))) fault->trial = whole.trial;
  // As in a check, a memory error with the right output costs one deduction, and not a rule.
  fault->is_latent = fault->sanitized && subject.run(fault->trial.test, {.cold = true}).has_right_values();
  if (fault->is_latent) {
    fault->rule.clear();
    fault->grounds.reset();
  }
  result.failures.push_back(judge::describe(subject, *fault));
  if (!result.first_failing_case) result.first_failing_case = result.cases;
  return {true, std::move(fault)};
}

}  // namespace gabarito::search
