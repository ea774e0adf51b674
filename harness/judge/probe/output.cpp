#include "harness/judge/probe/output.hpp"

#include <algorithm>

#include "harness/judge/run/each.hpp"
#include "harness/text/ascii.hpp"

namespace gabarito::judge {
namespace {

/// A program that is exact on so many is read as the solution is.
constexpr std::size_t exact_probes = 6;
constexpr std::size_t typed_probes = 6;
constexpr std::size_t longest_typed_input = 600;

/// What a program printed before it broke down is cut short, and would hide what the others share.
bool has_ended_well(const Subject& subject, const sandbox::Run& run) {
  const toolchain::Language& language = subject.project().language;
  return run.ending == sandbox::Ending::exited &&
         (!language.crash.is_in(run.err) || language.end_of_input.is_in(run.err));
}

std::vector<Printed> run_probes(Subject& subject, std::size_t count) {
  constexpr int most_costly_probes = 2;
  std::vector<Printed> outputs;
  int costly = 0;
  for (std::size_t index = 0; index < count && costly < most_costly_probes; ++index) {
    const CasePtr probe = subject.exercise().probe(index, subject.settings().readings);
    const RunOptions options{.hurried = subject.program().has_run(), .yardstick = yardstick_of(*probe)};
    sandbox::Run run = subject.run_text(probe->input->spell(subject.way.spelling), options);
    costly += run.ended_itself() ? 0 : 1;
    if (has_ended_well(subject, run)) outputs.push_back({probe, std::move(run.out)});
  }
  return outputs;
}

/// Types some of the probes, to see what the program prints before it waits.
void observe_pauses(Subject& subject, std::vector<Printed>& probes) {
  std::size_t typed = 0;
  for (Printed& probe : probes) {
    execute::Feed feed = subject.feed(probe.test->input->spell(subject.way.spelling));
    if (feed.stdin_text.size() > longest_typed_input) continue;
    feed.is_typed = true;
    sandbox::Run run =
        subject.program().run(std::move(feed), {.cold = true, .yardstick = yardstick_of(*probe.test)});
    // A program may take what has come so far for all of its input.
    if (run.out == probe.output) probe.pauses = std::move(run.pauses);
    const bool is_silent = probe.pauses.empty() || probe.pauses.back() == 0;
    if (++typed == typed_probes || is_silent) return;
  }
}

std::shared_ptr<const OutputReader> reader_for(const Subject& subject, const std::vector<Printed>& probes) {
  return subject.exercise().checker->choose_reader(probes, subject.project().source_text());
}

bool is_read_right(const Subject& subject, const Printed& printed, const OutputStyle& style) {
  const Checker& checker = *subject.exercise().checker;
  if (checker.is_exact(*printed.test, printed.output)) return true;
  const Comparison comparison = checker.compare(*printed.test, printed.output, style);
  return comparison.wrong.empty() && !comparison.has_stray;
}

/// A few short ones of each wording.
std::vector<Printed> misread_cases(const Subject& subject, const CaseLog& log) {
  constexpr std::size_t most = 16;
  constexpr std::size_t most_of_a_kind = 4;
  constexpr std::size_t longest = 1000;
  std::vector<Printed> failed;
  std::map<std::string, std::set<std::string>> kinds;
  for (const Trial& trial : log.trials) {
    const bool may_be_misread =
        trial.verdict == Verdict::wrong_answer ||
        (trial.verdict == Verdict::wrong_format && subject.settings().output != OutputMode::exact);
    if (!may_be_misread || trial.run.out.size() + trial.test->input->size() > longest ||
        failed.size() == most)
      continue;
    std::string wording;
    std::ranges::copy_if(trial.run.out, std::back_inserter(wording), text::is_letter);
    std::set<std::string>& inputs = kinds[wording];
    if (inputs.size() < most_of_a_kind && inputs.insert(trial.test->input->spell(0)).second)
      failed.push_back({trial.test, trial.run.out});
  }
  return failed;
}

}  // namespace

void probe_output(Subject& subject) {
  const Checker& checker = *subject.exercise().checker;
  const std::size_t count = checker.probes_for_reader();
  if (count == 0) return;
  std::vector<Printed> probes = run_probes(subject, std::min(count, exact_probes));
  const auto is_exact = [&](const Printed& probe) { return checker.is_exact(*probe.test, probe.output); };
  if (std::ranges::all_of(probes, is_exact)) {
    probes.clear();
  } else {
    probes = run_probes(subject, count);
    observe_pauses(subject, probes);
  }
  subject.style.reader = reader_for(subject, probes);
}

bool widen_reader(Subject& subject, const CaseLog& log) {
  const std::vector<Printed> failed =
      subject.style.reader ? misread_cases(subject, log) : std::vector<Printed>();
  if (failed.empty()) return false;
  std::vector<Printed> probes = subject.style.reader->probes;
  if (probes.empty()) probes = run_probes(subject, subject.exercise().checker->probes_for_reader());
  std::ranges::copy(failed, std::back_inserter(probes));
  OutputStyle wider = subject.style;
  wider.reader = reader_for(subject, probes);
  bool gains = false;
  for (const Printed& printed : probes) {
    const bool was_right = is_read_right(subject, printed, subject.style);
    if (was_right == is_read_right(subject, printed, wider)) continue;
    if (was_right) return false;
    gains = true;
  }
  if (gains) subject.style = wider;
  return gains;
}

bool refuse_slips(Subject& subject, const CaseLog& log) {
  constexpr std::size_t sample_cases = 300;
  /// It strides over the default cases, so that it holds large ones too.
  constexpr std::size_t stride = 383;
  if (std::ranges::count(log.trials, Leniency::slip, &Trial::leniency) == 0) return false;
  std::vector<std::optional<Printed>> runs(sample_cases);
  const auto make = [&](std::size_t index) {
    return subject.exercise().generate(0, index * stride % default_cases, subject.settings().readings);
  };
  runs.resize(run_each(subject, runs.size(), {}, make, [&](std::size_t index, Trial trial) {
    if (trial.finished()) runs[index] = {trial.test, std::move(trial.run.out)};
    return !trial.is_costly();
  }));
  std::vector<Printed> sample;
  std::set<std::size_t> seen;
  for (std::optional<Printed>& run : runs) {
    if (run && seen.insert(fingerprint_of(run->test->input->spell(0))).second)
      sample.push_back(std::move(*run));
  }
  const auto stricter = subject.exercise().checker->without_slips(sample, subject.style);
  if (stricter) subject.style.reader = stricter;
  return stricter != nullptr;
}

std::string guess_in(Subject& subject, const std::vector<Trial>& trials) {
  const auto guessed = std::ranges::find(trials, Leniency::guess, &Trial::leniency);
  if (guessed == trials.end()) return "";
  return subject.exercise().checker->guess_in({guessed->test, subject.run(guessed->test).run.out},
                                              subject.style);
}

}  // namespace gabarito::judge
