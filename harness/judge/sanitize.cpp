#include "harness/judge/sanitize.hpp"

#include <algorithm>

#include "harness/execute/health.hpp"
#include "harness/judge/leaks.hpp"
#include "harness/judge/run/each.hpp"
#include "harness/process/progress.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t rebuilt_sanitized_cases = 5;
constexpr std::size_t most_costly_sanitized_cases = 4;
constexpr std::size_t cases_repeated_cold = 32;

/// Gives each fault whose case makes a sanitizer speak the trial in which it does. An error at the `latent`
/// spot, which runs with a right answer have too, is not the cause of a wrong one. Returns the spots.
std::vector<toolchain::Spot> locate_faults(Subject& subject, std::vector<Fault>& faults,
                                           const std::optional<toolchain::Spot>& latent) {
  std::vector<toolchain::Spot> spots;
  for (Fault& fault : faults) {
    if ((fault.trial.is_costly() && !fault.trial.run.filled_stack) || fault.trial.has_right_values() ||
        (fault.mistake && fault.trial.finished()))
      continue;
    Trial trial = subject.run(fault.trial.test, {.sanitized = true, .cold = true});
    const auto finding = toolchain::read_sanitizer_report(trial.run.err, subject.project().code);
    if (!finding || trial.verdict != Verdict::crash) continue;
    // The sanitizers' frames are larger, so they may fill a stack that is enough for the program.
    if (trial.run.filled_stack && fault.trial.run.ending != sandbox::Ending::signalled) continue;
    if (fault.trial.finished() && (finding->spot.line == 0 || finding->spot == latent)) continue;
    spots.push_back(finding->spot);
    fault.trial = std::move(trial);
    fault.sanitized = true;
  }
  return spots;
}

/// The first recorded case that is answered as expected and fails under the sanitizers, and its number.
std::optional<std::pair<Trial, std::size_t>> sweep(Subject& subject, const CaseLog& log,
                                                   Examination& examination) {
  const bool is_explained = examination.explanation.has_value();
  const std::size_t most = subject.is_rebuilt() ? rebuilt_sanitized_cases : default_cases;
  const std::size_t count = std::min(most, log.trials.size());
  std::vector<std::optional<Trial>> failed(count);
  std::vector<std::vector<toolchain::Leak>> leaks(count);
  process::Stage stage("memory", count);
  // A limit that only this build reaches is the sanitizers' doing, so a few such cases are passed over.
  for (std::size_t done = 0, costly = 0; done < count && costly < most_costly_sanitized_cases; ++costly) {
    const std::size_t start = done;
    const auto make = [&](std::size_t offset) {
      stage.advance();
      const Trial& plain = log.trials[start + offset];
      return plain.finished() && (plain.has_right_values() || is_explained) ? plain.test : nullptr;
    };
    done += run_each(subject, count - start, {.sanitized = true}, make, [&](std::size_t offset, Trial trial) {
      if (trial.has_right_values()) leaks[start + offset] = toolchain::read_leaks(trial.run.err);
      if (trial.finished() && (trial.has_right_values() || !log.trials[start + offset].has_right_values()))
        return true;
      failed[start + offset] = std::move(trial);
      return false;
    });
    for (std::size_t index = start; index < done; ++index)
      note_leaks(leaks[index], log.trials[index].test, examination);
    std::optional<Trial>& last = failed[done - 1];
    if (last && !last->is_costly()) return std::pair(std::move(*last), done);
  }
  return std::nullopt;
}

/// Throws WarmRunDiffers unless new processes agree with at most `most` of the trials, evenly spread.
void repeat_cold(Subject& subject, const std::vector<Trial>& all, std::size_t most, bool only_failures) {
  std::vector<const Trial*> trials;
  for (const Trial& trial : all) {
    if (!trial.is_costly() && !(only_failures && trial.has_right_values())) trials.push_back(&trial);
  }
  const std::size_t step = 1 + trials.size() / most;
  std::atomic<bool> differs = false;
  run_each(
      subject, (trials.size() + step - 1) / step, {.cold = true},
      [&](std::size_t index) { return trials[index * step]->test; },
      [&](std::size_t index, const Trial& cold) {
        const Trial& warm = *trials[index * step];
        if (cold.verdict != warm.verdict || cold.answer != warm.answer) differs = true;
        return !differs;
      });
  if (differs) throw WarmRunDiffers();
}

