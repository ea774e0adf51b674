#include "harness/judge/run/inspect.hpp"

#include <algorithm>

#include "harness/execute/lex.hpp"
#include "harness/execute/parse.hpp"
#include "harness/syntax/constructs.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge {
namespace {

/// Whether each line of the output that has a number stands in the source, so that nothing was counted.
bool is_written_out(const std::string& output, const toolchain::Project& project) {
  return std::ranges::all_of(text::split(output, '\n'), [&](const std::string& line) {
    const auto has_line = [&](const std::string& name) {
      return project.file(name).content.find(text::trim(line)) != std::string::npos;
    };
    return line.find_first_of("0123456789") == std::string::npos ||
           std::ranges::any_of(project.code, has_line);
  });
}

}  // namespace

Inspection inspect(const Context& context, const toolchain::Project& project) {
  Inspection inspection;
  if (!context.exercise.source_checks) return inspection;
  std::vector<syntax::Tree> trees;
  for (std::size_t index = 0; const source::LexedFile& file : execute::lex(context.workspace, project)) {
    const auto tree = [&]() -> const syntax::Tree* {
      if (trees.empty() && execute::has_parser(project.language))
        trees = execute::parse(context.workspace, project);
      return trees.empty() ? nullptr : &trees[index];
    };
    inspection.readable = inspection.readable || !file.tokens.empty();
    context.exercise.source_checks->inspect({file, tree}, inspection);
    ++index;
  }
  return inspection;
}

void report_source(const Subject& subject, Result& result, score::Evidence& evidence) {
  const RuleInfo* ban = subject.catalogue().find_rule(subject.exercise().source_rule());
  if (ban == nullptr || !is_judged(*ban, subject.catalogue(), subject.settings())) return;
  const Inspection& inspection = subject.inspection();
  result.failures.insert(result.failures.end(), inspection.breaches.begin(), inspection.breaches.end());
  result.notes.insert(result.notes.end(), inspection.notes.begin(), inspection.notes.end());
  if (inspection.readable) evidence.counts[ban->id] = {1, inspection.breaches.empty() ? 1.0 : 0.0};
  if (!inspection.readable) result.notes.push_back({"note.ban-unchecked", {{"rule", ban->id}}});
}

void refuse_if_input_is_held(const Subject& subject, const Trial& trial) {
  if (!subject.catalogue().offers(Channel::source) || !trial.finished()) return;
  const bool was_given_input = trial.run.read_input || !subject.inspection().literals.empty();
  const bool may_hold_input = subject.exercise().checker->is_telling(trial.answer)
                                  ? !is_written_out(trial.run.out, subject.project())
                                  : !was_given_input && !trial.run.out.empty() && !is_complete(trial.answer);
  if (may_hold_input) throw toolchain::Unclear{{"unchecked.input-not-varied"}};
}

void refuse_if_input_is_made(Subject& subject, const Trial& trial) {
  if (!subject.catalogue().offers(Channel::source) || trial.run.read_input) return;
  if (subject.run(trial.test).answer != trial_of(subject, trial.test, trial.run).answer)
    throw toolchain::Unclear{{"unchecked.input-not-varied"}};
}

}  // namespace gabarito::judge
