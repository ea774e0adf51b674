#include "harness/judge/leaks.hpp"

#include <algorithm>

#include "harness/exercise/framing.hpp"
#include "harness/judge/describe.hpp"
#include "harness/judge/run/shrink.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t most_leak_places = 8;
constexpr std::size_t cases_kept_of_a_leak = 4;

std::optional<toolchain::Leak> leak_at(const std::string& address, const Trial& trial,
                                       const toolchain::Project& project) {
  for (toolchain::Leak& leak : toolchain::read_leaks(trial.run.err, project.written_files())) {
    if (leak.address == address && trial.has_right_values()) return std::move(leak);
  }
  return std::nullopt;
}

std::optional<Failure> pursue_leak(Subject& subject, const std::string& address, const CasePtr& test) {
  const Exercise& exercise = subject.exercise();
  std::size_t runs_left = shrinking_budget(subject, true) / 4;
  const CasePtr small = shrink(exercise, test, [&](const CasePtr& simpler) {
    if (runs_left-- == 0) return Try::give_up;
    const bool leaks =
        leak_at(address, subject.run(simpler, {.sanitized = true, .hurried = true}), subject.project())
            .has_value();
    return leaks && exercise.oracle->frees_all(*simpler) ? Try::still_fails : Try::passes;
  });
  const Trial trial = subject.run(small, {.sanitized = true, .cold = true});
  const std::optional<toolchain::Leak> leak = leak_at(address, trial, subject.project());
  if (!leak || leak->spot.line == 0) return std::nullopt;
  Failure failure{.verdict = Verdict::memory_leak,
                  .account = {{"account.leak", {{"count", leak->blocks}, {"bytes", leak->bytes}}}},
                  .example = Example{small->input->spell(subject.way.spelling)},
                  .sanitized = true};
  const Message place{"place.allocated",
                      {{"file", leak->spot.file}, {"line", std::to_string(leak->spot.line)}}};
  if (std::ranges::count(subject.project().code, leak->spot.file) > 0) {
    point_at(leak->spot, LineEvidence::runtime, failure);
    failure.location.account.push_back(place);
  } else {
    failure.account.push_back(place);
  }
  if (exercise.calls) exercise.calls->explain(*small, trial.run, subject.project(), failure);
  return failure;
}

}  // namespace

void note_leaks(const std::vector<toolchain::Leak>& leaks, const CasePtr& test, Examination& examination) {
  for (const toolchain::Leak& leak : leaks) {
    if (examination.leaking.size() == most_leak_places && !examination.leaking.contains(leak.address))
      continue;
    std::vector<CasePtr>& cases = examination.leaking[leak.address];
    if (cases.size() < cases_kept_of_a_leak) cases.push_back(test);
  }
}

void report_leaks(Subject& subject, const std::map<std::string, std::vector<CasePtr>>& leaking,
                  Result& result) {
  const Leaks policy = subject.catalogue().leaks;
  if (policy == Leaks::ignore || !subject.program().has_sanitizers()) return;
  for (const auto& [address, cases] : leaking) {
    const auto fair = std::ranges::find_if(
        cases, [&](const CasePtr& test) { return subject.exercise().oracle->frees_all(*test); });
    std::optional<Failure> failure =
        fair == cases.end() ? std::nullopt : pursue_leak(subject, address, *fair);
    if (!failure) continue;
    (policy == Leaks::charge ? result.failures : result.advice).push_back(std::move(*failure));
    return;
  }
}

}  // namespace gabarito::judge
