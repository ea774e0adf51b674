#include "harness/search/structural.hpp"

#include "harness/exercise/vary.hpp"
#include "harness/search/confirm.hpp"
#include "harness/search/findings.hpp"

namespace gabarito::search {
namespace {

constexpr std::size_t mutations_a_batch = 50;
constexpr std::size_t structural_patience_a_second = 100;
constexpr std::size_t patience_after_a_fault = 300;
constexpr std::size_t variations_tried = 20;

/// A built-in exercise has no mutation of its own, but reads strictly.
Mutator mutator_of(const judge::Subject& subject, const Readings& readings) {
  const Exercise& exercise = subject.exercise();
  if (exercise.mutator_for) return exercise.mutator_for(subject.project());
  return [&exercise, readings](const Input& from, std::uint64_t seed) {
    properties::Dice dice(seed);
    InputPtr other = exercise.inputs->generate(seed, dice.below(default_cases), readings);
    for (std::size_t tries = dice.one_in(4) ? 0 : variations_tried; tries > 0; --tries) {
      if (InputPtr near = exercise.inputs->decode(varied(from.spell(0), other->spell(0), dice), readings))
        return near;
    }
    return other;
  };
}

}  // namespace

StructuralSearch::StructuralSearch(judge::Subject& subject, Budget budget, Result& result)
    : subject_(subject),
      budget_(budget),
      result_(result),
      deadline_(Clock::now() + std::chrono::milliseconds(static_cast<std::int64_t>(budget.seconds * 1000))),
      steering_(subject, mutator_of(subject, result.readings), ~subject.settings().seed),
      patience_(result.failures.empty() ? patience_after_a_fault + static_cast<std::size_t>(budget.seconds) *
                                                                       structural_patience_a_second
                                        : patience_after_a_fault) {
  std::vector<InputPtr> inputs;
  for (std::size_t index = 0; works() && index < properties::telling_cases; ++index)
    inputs.push_back(subject.exercise().generate(subject.settings().seed, index, result.readings)->input);
  if (works()) steering_.study(inputs);
}

bool StructuralSearch::is_over() const {
  return !works() || has_hung_ || is_exhausted() || (budget_.runs && mutations_ >= *budget_.runs) ||
         Clock::now() >= deadline_;
}

void StructuralSearch::advance(Clock::duration time) {
  const Clock::time_point until = Clock::now() + time;
  for (bool goes_on = !is_over(); goes_on; goes_on = !is_over() && !budget_.runs && Clock::now() < until) {
    const std::size_t count = std::min(mutations_a_batch, budget_.runs.value_or(SIZE_MAX) - mutations_);
    mutations_ += count;
    for (const judge::Steering::Found& found : steering_.explore(count)) {
      if (found.is_new) learned_at_ = mutations_;
      if (!has_hung_ && Clock::now() < deadline_) judge(found.input);
    }
  }
}

void StructuralSearch::judge(const InputPtr& input) {
  const CasePtr test = subject_.exercise().answered(input);
  if (!test) return;
  ++result_.cases;
  const judge::Trial trial =
      subject_.run(test, {.sanitized = subject_.program().has_sanitizers(), .hurried = true});
  // A crash may be at another line than those that are told.
  const bool is_news =
      trial.verdict != Verdict::accepted &&
      (trial.verdict == Verdict::crash || !is_told(result_.failures, {.verdict = trial.verdict}));
  if (!is_news || fruitless_left_ == 0) return;
  const std::optional<judge::Fault> fault = confirm_suspect(subject_, test, result_).fault;
  if (!fault) {
    --fruitless_left_;
    return;
  }
  result_.failures.back().account.push_back({"fuzz.found-by-search"});
  patience_ = patience_after_a_fault;
  has_hung_ = fault->trial.is_costly();
}

}  // namespace gabarito::search
