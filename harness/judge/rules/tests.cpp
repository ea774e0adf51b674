#include "harness/judge/rules/tests.hpp"

#include <algorithm>

#include "harness/exercise/rule_tests.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::judge {
namespace {

/// So many of a rule's runs may use up a limit, or a third of its tests if that is more.
constexpr std::size_t least_costly_tests = 4;

class TestRunner {
 public:
  TestRunner(Batches& batches, const Exercise& exercise) : batches_(batches), exercise_(exercise) {}

  score::Count count(const RuleInfo& rule, const std::vector<const RuleTest*>& tests) {
    costly_left_ = batches_.has_only_hung() ? 1 : std::max(least_costly_tests, tests.size() / 3);
    const bool is_largest = rule.id == exercise_.catalogue.largest_rule;
    const std::vector<const Staging*> stagings = choose_stagings(tests);
    std::vector<CasePtr> inputs;
    inputs.reserve(stagings.size());
    for (const Staging* staging : stagings)
      inputs.push_back(rule.partial || are_right(staging->controls) ? staging->input() : nullptr);
    run(inputs, is_largest);
    score::Count counted{tests.size()};
    for (std::size_t index = 0; index < tests.size(); ++index) {
      const std::vector<CasePtr>& controls = stagings[index]->controls;
      const Trial* trial = trial_of(inputs[index]);
      // The solution refuses it, which must cost the program nothing.
      if (!inputs[index] && are_right(controls)) --counted.tests;
      if (trial == nullptr) continue;
      if (is_largest && !trial->has_right_values()) failed_largest = *trial;
      if (const std::optional<double> share = own_share(rule, *trial, trial_of(controls.front()))) {
        counted.passed += *share;
        counted.failed += *share < 1 && !trial->has_right_values() ? 1U : 0U;
        continue;
      }
      counted.failed += trial->has_right_values() ? 0U : 1U;
      if (trial->has_right_values() && are_right(controls)) {
        ++counted.passed;
      } else if (const Trial* control = trial_of(controls.front()); rule.partial && control != nullptr) {
        counted.passed += share_of_values(*trial, *control);
      }
    }
    return counted;
  }

  std::optional<Trial> failed_largest;

  std::vector<Trial> take_trials() {
    std::vector<Trial> all;
    for (auto& [text, trial] : std::exchange(trials_, {})) all.push_back(std::move(trial));
    return all;
  }

 private:
  const Trial* trial_of(const CasePtr& test) const {
    const auto found = test ? trials_.find(test->input->spell(0)) : trials_.end();
    return found == trials_.end() ? nullptr : &found->second;
  }

  bool are_right(const std::vector<CasePtr>& tests) const {
    return std::ranges::all_of(tests, [&](const CasePtr& test) {
      const Trial* trial = trial_of(test);
      return trial != nullptr && trial->has_right_values();
    });
  }

  std::vector<const Staging*> choose_stagings(const std::vector<const RuleTest*>& tests) {
    std::vector<const Staging*> chosen;
    chosen.reserve(tests.size());
    for (const RuleTest* test : tests) chosen.push_back(test->stagings.data());
    for (std::size_t take = 0;; ++take) {
      std::vector<std::size_t> open;
      std::vector<CasePtr> controls;
      for (std::size_t index = 0; index < tests.size(); ++index) {
        if (take >= tests[index]->stagings.size() || (take > 0 && are_right(chosen[index]->controls)))
          continue;
        open.push_back(index);
        std::ranges::copy(tests[index]->stagings[take].controls, std::back_inserter(controls));
      }
      if (open.empty()) return chosen;
      run(controls, false);
      for (const std::size_t index : open) {
        if (are_right(tests[index]->stagings[take].controls)) chosen[index] = &tests[index]->stagings[take];
      }
    }
  }

  void run(std::vector<CasePtr> tests, bool needs_full_time) {
    std::set<std::string> listed;
    std::erase_if(tests, [&](const CasePtr& test) {
      return !test || trial_of(test) != nullptr || !listed.insert(test->input->spell(0)).second;
    });
    std::vector<std::optional<Trial>> trials;
    if (needs_full_time) {
      for (const CasePtr& test : tests) trials.emplace_back(batches_.subject().run(test, {.cold = true}));
    } else if (costly_left_ > 0) {
      trials = batches_.run(
          tests.size(), [&](std::size_t index) { return tests[index]; },
          [&](std::size_t) { return --costly_left_ > 0; });
    }
    for (std::optional<Trial>& trial : trials) {
      if (trial) trials_.emplace(trial->test->input->spell(0), std::move(*trial));
    }
  }

  std::optional<double> own_share(const RuleInfo& rule, const Trial& trial, const Trial* control) const {
    const auto printed = [](const Trial& one) {
      return Printed{one.test, one.has_right_values() ? one.test->expected.text : one.run.out};
    };
    const auto is_cut = [](const Trial& one) { return one.lines_dropped > 0 && !one.has_right_values(); };
    if (!exercise_.calls || control == nullptr || is_cut(trial) || is_cut(*control)) return std::nullopt;
    return exercise_.tests->share_earned(rule.id, printed(trial), printed(*control));
  }

  /// Of the values that differ between the two answers, those that are right in both.
  double share_of_values(const Trial& one, const Trial& other) const {
    const RuleTests& tests = *exercise_.tests;
    const std::vector<std::string> ones = tests.values_of(*one.test);
    const std::vector<std::string> others = tests.values_of(*other.test);
    if (ones.size() != others.size() || ones.size() < 2 || !one.finished() || !other.finished()) return 0;
    Parts due;
    for (std::size_t index = 0; index < ones.size(); ++index) {
      if (ones[index] != others[index]) due.insert(index);
    }
    Parts right = due;
    for (const Trial* trial : {&one, &other}) {
      if (trial->has_right_values()) continue;
      const Parts own = tests.right_values(*trial->test, trial->run.out, batches_.subject().style);
      std::erase_if(right, [&](std::size_t index) { return !own.contains(index); });
    }
    // It is wrong in what the two answers share, so it cannot pass whole.
    return static_cast<double>(right.size()) / static_cast<double>(due.size() + (right == due ? 1 : 0));
  }

  Batches& batches_;
  const Exercise& exercise_;
  /// By the text of the input.
  std::map<std::string, Trial> trials_;
  std::size_t costly_left_ = 0;
};

}  // namespace

TestLog run_tests(Batches& batches, const CaseStream& stream, std::size_t most) {
  const Exercise& exercise = stream.exercise;
  if (!exercise.tests) return {};
  const auto all = exercise.tests->draw(stream.own_seed, most);
  TestLog log;
  TestRunner runner(batches, exercise);
  process::Stage stage("tests", all->size());
  for (const bool are_judged : {true, false}) {
    for (const RuleInfo& rule : exercise.catalogue.rules) {
      const bool is_left_out =
          most != SIZE_MAX && (!are_judged || rule.id == exercise.catalogue.largest_rule);
      if (is_left_out || is_judged(rule, exercise.catalogue, stream.settings) != are_judged) continue;
      std::vector<const RuleTest*> tests;
      for (const RuleTest& test : *all) {
        if (test.rule == rule.id && tests.size() < most) tests.push_back(&test);
      }
      if (!tests.empty()) log.counts[rule.id] = runner.count(rule, tests);
      stage.advance(tests.size());
    }
    if (!are_judged) continue;
    log.trials = runner.take_trials();
    log.failed_largest = std::move(runner.failed_largest);
  }
  return log;
}

}  // namespace gabarito::judge
