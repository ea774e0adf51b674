#include "harness/explain/when/when.hpp"

#include <algorithm>
#include <array>

#include "harness/explain/when/condition.hpp"
#include "harness/explain/when/floating_point.hpp"
#include "harness/explain/when/nearest.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::explain {
namespace when {
namespace {

/// For all of a program's faults together.
constexpr std::size_t runs_for_all = 300;
constexpr std::size_t slow_runs_for_all = 4;
/// With fewer, no condition can be tried on enough cases.
constexpr std::size_t least_runs_for_condition = 60;
constexpr std::size_t most_faults_explained = 4;
constexpr std::size_t longest_case_explained = 50'000;
constexpr std::size_t least_cases_for_always = 8;
constexpr std::size_t cases_run_again = 40;

Scope scope_of(const Subject& subject, const Examination& examination, const Fault& fault) {
  if (fault.is_latent) return Scope::memory;
  if (fault.trial.verdict == Verdict::wrong_format) return Scope::form;
  const auto others = std::ranges::count_if(examination.faults, [&](const Fault& other) {
    return &other != &fault && !other.is_latent && other.trial.verdict != Verdict::wrong_format;
  });
  return others > 0 && fault.mistake && subject.exercise().proofs ? Scope::mistake : Scope::program;
}

std::string name_of(Scope scope) {
  static constexpr std::array names{"program", "mistake", "form", "memory"};
  return names.at(static_cast<std::size_t>(scope));
}

std::size_t budget_of(const Subject& subject, const Fault& fault) {
  if (subject.is_rebuilt()) return 0;
  if (is_slow_to_run(subject) || subject.starts_slowly(fault.sanitized)) return slow_runs_for_all;
  // A search may take two seconds of the oracle's time, and this is worth a quarter of that.
  return subject.exercise().affordable(4 * runs_for_all) / 4;
}

/// The examination's cases. Where only the sanitizers show the fault, some of them are run again.
std::set<const Seen*> usual_cases(Runs& runs, const Examination& examination, bool may_run) {
  const std::vector<Trial>& trials = examination.cases;
  const bool are_known = std::ranges::all_of(
      trials, [&](const Trial& trial) { return runs.find(*trial.test->input) != nullptr; });
  if (!are_known && !may_run) return {};
  std::set<const Seen*> cases;
  const std::size_t step = are_known ? 1 : 1 + trials.size() / cases_run_again;
  for (std::size_t index = 0; index < trials.size(); index += step) {
    const InputPtr& input = trials[index].test->input;
    if (are_known || input->size() <= longest_case_explained) cases.insert(runs.run(input));
  }
  cases.erase(nullptr);
  return cases;
}

/// The sentence for a fault that shows in nine of ten cases, or more.
std::optional<Message> nearly_always(const std::set<const Seen*>& cases, Scope scope) {
  const auto failed = static_cast<std::size_t>(std::ranges::count(cases, Sign::fails, &Seen::sign));
  if (cases.size() < least_cases_for_always || 10 * failed < 9 * cases.size()) return std::nullopt;
  return Message{failed == cases.size() ? "when.always" : "when.nearly-always",
                 {{"failed", std::to_string(failed)},
                  {"cases", std::to_string(cases.size())},
                  {"scope_keys", "when.scope." + name_of(scope)}}};
}

void add_nearest(const Subject& subject, Runs& runs, Failure& failure) {
  const CasePtr nearest = nearest_passing(runs);
  if (!nearest) return;
  Example& example = failure.nearest_passing.emplace(
      Example{nearest->input->spell(subject.way.spelling), nearest->expected.text});
  if (subject.exercise().draw) example.explanation = subject.exercise().draw(*nearest->input);
  example.explanation.resize(std::min<std::size_t>(example.explanation.size(), 1));
}

void add_deciding_turn(Runs& runs, const Trial& trial, Example& example) {
  if (!runs.exercise().first_turns || !is_complete(trial.answer) || trial.wrong.empty()) return;
  const std::size_t turn = example.deciding_turn = deciding_turn(runs);
  // Of a game with one move there is no more to say.
  if (turn == 0 || !runs.exercise().first_turns(*trial.test->input, 1)) return;
  example.contrast.push_back({{turn == 1 ? "contrast.first-move" : "contrast.later-move",
                               {{"number", std::to_string(turn)}, {"before", std::to_string(turn - 1)}}}});
}

void explain(Subject& subject, const Examination& examination, const Fault& fault, std::size_t budget,
             bool wants_condition, Failure& failure) {
  const Scope scope = scope_of(subject, examination, fault);
  Runs runs(subject, examination, fault, scope, budget);
  if (runs.seen()[0].sign != Sign::fails) return;
  const bool has_runs = budget >= least_runs_for_condition;
  const std::optional<Message> always = nearly_always(usual_cases(runs, examination, has_runs), scope);
  if (wants_condition && has_runs && fault.trial.verdict == Verdict::wrong_answer)
    failure.when = floating_point_error(runs);
  if (always && wants_condition) failure.when.push_back(*always);
  add_nearest(subject, runs, failure);
  if (always || !failure.when.empty()) return;
  add_deciding_turn(runs, fault.trial, *failure.example);
  if (!wants_condition || !subject.exercise().traits || !has_runs) return;
  const std::optional<Condition> condition = find_condition(runs);
  if (!condition) return;
  // Beside a fault of form or of memory, the program fails in more cases than those with a wrong answer.
  const bool is_of_answer = scope == Scope::program && fault.trial.verdict == Verdict::wrong_answer &&
                            examination.faults.size() > 1;
  failure.when = condition->clauses;
  failure.when.push_back(
      {"when.only", {{"scope_keys", "when.scope." + (is_of_answer ? "answer" : name_of(scope))}}});
  failure.when.push_back(condition->counts);
  // Trying the condition ran more inputs near this one.
  if (!failure.nearest_passing) add_nearest(subject, runs, failure);
}

}  // namespace
}  // namespace when

void explain_when(Subject& subject, const Examination& examination, std::span<Failure> failures) {
  const std::size_t count = std::min(examination.faults.size(), when::most_faults_explained);
  bool is_program_told = false;
  process::Stage stage("when", count);
  for (std::size_t index = 0; index < count; ++index, stage.advance()) {
    const Fault& fault = examination.faults[index];
    // Where a slow program passes a limit depends on the machine.
    const bool is_slow =
        fault.trial.is_costly() && fault.trial.test->expected.effort && subject.has_slowed_down();
    if (fault.unsteady || is_slow || fault.trial.test->input->size() > when::longest_case_explained) continue;
    const bool repeats = when::scope_of(subject, examination, fault) == when::Scope::program &&
                         std::exchange(is_program_told, true);
    when::explain(subject, examination, fault, when::budget_of(subject, fault) / count, !repeats,
                  failures[index]);
  }
}

}  // namespace gabarito::explain
