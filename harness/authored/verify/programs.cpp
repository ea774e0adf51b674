// Whether the folder's other programs agree with the solution: the checker, invariants, `right/` and
// `wrong/`.
#include <algorithm>
#include <filesystem>

#include "harness/authored/cases/checker.hpp"
#include "harness/authored/verify/parts.hpp"
#include "harness/judge/check.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::authored::verifying {
namespace {

/// Each costs a run of the checker or of an invariant.
constexpr std::size_t most_rulings = 300;
constexpr std::size_t most_swapped_answers = 30;

/// False, with a finding, if the script rejects an answer of the solution's.
bool holds_on_answers(Verification& job, const Script& script, const std::string& check) {
  const Case* smallest = nullptr;
  std::string feedback;
  for (std::size_t index = 0; index < std::min(most_rulings, job.cases.size()); ++index) {
    const Case& test = *job.cases[index];
    if (smallest != nullptr && test.input->size() >= smallest->input->size()) continue;
    const Ruling ruling =
        job.programs.judge(script, test.input->spell(0), test.expected.text, test.expected.text);
    if (!ruling.accepts) std::tie(smallest, feedback) = std::pair(&test, ruling.feedback);
  }
  if (smallest == nullptr) return true;
  Failure& detail = job.add(check, Weight::fault,
                            {"verify.rejects-solution", {{"path", job.folder().path_of(script.path)}}});
  detail.errors = feedback;
  detail.example = Example{smallest->input->spell(0), "", smallest->expected.text};
  return false;
}

/// A checker that takes any case's answer for any other's would pass every program.
void try_checker(Verification& job, const Script& checker) {
  if (!holds_on_answers(job, checker, "checker")) return;
  std::size_t tried = 0;
  for (std::size_t index = 1; index < job.cases.size() && tried < most_swapped_answers; ++index) {
    const Case& test = *job.cases[index];
    const std::string& other = job.cases[index - 1]->expected.text;
    if (exact_form(other) == exact_form(test.expected.text)) continue;
    ++tried;
    if (!job.programs.judge(checker, test.input->spell(0), test.expected.text, other).accepts) {
      job.add("checker", Weight::passed, counted("verify.checker", std::min(most_rulings, job.cases.size())));
      return;
    }
  }
  if (tried > 0) job.add("checker", Weight::fault, counted("verify.checker-accepts-all", tried));
}

void tell_variety(Verification& job) {
  std::map<std::string, std::size_t> counts;
  for (const CasePtr& test : job.cases) ++counts[exact_form(test->expected.text)];
  if (counts.size() > 1) {
    job.add("answers", Weight::passed, counted("verify.answers", counts.size()));
  } else if (!job.folder().has_no_input) {
    job.add("answers", Weight::warning, {"verify.one-answer"});
  }
}

/// Holds the solution to itself alone: here a program of `right/` that disagrees is the finding.
class Undisputed : public Oracle {
 public:
  explicit Undisputed(const Exercise& exercise)
      : oracle_(exercise.oracle), reference_(reference_of(exercise)) {}

  tl::expected<Expected, NoAnswer> answer(const Input& input) const override {
    return oracle_->answer(input);
  }
  std::chrono::microseconds cost() const override { return oracle_->cost(); }
  bool is_disputed(const Case& test) const override { return oracle_->is_disputed(test); }
  void confirm(const Case& test, bool thorough) const override {
    reference_.trust().hold_solution(reference_.findings().key, {test.input->spell(0), test.expected.text},
                                     thorough);
  }

