#include "harness/search/malformed.hpp"

#include <utility>

#include "harness/judge/describe.hpp"

namespace gabarito::search {
namespace {

constexpr std::size_t seeds_drawn = 40;
constexpr std::size_t longest_seed = 400;

/// Many programs loop for ever once their input runs out, and waiting for a timer each time would use up the
/// search. A run is suspect after this many times the steps of the longest legal one.
constexpr std::uint64_t step_factor = 16;
constexpr std::uint64_t spare_steps = 10'000;

}  // namespace

MalformedSearch::MalformedSearch(judge::Subject& subject, const Instrumented& program, Budget budget,
                                 Result& result, LegalSearch& legal)
    : subject_(subject), result_(result), legal_(legal), campaign_(program, {}, budget) {
  const Exercise& exercise = subject.exercise();
  // A module has no input of its own to misread.
  if (exercise.calls) campaign_.end();
  campaign_.offer(exercise.probe(0, result.readings)->input->spell(subject.way.spelling));
  for (std::size_t index = 0; index < seeds_drawn; ++index) {
    std::string text = exercise.generate(subject.settings().seed, index, result.readings)
                           ->input->spell(subject.way.spelling);
    if (text.size() <= longest_seed) campaign_.offer(std::move(text));
  }
}

void MalformedSearch::review() {
  campaign_.review([this](const FuzzRun& fuzzed) { return judge(fuzzed); });
  if (!result_.failures.empty()) campaign_.lose_patience();
  if (std::exchange(is_calibrated_, true)) return;
  campaign_.limit_steps(static_cast<std::uint32_t>(
      std::min<std::uint64_t>(spare_steps + step_factor * most_steps_, UINT32_MAX)));
}

bool MalformedSearch::judge(const FuzzRun& fuzzed) {
  const fuzz::Report& report = fuzzed.report;
  if (report.is_trimmed == 0) {
    ++runs_;
    most_steps_ = std::max(most_steps_, report.steps);
    if (!fuzzed.exited()) untrimmed_ = fuzzed.text;
    return fuzzed.exited();
  }
  // A long loop may still end, which says nothing of the next one.
  if (report.ending == fuzz::Ending::crashed && !sites_.try_again(report.site)) return false;
  // The least that breaks one build may fall just short in the other.
  if (confirm(fuzzed.text, report.ending) || confirm(untrimmed_, report.ending)) sites_.settle(report.site);
  if (sites_.is_settled(report.site)) campaign_.dismiss(report.site);
  return false;
}

bool MalformedSearch::confirm(const std::string& text, fuzz::Ending ending) {
  if (const CasePtr test = legal_.case_of(text)) return legal_.confirm(test);
  Failure failure{.verdict = Verdict::crash,
                  .account = {{text.empty() ? "fuzz.empty-input" : "fuzz.malformed-input"}},
                  .example = Example{text},
                  .sanitized = ending == fuzz::Ending::crashed && subject_.program().has_sanitizers()};
  const sandbox::Run run = subject_.run_text(text, {.sanitized = failure.sanitized, .cold = true});
  if (ending == fuzz::Ending::endless && run.ending == sandbox::Ending::out_of_time) {
    failure.verdict = Verdict::time_limit;
  } else if (ending == fuzz::Ending::endless && run.ending == sandbox::Ending::too_much_output) {
    failure.verdict = Verdict::output_limit;
  } else if (run.ending != sandbox::Ending::signalled && !toolchain::read_sanitizer_report(run.err, {})) {
    return false;
  }
  judge::describe_breakdown(subject_, run, failure);
  if (!is_told(result_.advice, failure)) result_.advice.push_back(std::move(failure));
  return true;
}

}  // namespace gabarito::search