/// Memory that a program should not read holds other bytes in a warm run, and a score must not rest on those.
/// They may also make an answer right, which no sanitizer may have been there to tell.
void compare_with_cold_runs(Subject& subject, const CaseLog& log, const std::vector<Trial>& sample,
                            bool has_memory_error) {
  if (!subject.is_warm() || subject.project().language.sanitize_flags.empty()) return;
  const std::size_t most = has_memory_error ? SIZE_MAX : cases_repeated_cold;
  repeat_cold(subject, log.trials, most, !has_memory_error);
  if (has_memory_error || !subject.program().has_sanitizers()) repeat_cold(subject, sample, most, false);
}

/// A crash that follows a right answer, with the sanitizers' account of it where they have one.
std::optional<Fault> late_crash(Subject& subject, const CaseLog& log, bool is_explained) {
  const auto shows = [&](const Trial& trial) {
    return trial.crashed_late && (is_explained || trial.has_right_values());
  };
  const auto first = std::ranges::find_if(log.trials, shows);
  std::optional<Fault> fault = first == log.trials.end() ? std::nullopt : pursue(subject, *first, {shows});
  if (!fault || !subject.program().has_sanitizers()) return fault;
  Trial trial = subject.run(fault->trial.test, {.sanitized = true, .cold = true});
  if (trial.verdict != Verdict::crash || !toolchain::read_sanitizer_report(trial.run.err, {})) return fault;
  trial.crashed_late = true;
  return Fault{.trial = std::move(trial), .rule = "", .sanitized = true};
}

std::optional<Fault> hidden_error(Subject& subject, const CaseLog& log, Examination& examination) {
  const auto failed = sweep(subject, log, examination);
  std::optional<Fault> fault = failed ? pursue(subject, failed->first, {.sanitized = true}) : std::nullopt;
  if (!fault) return std::nullopt;
  const auto finding = toolchain::read_sanitizer_report(fault->trial.run.err, subject.project().code);
  const bool points_at_source = finding && finding->spot.line > 0;
  if (!points_at_source &&
      !execute::sanitizers_are_sound(subject.context().workspace, subject.project().language)) {
    subject.program().distrust_sanitizers();
    return std::nullopt;
  }
  examination.first_failing = std::min(examination.first_failing.value_or(failed->second), failed->second);
  return fault;
}

}  // namespace

void look_for_memory_errors(Subject& subject, const CaseLog& log, const std::vector<Trial>& sample,
                            Examination& examination) {
  std::optional<Fault> latent = late_crash(subject, log, examination.explanation.has_value());
  if (latent) {
    // The crash is told once, so the other faults are only their wrong answers.
    for (Fault& fault : examination.faults) {
      if (std::exchange(fault.trial.crashed_late, false)) fault.trial.verdict = Verdict::wrong_answer;
    }
  } else if (subject.program().has_sanitizers()) {
    latent = hidden_error(subject, log, examination);
  }
  bool is_told = false;
  if (subject.program().has_sanitizers()) {
    const auto finding = latent
                             ? toolchain::read_sanitizer_report(latent->trial.run.err, subject.project().code)
                             : std::nullopt;
    const auto spot = finding ? std::optional(finding->spot) : std::nullopt;
    const std::vector<toolchain::Spot> spots = locate_faults(subject, examination.faults, spot);
    // One line that overruns is one fault, though luck hides it in some cases.
    is_told = spot && spot->line > 0 && std::ranges::find(spots, *spot) != spots.end();
  }
  compare_with_cold_runs(subject, log, sample,
                         latent || std::ranges::any_of(examination.faults, &Fault::sanitized));
  if (!latent || is_told) return;
  latent->is_latent = true;
  examination.evidence.has_memory_error = true;
  examination.faults.push_back(std::move(*latent));
}

}  // namespace gabarito::judge
