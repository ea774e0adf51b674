#include "harness/judge/check.hpp"

#include <algorithm>

#include "harness/exercise/framing.hpp"
#include "harness/exercise/rule_tests.hpp"
#include "harness/judge/advise.hpp"
#include "harness/judge/describe.hpp"
#include "harness/judge/dossier.hpp"
#include "harness/judge/examine.hpp"
#include "harness/judge/leaks.hpp"
#include "harness/judge/probe/input.hpp"
#include "harness/judge/probe/output.hpp"
#include "harness/judge/probe/reading.hpp"
#include "harness/judge/quote.hpp"
#include "harness/judge/repeat.hpp"
#include "harness/judge/run/inspect.hpp"
#include "harness/judge/wrong_answers.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::judge {
namespace {

/// Examines the program under the readings that it follows. One that only narrows the inputs cannot be probed
/// for, so where the course leaves it open it is tried in turn.
Examination examine_fairly(Subject& subject) {
  const Readings followed = probe_reading(subject);
  Examination best = examine(subject, followed);
  for (const Readings& other :
       other_readings(subject.catalogue(), best.readings, ReadingInfo::Effect::on_inputs)) {
    const bool allowed = std::ranges::all_of(other, [&](const auto& entry) {
      return entry.second == best.readings.at(entry.first) ||
             subject.settings().open_readings.contains(entry.first);
    });
    if (!allowed || best.faults.empty()) continue;
    Examination narrower = examine(subject, other);
    if (narrower.faults.size() < best.faults.size()) best = std::move(narrower);
  }
  return best;
}

void report_readings(Subject& subject, const Readings& followed, Result& result) {
  Failure failure{.verdict = Verdict::other_reading};
  process::Command options;
  for (const ReadingInfo& info : subject.catalogue().readings) {
    const std::string& value = followed.at(info.key);
    const std::string& course = subject.settings().readings.at(info.key);
    if (value == course) continue;
    const std::string prefix = subject.catalogue().key("reading." + info.key + ".");
    const std::map<std::string, std::string> arguments{{"reading_keys", prefix + value},
                                                       {"course_keys", prefix + course}};
    if (subject.settings().open_readings.contains(info.key)) {
      result.notes.push_back({"note.reading", arguments});
      continue;
    }
    if (failure.rule.empty()) failure.rule = info.rule;
    failure.account.push_back({"account.other-reading", arguments});
    options.insert(options.end(), {"--reading", info.key + "=" + value});
  }
  if (options.empty()) return;
  failure.account.push_back({"account.accept-reading", {{"options", process::shell_line(options)}}});
  if (const std::optional<Trial> trial = show_other_reading(subject, followed))
    failure.example = describe(subject, {*trial, failure.rule}).example;
  result.failures.push_back(std::move(failure));
}

void add_notes(const Subject& subject, const Examination& examination, const Mistakes& harmless,
               Result& result) {
  const Catalogue& catalogue = subject.catalogue();
  for (const std::size_t mistake : harmless)
    result.notes.push_back({catalogue.key("harmless." + catalogue.mistakes[mistake].id)});
  // The note guesses at a cause, and a line that is known says more.
  const bool has_line = std::ranges::any_of(result.failures, &Failure::line);
  if (examination.evidence.never_changes && !subject.exercise().calls && !has_line)
    result.notes.push_back({"note.never-changes"});
  if (examination.unforeseen) result.notes.push_back(*examination.unforeseen);
  if (examination.odd_status != 0)
    result.notes.push_back({"note.exit-status", {{"status", std::to_string(examination.odd_status)}}});
  if (subject.settings().sanitize && !subject.project().language.sanitize_flags.empty() &&
      !subject.program().has_sanitizers()) {
    result.notes.push_back({"note.no-sanitizers"});
  }
  if (catalogue.leaves_something_to_teacher) result.notes.push_back({catalogue.key("left-to-teacher")});
}

/// Throws Unclear if the verdict would rest on a guess at the program's words, or on the solution's `float`.
void leave_doubts_to_a_person(Subject& subject, const Examination& examination, Result& result) {
  const Exercise& exercise = subject.exercise();
  for (const Fault& fault : examination.faults) {
    const Trial& trial = fault.trial;
    const auto other =
        trial.verdict == Verdict::wrong_answer ? exercise.oracle->more_precise(*trial.test) : std::nullopt;
    if (other &&
        exercise.checker->compare({trial.test->input, *other}, trial.run.out, subject.style).wrong.empty())
      throw toolchain::Unclear{{"compare.more-precise"}};
  }
  const std::string guess = guess_in(subject, examination.cases);
  if (guess.empty()) return;
  if (std::ranges::all_of(examination.faults, [](const Fault& fault) {
        return fault.trial.has_right_values() || fault.is_latent;
      }))
    throw toolchain::Unclear{{"compare.other-words", {{"table", guess}}}};
  result.notes.push_back({"compare.other-words-assumed", {{"table", guess}}});
}

void probe(Subject& subject, Result& result) {
  const process::Stage stage("probing");
  const std::vector<Message> way = probe_input(subject);
  result.notes.insert(result.notes.begin(), way.begin(), way.end());
  result.input_way = subject.catalogue().name_of(subject.way);
  result.dialogue = subject.dialogue;
  probe_output(subject);
}

/// What it finds goes into `result` as it comes, and so is not lost if it throws.
Study study_project(toolchain::Project project, const Context& context, Result& result) {
  auto owned = std::make_unique<Subject>(context, std::move(project));
  Subject& subject = *owned;
  score::Evidence evidence;
  if (!subject.program().build().succeeded()) {
    result.failures.push_back(describe_compile_error(subject.program().build().failure(), subject.project()));
    for (const auto& [rule, tests] : tests_by_rule(subject.exercise(), subject.settings()))
      evidence.counts[rule] = {tests};
    return {std::move(owned), result, std::move(evidence)};
  }
  report_source(subject, result, evidence);
  probe(subject, result);
  Examination examination = examine_fairly(subject);
  refuse_if_limits_explain_nothing(examination.cases, examination.faults);
  refuse_if_limits_explain_nothing(examination.proofs, examination.faults);
  for (const Fault& fault : examination.faults) subject.exercise().oracle->confirm(*fault.trial.test, true);
  leave_doubts_to_a_person(subject, examination, result);
  Mistakes harmless = try_diagnostic_cases(subject, examination);
  for (const Fault& fault : try_advisory_rules(subject, examination))
    result.advice.push_back(describe(subject, fault));
  for (const Fault& fault : examination.faults) result.failures.push_back(describe(subject, fault));
  return {std::move(owned), result, std::move(evidence), std::move(examination), std::move(harmless)};
}

/// `result` starts as the study's.
void conclude(const Study& study, const Explain& explain, const FollowUp& follow_up, Result& result) {
  Subject& subject = *study.subject;
  if (!study.examination)
    return score::assign(result, study.evidence, subject.catalogue(), subject.settings());
  const Examination& examination = *study.examination;
  Failure* unended = nullptr;
  if (subject.settings().output == OutputMode::exact && !subject.is_rebuilt() &&
      !unended_cases(examination).empty())
    unended = &result.advice.emplace_back(
        Failure{.verdict = Verdict::wrong_format, .account = {{"place.unended"}}});
  if (explain)
    result.is_one_edit_away =
        explain(subject, examination, std::span(result.failures).last(examination.faults.size()), unended);
  report_leaks(subject, examination.leaking, result);
  if (const auto& framing = subject.exercise().framing; framing && !subject.project().main.empty())
    framing->add_unmet_requirements(subject.project(), result);
  report_readings(subject, examination.readings, result);
  add_notes(subject, examination, study.harmless, result);
  result.readings = examination.readings;
  result.cases = examination.cases_run;
  result.wrong_answers = wrong_answers_of(examination);
  result.first_failing_case = examination.first_failing;
  score::Evidence evidence = examination.evidence;
  evidence.counts.insert(study.evidence.counts.begin(), study.evidence.counts.end());
  score::assign(result, evidence, subject.catalogue(), subject.settings());
  if (follow_up) follow_up(subject, result, evidence);
}

Result check_project(toolchain::Project project, const Context& context, const UserFolders& folders,
                     const FollowUp& follow_up) {
  Result result = blank_result(context);
  result.language = project.language.id;
  try {
    std::shared_ptr<const Study> study =
        context.dossier != nullptr ? context.dossier->find(project) : nullptr;
    if (study) {
      result = study->result;
    } else {
      study = std::make_shared<const Study>(study_project(std::move(project), context, result));
      if (context.dossier != nullptr) context.dossier->add(study);
    }
    Subject& subject = *study->subject;
    conclude(*study, context.explain, follow_up, result);
    reveal_lines(subject.project(), context.settings.reveal, result);
    if (!folders.failures.empty()) add_commands(result, subject, folders);
    subject.program().rest();
  } catch (const toolchain::Unclear& unclear) {
    // No other try at this submission may stand in for one that ran out of time.
    if (unclear.reason.key == "unchecked.over-budget") throw;
    // What the source alone showed is still of use to the person who must look.
    result.advice = std::exchange(result.failures, {});
    std::erase_if(result.advice,
                  [](const Failure& failure) { return failure.verdict != Verdict::forbidden_construct; });
    result.notes.insert(result.notes.begin(), unclear.reason);
  }
  return result;
}

}  // namespace

Result blank_result(const Context& context) {
  const Catalogue& catalogue = context.exercise.catalogue;
  Result result{.exercise = catalogue.id,
                .seed = context.settings.seed,
                .sandbox = std::string(name_of(context.workspace.kind())),
                .readings = context.settings.readings};
  for (const RuleInfo& rule : catalogue.rules) result.rules.push_back({rule.id});
  return result;
}

Result check(const source::Submission& submission, const Context& given, const std::string& failures_folder,
             const FollowUp& follow_up) {
  execute::Budget budget(budget_seconds(given.settings));
  Context context = given;
  context.budget = given.dossier != nullptr ? &given.dossier->budget : &budget;
  const auto judge_with = [&](const FollowUp& more) {
    return [&, more](toolchain::Project project) {
      return check_project(std::move(project), context, {submission.folder, failures_folder}, more);
    };
  };
  try {
    return choose_and_judge(
        submission, context, blank_result(context),
        {judge_with({}), follow_up ? JudgeProject(judge_with(follow_up)) : JudgeProject()});
  } catch (const sandbox::Broken& broken) {
    throw cannot_judge({"error.sandbox-failed", {{"reason", broken.what()}}});
  }
}

}  // namespace gabarito::judge
