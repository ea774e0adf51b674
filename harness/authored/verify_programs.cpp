// Whether the folder's other programs agree with the solution: the checker, invariants, `right/` and
// `wrong/`.
#include <algorithm>
#include <filesystem>

#include "harness/authored/checker.hpp"
#include "harness/authored/verify_parts.hpp"
#include "harness/pipeline/check.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::verifying {
namespace {

/// Each costs a run of the checker or of an invariant.
constexpr std::size_t most_rulings = 300;
constexpr std::size_t most_swapped_answers = 30;

/// False, with a finding, if the script rejects an answer of the solution's.
bool holds_on_answers(Bench& bench, const Script& script, const std::string& check) {
  const Case* smallest = nullptr;
  std::string feedback;
  for (std::size_t index = 0; index < std::min(most_rulings, bench.cases.size()); ++index) {
    const Case& test = *bench.cases[index];
    if (smallest != nullptr && test.input->size() >= smallest->input->size()) continue;
    const Ruling ruling =
        bench.workshop.judge(script, test.input->spell(0), test.expected.text, test.expected.text);
    if (!ruling.accepts) std::tie(smallest, feedback) = std::pair(&test, ruling.feedback);
  }
  if (smallest == nullptr) return true;
  Failure& detail = bench.add(check, Weight::fault,
                              {"verify.rejects-solution", {{"path", bench.folder().path_of(script.path)}}});
  detail.errors = feedback;
  detail.example = Example{smallest->input->spell(0), "", smallest->expected.text};
  return false;
}

/// A checker that takes any case's answer for any other's would pass every program.
void try_checker(Bench& bench, const Script& checker) {
  if (!holds_on_answers(bench, checker, "checker")) return;
  std::size_t tried = 0;
  for (std::size_t index = 1; index < bench.cases.size() && tried < most_swapped_answers; ++index) {
    const Case& test = *bench.cases[index];
    const std::string& other = bench.cases[index - 1]->expected.text;
    if (exact_form(other) == exact_form(test.expected.text)) continue;
    ++tried;
    if (!bench.workshop.judge(checker, test.input->spell(0), test.expected.text, other).accepts) {
      bench.add("checker", Weight::passed,
                counted("verify.checker", std::min(most_rulings, bench.cases.size())));
      return;
    }
  }
  if (tried > 0) bench.add("checker", Weight::fault, counted("verify.checker-accepts-all", tried));
}

void tell_variety(Bench& bench) {
  std::map<std::string, std::size_t> counts;
  for (const CasePtr& test : bench.cases) ++counts[exact_form(test->expected.text)];
  if (counts.size() > 1) {
    bench.add("answers", Weight::passed, counted("verify.answers", counts.size()));
  } else if (!bench.folder().has_no_input) {
    bench.add("answers", Weight::warning, {"verify.one-answer"});
  }
}

/// Holds the solution to itself alone: here a program of `right/` that disagrees is the finding.
class Undisputed : public Oracle {
 public:
  explicit Undisputed(const Exercise& exercise) : oracle_(exercise.oracle), study_(study_of(exercise)) {}

  tl::expected<Expected, NoAnswer> answer(const Input& input) const override {
    return oracle_->answer(input);
  }
  std::chrono::microseconds cost() const override { return oracle_->cost(); }
  void confirm(const Case& test, bool thorough) const override {
    study_.trust().hold_solution(study_.findings().key, {test.input->spell(0), test.expected.text}, thorough);
  }

