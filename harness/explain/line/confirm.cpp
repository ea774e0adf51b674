#include "harness/explain/line/confirm.hpp"

#include <algorithm>

namespace gabarito::explain::line {

std::set<CasePtr> confirm(const Editable& program, const std::vector<process::File>& files,
                          const Sieve& sieve, const std::vector<Fault>& faults) {
  const Subject& subject = program.subject;
  const bool sanitized = std::ranges::any_of(faults, &Fault::sanitized);
  toolchain::Project project = execute::with_sources(subject.project(), files);
  project.language.check.clear();
  toolchain::BuildOptions options = subject.program().build(sanitized).options();
  // So far it has run with the usual fill, which an edit could lean on as a very low number.
  if (program.is_woven()) options.extra_flags.emplace_back("-ftrivial-auto-var-init=zero");
  const execute::Build build(subject.context().workspace, project, subject.program().tools(), options);
  if (!build.succeeded()) return {};
  build.redirect(subject.file_names().relative);
  const std::unique_ptr<execute::Runner> runner =
      execute::make_runner({subject.context().workspace, project, subject.program().tools(), build,
                            subject.settings().memory_mib});
  std::set<CasePtr> mended;
  for (const Fault& fault : faults) {
    const CasePtr& test = fault.trial.test;
    const execute::Feed feed = subject.feed(test->input->spell(subject.way.spelling));
    const auto limits = subject.program().limits(
        feed.bytes, {.sanitized = sanitized, .yardstick = judge::yardstick_of(*test)});
    const Trial trial = trial_of(subject, test, runner->run(feed, limits), sanitized);
    if (sieve.passes(trial) && trial.verdict != fault.trial.verdict) {
      mended.insert(test);
    } else if (!fault.is_latent && !sieve.passes(fault.trial)) {
      return {};
    }
  }
  return mended;
}

}  // namespace gabarito::explain::line
