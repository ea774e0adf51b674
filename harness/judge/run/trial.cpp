#include "harness/judge/run/trial.hpp"

#include <algorithm>

#include "harness/judge/run/subject.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::judge {
namespace {

using sandbox::Ending;

std::optional<Verdict> verdict_of_ending(const sandbox::Run& run, const toolchain::Project& project,
                                         bool sanitized) {
  switch (run.ending) {
    case Ending::out_of_time:
    case Ending::idle:
      return Verdict::time_limit;
    case Ending::out_of_memory:
      return Verdict::memory_limit;
    case Ending::too_much_output:
    case Ending::too_much_disk:
      return Verdict::output_limit;
    case Ending::too_many_processes:
      return Verdict::crash;
    default:
      break;
  }
  if (run.succeeded()) return std::nullopt;
  if (project.language.out_of_memory.is_in(run.err)) return Verdict::memory_limit;
  if (run.ending == Ending::signalled || (sanitized && toolchain::read_sanitizer_report(run.err, {})))
    return Verdict::crash;
  return std::nullopt;
}

/// Whether a status other than 0 means that the program broke down. No statement asks for a status, and a
/// program that has answered may wait for an Enter that never comes.
bool broke_down(const Trial& trial, const toolchain::Project& project) {
  const toolchain::Language& language = project.language;
  if (trial.run.code == 0 || project.any_exit_status) return false;
  // A shell reports a command's death by a signal this way.
  const bool killed = project.main.empty() && trial.run.code > 128;
  return killed || !is_complete(trial.answer) ||
         (language.crash.is_in(trial.run.err) && !language.end_of_input.is_in(trial.run.err));
}

}  // namespace

void Trial::lighten() {
  constexpr std::size_t kept_of_failed_output = 16384;
  const std::size_t kept = verdict == Verdict::accepted ? 0 : kept_of_failed_output;
  const std::string_view out = run.out;
  lines_dropped += static_cast<std::size_t>(
      std::ranges::count(out.substr(0, out.size() - std::min(out.size(), kept)), '\n'));
  for (std::string* text : {&run.out, &run.err}) {
    if (text->size() > kept) *text = std::string(text->substr(text->size() - kept));
    text->shrink_to_fit();
  }
}

std::size_t fingerprint_of(std::string_view output) { return std::hash<std::string>()(exact_form(output)); }

Trial trial_of(const Subject& subject, CasePtr test, sandbox::Run run, bool sanitized) {
  const Checker& checker = *subject.exercise().checker;
  Trial trial{.test = std::move(test), .run = std::move(run)};
  const std::optional<Verdict> ending = verdict_of_ending(trial.run, subject.project(), sanitized);
  const bool was_signalled = ending == Verdict::crash && trial.run.ending == Ending::signalled && !sanitized;
  if (ending && !was_signalled) {
    trial.verdict = *ending;
    return trial;
  }
  const bool exact = subject.style.layout == 0 && checker.is_exact(*trial.test, trial.run.out);
  Comparison comparison = exact ? Comparison{trial.test->expected.answer}
                                : checker.compare(*trial.test, trial.run.out, subject.style);
  trial.fingerprint = fingerprint_of(trial.run.out);
  trial.is_unended = !trial.run.out.empty() && !trial.run.out.ends_with('\n');
  trial.answer = std::move(comparison.answer);
  trial.wrong = std::move(comparison.wrong);
  trial.leniency = comparison.leniency;
  if (was_signalled || broke_down(trial, subject.project())) {
    trial.verdict = Verdict::crash;
    trial.crashed_late = !sanitized && is_complete(trial.answer);
    if (trial.crashed_late) return trial;
    if (std::ranges::any_of(trial.answer, [](const auto& part) { return part.has_value(); }))
      trial.printed = trial.answer;
    trial.answer.clear();
  } else if (!trial.wrong.empty()) {
    trial.verdict = Verdict::wrong_answer;
  } else if (comparison.has_stray ||
             (!exact && !comparison.has_form && subject.settings().output == OutputMode::exact)) {
    trial.verdict = Verdict::wrong_format;
  }
  return trial;
}

}  // namespace gabarito::judge
