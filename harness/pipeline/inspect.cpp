#include "harness/pipeline/inspect.hpp"

#include "harness/execute/lex.hpp"

namespace gabarito::pipeline {

Inspection inspect(const Context& context, const toolchain::Project& project) {
  Inspection inspection;
  if (!context.exercise.source_checks) return inspection;
  for (const source::LexedFile& file : execute::lex(context.workspace, project)) {
    inspection.readable = inspection.readable || !file.tokens.empty();
    context.exercise.source_checks->inspect(file, inspection);
  }
  return inspection;
}

void report_source(const Subject& subject, Result& result, RuleEvidence& evidence) {
  const RuleInfo* ban = subject.catalogue().find_rule(subject.exercise().source_rule());
  if (ban == nullptr || !is_judged(*ban, subject.catalogue(), subject.settings())) return;
  const Inspection& inspection = subject.inspection();
  result.failures.insert(result.failures.end(), inspection.breaches.begin(), inspection.breaches.end());
  result.notes.insert(result.notes.end(), inspection.notes.begin(), inspection.notes.end());
  if (inspection.readable) evidence.tried.insert(ban->id);
  if (!inspection.readable) result.notes.push_back({"note.ban-unchecked", {{"rule", ban->id}}});
}

void refuse_if_input_is_held(const Subject& subject, const Trial& trial) {
  if (!subject.catalogue().offers(Channel::source) || !trial.finished()) return;
  const bool was_given_input = trial.run.read_input || !subject.inspection().literals.empty();
  if (subject.exercise().checker->is_telling(trial.answer) || (!was_given_input && !trial.run.out.empty()))
    throw toolchain::Unclear{{"unchecked.input-not-varied"}};
}

void refuse_if_input_is_made(Subject& subject, const Trial& trial) {
  if (!subject.catalogue().offers(Channel::source) || trial.run.read_input) return;
  if (subject.run(trial.test).answer != judge(subject, trial.test, trial.run).answer)
    throw toolchain::Unclear{{"unchecked.input-not-varied"}};
}

}  // namespace gabarito::pipeline
