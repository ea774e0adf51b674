#include "harness/judge/probe/screen.hpp"

#include <algorithm>
#include <set>

#include "harness/judge/probe/input.hpp"
#include "harness/judge/probe/output.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t screening_cases = 4;

bool is_idle(const Trial& trial) {
  return trial.run.succeeded() && !trial.run.read_input &&
         std::ranges::none_of(trial.answer, [](const auto& part) { return part.has_value(); });
}

Showing screen_built(Subject& subject) {
  const auto run = [&](std::size_t index) {
    return subject.run(subject.exercise().probe(index, subject.settings().readings));
  };
  const Trial unprobed = run(0);
  try {
    probe_input(subject);
    probe_output(subject);
  } catch (const toolchain::Unclear&) {
    return is_idle(unprobed) ? Showing::idle : Showing::unknown;
  }
  std::set<Answer> answers;
  bool partly_right = false;
  bool idle = is_idle(unprobed);
  for (std::size_t index = 0; index < screening_cases; ++index) {
    const Trial trial = run(index);
    idle = idle && is_idle(trial);
    if (trial.is_costly()) break;
    if (!trial.finished()) continue;
    answers.insert(trial.answer);
    partly_right = partly_right || trial.wrong.size() < trial.test->expected.answer.size();
  }
  if (partly_right && answers.size() > 1) return Showing::does_the_exercise;
  return idle ? Showing::idle : Showing::fails;
}

}  // namespace

Showing screen(const Context& context, toolchain::Project project) {
  Settings settings = context.settings;
  settings.sanitize = false;
  settings.warm = false;
  try {
    Subject subject({.exercise = context.exercise,
                     .settings = settings,
                     .workspace = context.workspace,
                     .budget = context.budget},
                    std::move(project));
    return subject.program().build().succeeded() ? screen_built(subject) : Showing::uncompiled;
  } catch (const toolchain::Unclear&) {
    return Showing::unknown;
  }
}

}  // namespace gabarito::judge
