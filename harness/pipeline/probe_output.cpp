#include "harness/pipeline/probe_output.hpp"

#include <algorithm>

namespace gabarito::pipeline {

void probe_output(Subject& subject) {
  /// A program that is exact on so many has nothing to be learnt.
  constexpr std::size_t exact_probes = 6;
  constexpr int most_costly_probes = 2;
  const Checker& checker = *subject.exercise().checker;
  std::vector<Printed> outputs;
  bool is_exact = true;
  int costly = 0;
  for (std::size_t index = 0; index < checker.probes_to_learn() && costly < most_costly_probes; ++index) {
    if (is_exact && index == exact_probes) return;
    const CasePtr probe = subject.exercise().probe(index, subject.settings().readings);
    const RunOptions options{.hurried = subject.program().has_run(), .yardstick = yardstick_of(*probe)};
    sandbox::Run run = subject.run_text(probe->input->spell(subject.way.spelling), options);
    costly += run.ending == sandbox::Ending::exited || run.ending == sandbox::Ending::signalled ? 0 : 1;
    // What a program printed before it broke down is cut short, and would hide what the others share.
    if (run.ending != sandbox::Ending::exited) continue;
    const text::Pattern& crash = subject.project().language.crash;
    if (crash.is_in(run.err) && !subject.project().language.end_of_input.is_in(run.err)) continue;
    is_exact = is_exact && exact_form(run.out) == exact_form(probe->expected.text);
    outputs.push_back({probe, std::move(run.out)});
  }
  if (!is_exact) subject.style.habits = checker.learn(outputs);
}

}  // namespace gabarito::pipeline
