#include "harness/pipeline/faults.hpp"

#include <algorithm>

#include "harness/pipeline/shrink.hpp"

namespace gabarito::pipeline {

std::size_t shrinking_budget(const Subject& subject, bool sanitized) {
  if (subject.is_rebuilt() || subject.program().sleeps()) return 24;
  if (subject.is_warm()) return 1500;
  return sanitized || subject.project().language.startup_seconds > 0 ? 120 : 1500;
}

bool Faults::is_new(const Trial& trial) const {
  if (trial.has_right_values() || (trial.finished() && std::ranges::includes(parts_, trial.wrong)))
    return false;
  return !is_masked(*trial.test);
}

bool Faults::is_like(const Trial& trial, const Trial& original) const {
  return trial.verdict == original.verdict && (trial.verdict == Verdict::wrong_format || is_new(trial));
}

CasePtr Faults::smallest(const Trial& trial, bool sanitized) {
  std::size_t runs_left = shrinking_budget(subject_, sanitized);
  return shrink(subject_.exercise(), trial.test, [&](const CasePtr& simpler) {
    if (trial.verdict != Verdict::wrong_format && is_masked(*simpler)) return Try::passes;
    if (runs_left-- == 0 || (costly_runs_left_ <= 0 && trial.is_costly()) || costly_runs_left_ < -8)
      return Try::give_up;
    const Trial attempt = subject_.run(simpler, {.sanitized = sanitized, .hurried = true});
    // A hurried run of a slow starter is still slow.
    if (attempt.is_costly()) costly_runs_left_ -= subject_.project().language.startup_seconds >= 0.5 ? 3 : 1;
    return is_like(attempt, trial) ? Try::still_fails : Try::passes;
  });
}

Trial Faults::pursue(const Trial& trial, bool sanitized) {
  costly_faults_ += trial.is_costly() ? 1 : 0;
  const RunOptions fresh{.sanitized = sanitized, .cold = true};
  const CasePtr small = smallest(trial, sanitized);
  Fault fault{.trial = subject_.run(small, fresh), .rule = "", .sanitized = sanitized};
  // A program may reach one limit in a hurried run and another in a full one.
  const auto repeats = [&] {
    return is_like(fault.trial, trial) || (!trial.finished() && !fault.trial.finished());
  };
  if (!repeats() && small != trial.test) fault.trial = subject_.run(trial.test, fresh);
  if (!repeats()) {
    if (subject_.is_warm()) throw WarmRunDiffers();
    if (fault.trial.has_right_values() && trial.is_costly()) return fault.trial;
    // It did fail in a fresh process once, so it depends on chance or on the clock.
    fault.trial = trial;
    fault.unsteady = true;
  }
  if (trial.verdict == Verdict::wrong_format) {
    fault.rule = subject_.catalogue().output_rule;
  } else {
    const auto& attribution = subject_.exercise().attribution;
    const Answer* actual = fault.trial.finished() ? &fault.trial.answer : nullptr;
    const Blame blame = attribution ? attribution->blame(*fault.trial.test, actual)
                                    : Blame{trial.test->input->rule, any_topic};
    fault.rule = blame.rule;
    topics_ |= fault.unsteady ? any_topic : blame.topics;
    parts_.insert(blame.parts.begin(), blame.parts.end());
    fault.topics = blame.topics;
    // An earlier case that holds what this one comes down to was not as small as it seemed.
    std::erase_if(found_, [&](const Fault& known) {
      const bool is_alike =
          known.topics != 0 && known.rule != fault.rule && known.trial.verdict == fault.trial.verdict;
      return is_alike && (topics_of(subject_.exercise(), *known.trial.test) & fault.topics) != 0;
    });
  }
  const auto is_same = [&](const Fault& known) {
    return known.rule == fault.rule && known.trial.verdict == fault.trial.verdict;
  };
  if (std::ranges::none_of(found_, is_same)) found_.push_back(std::move(fault));
  return trial;
}

}  // namespace gabarito::pipeline
