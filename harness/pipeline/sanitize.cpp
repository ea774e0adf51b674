#include "harness/pipeline/sanitize.hpp"

#include <algorithm>

#include "harness/execute/health.hpp"
#include "harness/process/parallel.hpp"
#include "harness/toolchain/crash_report.hpp"
#include "properties/common/families.hpp"

namespace gabarito::pipeline {
namespace {

constexpr std::size_t rebuilt_sanitized_cases = 5;

/// Gives each fault whose case makes a sanitizer speak the trial in which it does.
bool locate_faults(Subject& subject, Examination& examination) {
  std::vector<toolchain::Spot> spots;
  const auto is_told_already = [&](Fault& fault) {
    if (fault.trial.is_costly() || fault.trial.has_right_values()) return false;
    Trial trial = subject.run(fault.trial.test, {.sanitized = true, .cold = true});
    const auto finding = toolchain::read_sanitizer_report(trial.run.err, subject.project().code);
    // A named mistake stands by itself; the sweep will report the memory error apart.
    if (!finding || trial.verdict != Verdict::crash || (fault.mistake && fault.trial.finished()))
      return false;
    if (fault.trial.finished() && finding->spot.line == 0) return false;
    // One line that overruns is one fault, whichever rule leads to it.
    if (finding->spot.line > 0 && std::ranges::find(spots, finding->spot) != spots.end()) return true;
    spots.push_back(finding->spot);
    fault.trial = std::move(trial);
    fault.sanitized = true;
    return false;
  };
  std::vector<Fault> distinct;
  for (Fault& fault : examination.faults) {
    if (!is_told_already(fault)) distinct.push_back(std::move(fault));
  }
  examination.faults = std::move(distinct);
  return !spots.empty();
}

/// The first recorded case that fails only under the sanitizers, and its number.
std::optional<std::pair<Trial, std::size_t>> sweep(Subject& subject, const CaseLog& log) {
  const std::size_t most = subject.is_rebuilt()                               ? rebuilt_sanitized_cases
                           : subject.is_warm() && !subject.program().sleeps() ? default_cases
                                                                              : properties::telling_cases;
  std::vector<std::optional<Trial>> failed(std::min(most, log.trials.size()));
  const std::size_t ran = process::for_each_index(
      failed.size(), subject.context().jobs, [&](std::size_t index, std::size_t worker) {
        const Trial& plain = log.trials[index];
        if (!plain.finished()) return true;
        Trial trial = subject.run(plain.test, {.worker = worker, .sanitized = true});
        // A limit that only this build reaches is the sanitizers' doing, and ends the sweep without a
        // finding.
        if (trial.is_costly()) return false;
        if (trial.finished() && (trial.has_right_values() || !plain.has_right_values())) return true;
        failed[index] = std::move(trial);
        return false;
      });
  if (ran == 0 || !failed[ran - 1]) return std::nullopt;
  return std::pair(std::move(*failed[ran - 1]), ran);
}

}  // namespace

void look_for_memory_errors(Subject& subject, const CaseLog& log, Examination& examination) {
  if (!subject.program().has_sanitizers() || locate_faults(subject, examination)) return;
  const auto failed = sweep(subject, log);
  if (!failed) return;
  Faults faults(subject);
  faults.pursue(failed->first, true);
  if (faults.found().empty()) return;
  Fault fault = faults.found().front();
  const auto finding = toolchain::read_sanitizer_report(fault.trial.run.err, subject.project().code);
  const bool points_at_source = finding && finding->spot.line > 0;
  if (!points_at_source &&
      !execute::sanitizers_are_sound(subject.context().workspace, subject.project().language)) {
    return subject.program().distrust_sanitizers();
  }
  fault.rule.clear();
  fault.is_latent = true;
  examination.faults.push_back(std::move(fault));
  examination.first_failing = std::min(examination.first_failing.value_or(failed->second), failed->second);
}

}  // namespace gabarito::pipeline
