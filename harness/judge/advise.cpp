#include "harness/judge/advise.hpp"

#include <algorithm>

#include "harness/judge/rules/diagnose.hpp"
#include "harness/judge/run/shrink.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t advisory_cases = 12;
constexpr std::size_t cases_searched_for_reading = 200;

/// Whether a reading that the course leaves open accounts for the trial.
bool is_allowed_reading(const Subject& subject, const Trial& trial, const Examination& examination,
                        const std::string& rule) {
  return std::ranges::any_of(subject.catalogue().readings, [&](const ReadingInfo& info) {
    return info.rule == rule && subject.settings().open_readings.contains(info.key) &&
           std::ranges::any_of(info.values, [&](const std::string& value) {
             Readings readings = examination.readings;
             readings[info.key] = value;
             return reproduces(subject.exercise(), trial, readings, *examination.explanation);
           });
  });
}

std::optional<Fault> try_rule(Subject& subject, const Examination& examination, const std::string& rule) {
  const bool has_memory_error = std::ranges::any_of(
      examination.faults, [](const Fault& fault) { return fault.sanitized || fault.is_latent; });
  const RunOptions options{.sanitized = subject.program().has_sanitizers() && !has_memory_error,
                           .hurried = true};
  const auto breaks = [&](const Trial& trial) {
    return !trial.has_right_values() &&
           !reproduces(subject.exercise(), trial, examination.readings, *examination.explanation) &&
           !is_allowed_reading(subject, trial, examination, rule);
  };
  for (std::size_t index = 0; index < advisory_cases; ++index) {
    const CasePtr test =
        subject.exercise().generate(subject.settings().seed, index, examination.readings, rule);
    const Trial trial = subject.run(test, options);
    if (!breaks(trial)) continue;
    std::size_t runs_left = trial.is_costly() ? 0 : shrinking_budget(subject, options.sanitized) / 4;
    const CasePtr small = shrink(subject.exercise(), trial.test, [&](const CasePtr& simpler) {
      if (runs_left == 0) return Try::give_up;
      const Trial attempt = subject.run(simpler, options);
      runs_left = attempt.is_costly() ? 0 : runs_left - 1;
      return breaks(attempt) ? Try::still_fails : Try::passes;
    });
    Trial fresh = subject.run(small, {.sanitized = options.sanitized, .cold = true});
    if (!breaks(fresh)) return std::nullopt;
    const bool needs_sanitizers = options.sanitized && !fresh.finished();
    return Fault{.trial = std::move(fresh), .rule = rule, .sanitized = needs_sanitizers};
  }
  return std::nullopt;
}

/// Whether some variation of the mistake gives the trial's answer.
bool gives_answer_of(const Exercise& exercise, std::size_t mistake, const Trial& trial,
                     const Readings& readings) {
  const std::vector<MistakeInfo>& all = exercise.catalogue.mistakes;
  for (std::size_t other = 0; other < all.size(); ++other) {
    if (all[other].id == all[mistake].id && reproduces(exercise, trial, readings, {other})) return true;
  }
  return false;
}

}  // namespace

std::vector<Fault> try_advisory_rules(Subject& subject, Examination& examination) {
  std::vector<Fault> broken;
  // With a fault that cannot be foretold, a failure here could be that fault again.
  const auto is_unforeseeable = [](const Fault& fault) {
    return !fault.trial.finished() && !fault.is_latent;
  };
  if (!examination.explanation || std::ranges::any_of(examination.faults, is_unforeseeable)) return broken;
  for (const RuleInfo& rule : subject.catalogue().rules) {
    if (!rule.advisory || !subject.exercise().aim || subject.settings().enforced.contains(rule.id)) continue;
    examination.evidence.tried.insert(rule.id);
    if (std::optional<Fault> fault = try_rule(subject, examination, rule.id))
      broken.push_back(std::move(*fault));
  }
  return broken;
}

Mistakes try_diagnostic_cases(Subject& subject, Examination& examination) {
  Mistakes harmless;
  const Exercise& exercise = subject.exercise();
  if (examination.evidence.never_changes || !exercise.models) return harmless;
  for (const auto& [input, mistake] : exercise.models->diagnostic_inputs(examination.readings)) {
    const CasePtr test = exercise.answered(input);
    if (!test) continue;
    const Trial trial = subject.run(test, {.hurried = true});
    if (trial.has_right_values() || !reproduces(exercise, trial, examination.readings, {mistake})) continue;
    const std::string& rule = exercise.catalogue.mistakes[mistake].rule;
    const auto fault = std::ranges::find_if(
        examination.faults, [&](const Fault& known) { return known.rule == rule && !known.mistake; });
    const auto is_named = [&](const Fault& known) {
      return known.mistake &&
             exercise.catalogue.mistakes[*known.mistake].id == exercise.catalogue.mistakes[mistake].id;
    };
    if (fault != examination.faults.end()) {
      if (gives_answer_of(exercise, mistake, fault->trial, examination.readings)) fault->mistake = mistake;
    } else if (std::ranges::none_of(examination.faults, is_named)) {
      harmless.push_back(mistake);
    }
  }
  return harmless;
}

std::vector<CasePtr> unended_cases(const Examination& examination) {
  std::vector<CasePtr> cases;
  for (const Trial& trial : examination.cases) {
    // A prompt alone is no last line of an answer.
    const bool has_answer =
        std::ranges::any_of(trial.answer, [](const auto& part) { return part.has_value(); });
    if (trial.is_unended && has_answer && trial.verdict >= Verdict::wrong_answer &&
        trial.test->expected.text.ends_with('\n'))
      cases.push_back(trial.test);
  }
  return cases;
}

std::optional<Trial> show_other_reading(Subject& subject, const Readings& followed) {
  const CaseStream stream{subject.exercise(), subject.settings(), subject.settings().readings};
  const auto differs = [&](const CasePtr& test) {
    return subject.exercise().models->output(*test->input, followed, {}) != test->expected.text;
  };
  for (std::size_t index = 0, tried = 0;
       index < subject.exercise().affordable(cases_searched_for_reading) && tried < 3; ++index) {
    const CasePtr test = stream.at(index);
    if (!differs(test)) continue;
    ++tried;
    const CasePtr small = shrink(subject.exercise(), test, [&](const CasePtr& simpler) {
      return differs(simpler) ? Try::still_fails : Try::passes;
    });
    Trial trial = subject.run(small, {.cold = true});
    if (trial.verdict == Verdict::wrong_answer) return trial;
  }
  return std::nullopt;
}

}  // namespace gabarito::judge
