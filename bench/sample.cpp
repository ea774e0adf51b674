#include "bench/sample.hpp"

#include <cstdlib>
#include <stdexcept>

#include "harness/judge/check.hpp"

namespace gabarito::bench {
namespace {

Settings settings_for(const Sample::Plan& plan) {
  Settings settings = default_settings(plan.exercise.catalogue);
  settings.cases = plan.cases;
  settings.sanitize = plan.sanitized;
  return settings;
}

}  // namespace

std::string path_of(const Exercise& exercise, const std::string& name) {
  return GABARITO_SOURCE_DIR "/corpus/submissions/" + exercise.catalogue.id + "/" + name;
}

std::unique_ptr<sandbox::Workspace> open_workspace() {
  const char* const wanted = std::getenv("GABARITO_BENCH_SANDBOX");
  for (const sandbox::Kind kind : {sandbox::Kind::bubblewrap, sandbox::Kind::landlock}) {
    if (wanted != nullptr && name_of(kind) != wanted) continue;
    auto workspace = std::make_unique<sandbox::Workspace>(kind);
    if (!sandbox::obstacle(*workspace)) return workspace;
  }
  throw std::runtime_error("the sandbox does not work here: see gabarito doctor");
}

Sample::Sample(const Plan& plan)
    : settings_(settings_for(plan)),
      workspace_(open_workspace()),
      context_{plan.exercise, settings_, *workspace_, plan.jobs},
      subject_(context_, judge::project_of(source::load_submission(plan.path), context_)),
      stream_{plan.exercise, settings_, settings_.readings} {
  if (!subject_.program().build().succeeded() || (plan.sanitized && !subject_.program().has_sanitizers())) {
    throw std::runtime_error(plan.path + " does not build");
  }
}

}  // namespace gabarito::bench