 private:
  std::shared_ptr<const Oracle> oracle_;
  const Reference& reference_;
};

/// Side by side, since a program that hangs keeps only one core busy.
std::vector<Result> results_of(const Verification& job, const std::vector<const Script*>& scripts) {
  const judge::Context& given = job.context;
  Exercise exercise = given.exercise;
  exercise.oracle = std::make_shared<Undisputed>(given.exercise);
  std::vector<Result> results(scripts.size());
  process::Stage stage("programs", scripts.size());
  process::for_each_index(scripts.size(), given.jobs, [&](std::size_t index, std::size_t) {
    const std::size_t jobs = std::max<std::size_t>(1, given.jobs / scripts.size());
    results[index] = judge::check(scripts[index]->source, {exercise, given.settings, given.workspace, jobs});
    stage.advance();
    return true;
  });
  return results;
}

Failure& add_verdict(Verification& job, const std::string& check, Weight weight, const std::string& key,
                     const Script& script, const Result& result) {
  Failure& detail = job.add(check, weight,
                            {key,
                             {{"path", job.folder().path_of(script.path)},
                              {"verdict_keys", "verdict." + std::string(name_of(result.verdict))},
                              {"score", std::to_string(result.score.value_or(0))}}});
  if (weight == Weight::passed) return detail;
  if (!result.failures.empty()) detail = result.failures.front();
  if (result.verdict == Verdict::unchecked && !result.notes.empty()) detail.account = {result.notes.front()};
  return detail;
}

void try_wrong(Verification& job, const Script& script, const Result& result) {
  const bool is_named = std::ranges::count(result.failures, script.id, &Failure::mistake) > 0;
  if (result.verdict == Verdict::accepted) {
    add_verdict(job, "wrong", Weight::fault, "verify.wrong-accepted", script, result);
  } else if (result.verdict == Verdict::compile_error || result.verdict == Verdict::unchecked) {
    add_verdict(job, "wrong", Weight::fault, "verify.wrong-unjudged", script, result);
  } else if (is_named || result.verdict != Verdict::wrong_answer) {
    add_verdict(job, "wrong", Weight::passed, is_named ? "verify.wrong-named" : "verify.wrong-failed", script,
                result);
  } else {
    add_verdict(job, "wrong", Weight::warning, "verify.wrong-unnamed", script, result) = {};
  }
}

/// The programs of `slow/`, which decide no verdict and so are no part of the `Folder`.
std::vector<Script> slow_programs(const Verification& job) {
  std::set<std::string> names;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(job.folder().path_of("slow"), missing)) {
    const std::string name = entry.path().filename();
    if (!entry.is_symlink() && !source::is_clutter(name)) names.insert("slow/" + name);
  }
  std::vector<Script> scripts;
  scripts.reserve(names.size());
  for (const std::string& name : names)
    scripts.push_back({name, "", source::load_submission(job.folder().path_of(name))});
  return scripts;
}

void try_slow(Verification& job, const Script& script, const Result& result) {
  const bool is_caught = std::ranges::count(result.failures, Verdict::time_limit, &Failure::verdict) > 0;
  if (result.verdict == Verdict::accepted) {
    add_verdict(job, "slow", Weight::fault, "verify.wrong-accepted", script, result);
  } else {
    add_verdict(job, "slow", is_caught ? Weight::passed : Weight::warning,
                is_caught ? "verify.wrong-failed" : "verify.not-slow", script, result) = {};
  }
}

}  // namespace

void try_answers(Verification& job) {
  tell_variety(job);
  if (job.folder().checker) try_checker(job, *job.folder().checker);
  for (const Script& script : job.folder().invariants) {
    if (!holds_on_answers(job, script, "invariants")) continue;
    Message held = counted("verify.invariant", std::min(most_rulings, job.cases.size()));
    held.arguments["path"] = job.folder().path_of(script.path);
    job.add("invariants", Weight::passed, held);
  }
}

void try_other_programs(Verification& job) {
  const Script& solution = job.folder().solution;
  const std::vector<Script> slow = slow_programs(job);
  std::vector<const Script*> scripts{&solution};
  for (const std::vector<Script>* some : {&job.folder().right, &job.folder().wrong, &slow}) {
    for (const Script& script : *some) scripts.push_back(&script);
  }
  const std::vector<Result> results = results_of(job, scripts);
  auto next = results.begin();
  // The teacher's solution may use what the students may not.
  if (const Result& own = *next++; own.verdict != Verdict::accepted)
    add_verdict(job, "solution",
                own.verdict == Verdict::forbidden_construct ? Weight::warning : Weight::fault,
                "verify.solution-as-student", solution, own);
  for (const Script& script : job.folder().right) {
    const Result& result = *next++;
    const bool is_accepted = result.verdict == Verdict::accepted;
    add_verdict(job, "right", is_accepted ? Weight::passed : Weight::fault,
                is_accepted ? "verify.right" : "verify.right-fails", script, result);
  }
  for (const Script& script : job.folder().wrong) try_wrong(job, script, *next++);
  for (const Script& script : slow) try_slow(job, script, *next++);
}

}  // namespace gabarito::authored::verifying