 private:
  std::shared_ptr<const Oracle> oracle_;
  const Study& study_;
};

Result result_of(const Bench& bench, const Script& script) {
  const pipeline::Context& given = bench.context;
  Exercise exercise = given.exercise;
  exercise.oracle = std::make_shared<Undisputed>(given.exercise);
  return pipeline::check(script.source, {exercise, given.settings, given.workspace, given.jobs, {}, false});
}

Failure& add_verdict(Bench& bench, const std::string& check, Weight weight, const std::string& key,
                     const Script& script, const Result& result) {
  Failure& detail = bench.add(check, weight,
                              {key,
                               {{"path", bench.folder().path_of(script.path)},
                                {"verdict_keys", "verdict." + std::string(name_of(result.verdict))},
                                {"score", std::to_string(result.score.value_or(0))}}});
  if (weight == Weight::passed) return detail;
  if (!result.failures.empty()) detail = result.failures.front();
  if (result.verdict == Verdict::unchecked && !result.notes.empty()) detail.account = {result.notes.front()};
  return detail;
}

void try_wrong(Bench& bench, const Script& script) {
  const Result result = result_of(bench, script);
  const bool is_named = std::ranges::count(result.failures, script.id, &Failure::mistake) > 0;
  if (result.verdict == Verdict::accepted) {
    add_verdict(bench, "wrong", Weight::fault, "verify.wrong-accepted", script, result);
  } else if (result.verdict == Verdict::compile_error || result.verdict == Verdict::unchecked) {
    add_verdict(bench, "wrong", Weight::fault, "verify.wrong-unjudged", script, result);
  } else if (is_named || result.verdict != Verdict::wrong_answer) {
    add_verdict(bench, "wrong", Weight::passed, is_named ? "verify.wrong-named" : "verify.wrong-failed",
                script, result);
  } else {
    add_verdict(bench, "wrong", Weight::warning, "verify.wrong-unnamed", script, result) = {};
  }
}

/// The programs of `slow/`, which decide no verdict and so are no part of the `Folder`.
void try_slow_programs(Bench& bench) {
  std::set<std::string> names;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(bench.folder().path_of("slow"), missing)) {
    const std::string name = entry.path().filename();
    if (!entry.is_symlink() && !source::is_clutter(name)) names.insert("slow/" + name);
  }
  for (const std::string& name : names) {
    const Script script{name, "", source::load_submission(bench.folder().path_of(name))};
    const Result result = result_of(bench, script);
    const bool is_caught = std::ranges::count(result.failures, Verdict::time_limit, &Failure::verdict) > 0;
    if (result.verdict == Verdict::accepted) {
      add_verdict(bench, "slow", Weight::fault, "verify.wrong-accepted", script, result);
    } else {
      add_verdict(bench, "slow", is_caught ? Weight::passed : Weight::warning,
                  is_caught ? "verify.wrong-failed" : "verify.not-slow", script, result) = {};
    }
  }
}

}  // namespace

void try_answers(Bench& bench) {
  tell_variety(bench);
  if (bench.folder().checker) try_checker(bench, *bench.folder().checker);
  for (const Script& script : bench.folder().invariants) {
    if (!holds_on_answers(bench, script, "invariants")) continue;
    Message held = counted("verify.invariant", std::min(most_rulings, bench.cases.size()));
    held.arguments["path"] = bench.folder().path_of(script.path);
    bench.add("invariants", Weight::passed, held);
  }
}

void try_other_programs(Bench& bench) {
  // The teacher's solution may use what the students may not.
  const Script& solution = bench.folder().solution;
  if (const Result own = result_of(bench, solution); own.verdict != Verdict::accepted)
    add_verdict(bench, "solution",
                own.verdict == Verdict::forbidden_construct ? Weight::warning : Weight::fault,
                "verify.solution-as-student", solution, own);
  for (const Script& script : bench.folder().right) {
    const Result result = result_of(bench, script);
    const bool is_accepted = result.verdict == Verdict::accepted;
    add_verdict(bench, "right", is_accepted ? Weight::passed : Weight::fault,
                is_accepted ? "verify.right" : "verify.right-fails", script, result);
  }
  for (const Script& script : bench.folder().wrong) try_wrong(bench, script);
  try_slow_programs(bench);
}

}  // namespace gabarito::authored::verifying
