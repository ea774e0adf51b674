#include "harness/authored/rules/rule_book.hpp"

#include <algorithm>
#include <cmath>

#include "harness/authored/cases/checker.hpp"
#include "harness/authored/folder/cache.hpp"
#include "harness/authored/rules/function_rules.hpp"
#include "harness/authored/rules/stagings.hpp"
#include "harness/process/progress.hpp"
#include "harness/text/strings.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t tests_of_a_condition = 16;

bool meets(const DerivedRule& rule, const Classed& sample) {
  if (rule.name == every_case_name) return false;
  if (rule.name == largest_name) return sample.test->input->size() > least_large_input;
  if (!rule.function.empty()) return sample.calls(rule.function);
  if (rule.operation) return sample.features.operations.contains(*rule.operation);
  if (rule.inputs.empty()) return false;
  const Wanted& wanted = rule.inputs.front();
  if (!wanted.condition.empty()) return sample.conditions.contains(wanted.condition);
  return (!wanted.edge || sample.features.edges.contains(*wanted.edge)) &&
         (!wanted.kind || sample.kind == *wanted.kind);
}

}  // namespace

RuleBook::RuleBook(const std::shared_ptr<const Schedule>& schedule,
                   const std::shared_ptr<const Oracle>& oracle)
    : schedule_(schedule) {
  for (const OwnRule& rule : schedule->reference().programs().folder().rules) {
    entries_.push_back(
        {{.id = rule.id, .weight = rule.points, .advisory = rule.points == 0, .partial = rule.partial},
         &rule});
  }
  try {
    derivation_ = derive_rules(sampler_.emplace(schedule, oracle));
    add_written();
    add_derived();
    fixed_ = std::make_shared<const std::vector<RuleTest>>(tests_of_seed(survey_seed, SIZE_MAX));
  } catch (const ExerciseFault& fault) {
    fault_ = fault;
    return;
  }
  for (Entry& entry : entries_)
    entry.info.tests = static_cast<std::size_t>(std::ranges::count(*fixed_, entry.info.id, &RuleTest::rule));
}

void RuleBook::add_written() {
  for (Entry& entry : entries_) {
    const OwnRule& rule = *entry.written;
    const auto derived = std::ranges::find(derivation_.rules, rule.tests, &DerivedRule::name);
    if (rule.tests.empty()) {
      entry.plan = {.inputs = {{.condition = rule.id}}, .tests = tests_of_a_condition};
    } else if (derived != derivation_.rules.end()) {
      entry.plan = *derived;
    } else {
      std::vector<std::string> names;
      std::ranges::transform(derivation_.rules, std::back_inserter(names), &DerivedRule::name);
      throw ExerciseFault(
          {"folder.no-such-tests",
           {{"where", rule.where}, {"word", rule.tests}, {"choices", text::join(names, ", ")}}});
    }
  }
}

/// They share what the teacher's rules leave, unless those cover every input.
void RuleBook::add_derived() {
  int left = 100;
  for (const Entry& entry : entries_) left -= entry.info.weight;
  std::vector<DerivedRule> rules = derivation_.rules;
  std::erase_if(rules, [&](const DerivedRule& rule) { return !id_of(rule.name).empty(); });
  const bool has_conditions = !schedule_->reference().programs().conditions().empty();
  if (left <= 0 || (has_conditions && !schedule_->aim_past_rules(0, 0) && !schedule_->aim_past_rules(0, 16)))
    return;
  double total = 0;
  for (const DerivedRule& rule : rules) total += rule.points;
  // Rounding the running sum, and not each share, keeps the total. The last rule's share is rounded first.
  std::vector<Entry> derived;
  double sum = 0;
  std::ranges::reverse(rules);
  for (const DerivedRule& rule : rules) {
    const long before = std::lround(sum * left / total);
    sum += rule.points;
    const int points = static_cast<int>(std::lround(sum * left / total) - before);
    std::string id = rule.name;
    const auto is_taken = [&](const Entry& entry) { return text::lower_case(entry.info.id) == id; };
    while (std::ranges::any_of(entries_, is_taken)) id.insert(0, "other-");
    if (points > 0)
      derived.push_back(
          {{.id = id, .weight = points, .partial = !rule.inputs.empty(), .is_derived = true}, nullptr, rule});
  }
  entries_.insert(entries_.end(), derived.rbegin(), derived.rend());
}

std::string RuleBook::id_of(const std::string& name) const {
  const auto found = std::ranges::find(entries_, name, [](const Entry& entry) { return entry.plan.name; });
  return found == entries_.end() ? "" : found->info.id;
}

std::vector<RuleTest> RuleBook::tests_of_seed(std::uint64_t seed, std::size_t most) const {
  const auto needs_optional = [this](const Classed& sample) {
    return std::ranges::any_of(
        entries_, [&](const Entry& entry) { return entry.info.advisory && meets(entry.plan, sample); });
  };
  Stager stager(*sampler_, derivation_, seed, most, needs_optional);
  std::vector<RuleTest> tests;
  process::Stage stage("drawing-tests", entries_.size());
  for (const Entry& entry : entries_) {
    stage.advance();
    if (entry.plan.name == largest_name) {
      std::ranges::move(stager.largest(entry.info), std::back_inserter(tests));
    } else {
      std::ranges::move(stager.tests_of(entry.info, entry.plan), std::back_inserter(tests));
    }
  }
  return tests;
}

std::shared_ptr<const std::vector<RuleTest>> RuleBook::draw(std::optional<std::uint64_t> seed,
                                                            std::size_t most) const {
  if (fault_) throw ExerciseFault(*fault_);
  if (!seed) return fixed_;
  std::vector<RuleTest> tests = tests_of_seed(*seed, most);
  // A rule whose inputs are too rare to be found again keeps its own.
  for (const Entry& entry : entries_) {
    if (std::ranges::count(tests, entry.info.id, &RuleTest::rule) > 0) continue;
    std::ranges::copy_if(*fixed_, std::back_inserter(tests),
                         [&](const RuleTest& test) { return test.rule == entry.info.id; });
  }
  return std::make_shared<const std::vector<RuleTest>>(std::move(tests));
}

std::set<std::string> RuleBook::rules_of(const Case& test) const {
  if (const OwnInput& input = own_input(*test.input); input.recipe) {
    const Reference& reference = schedule_->reference();
    const std::vector<std::string> ids = text::split(
        reference.programs().cache().remember("rules\n" + input.recipe->key(),
                                              [&] {
                                                const std::set<std::string> rules = rules_of(
                                                    {reference.supply().unpacked(input), test.expected});
                                                return text::join({rules.begin(), rules.end()}, "\n");
                                              }),
        '\n');
    return {ids.begin(), ids.end()};
  }
  const Classed sample = sampler_.value().classify(std::make_shared<const Case>(test));
  std::set<std::string> rules;
  for (const Entry& entry : entries_) {
    if (meets(entry.plan, sample)) rules.insert(entry.info.id);
  }
  return rules;
}

bool RuleBook::has_condition(const std::string& rule) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    return entry.info.id == rule && entry.written != nullptr && entry.written->tests.empty();
  });
}

bool RuleBook::is_optional(const InputPtr& input) const {
  if (fault_ || std::ranges::none_of(entries_, [](const Entry& entry) { return entry.info.advisory; }))
    return false;
  const CasePtr test = sampler_.value().answered(input);
  const std::set<std::string> rules = test ? rules_of(*test) : std::set<std::string>();
  return std::ranges::any_of(
      entries_, [&](const Entry& entry) { return entry.info.advisory && rules.contains(entry.info.id); });
}

InputPtr RuleBook::required_input(std::uint64_t seed, std::size_t index) const {
  constexpr std::size_t rounds = 8;
  for (std::size_t step = 0; step < rounds * entries_.size(); ++step) {
    const RuleInfo& rule = entries_[(index + step) % entries_.size()].info;
    InputPtr input =
        rule.advisory || rule.id == id_of(largest_name) ? nullptr : aim(rule.id, seed, index + step);
    if (input && !is_optional(input)) return input;
  }
  throw ExerciseFault({"folder.all-optional",
                       {{"where", schedule_->reference().programs().folder().path_of("exercise.toml")}}});
}

InputPtr RuleBook::aim(const std::string& rule, std::uint64_t seed, std::size_t index) const {
  if (fault_) throw ExerciseFault(*fault_);
  if (rule == general_rule || rule == id_of(every_case_name)) return schedule_->aim_past_rules(seed, index);
  if (has_condition(rule)) return schedule_->aim(rule, seed, index);
  if (rule == id_of(largest_name)) return schedule_->reference().supply().largest(seed, index);
  const auto entry = std::ranges::find(entries_, rule, [](const Entry& one) { return one.info.id; });
  if (entry == entries_.end()) return nullptr;
  const std::vector<Wanted>& inputs = entry->plan.inputs;
  for (const std::uint64_t own_seed : {properties::Dice(seed, index).next(), survey_seed}) {
    const Samples found =
        sampler_.value().find(inputs[index % inputs.size()], derivation_.usual, own_seed, 1);
    if (!found.empty()) return found.front().test->input;
  }
  return nullptr;
}

std::optional<double> RuleBook::share_earned(const std::string& rule, const Printed& test,
                                             const Printed& control) const {
  const auto entry = std::ranges::find(entries_, rule, [](const Entry& one) { return one.info.id; });
  if (entry == entries_.end() || (entry->plan.function.empty() && !entry->plan.is_edge)) return std::nullopt;
  const double share =
      share_of_calls(schedule_->reference(), derivation_.changing, entry->plan.function, test, control);
  return entry->info.partial ? share : std::floor(share);
}

std::vector<std::string> RuleBook::values_of(const Case& test) const {
  return fixed_values(schedule_->reference(), test);
}

Parts RuleBook::right_values(const Case& test, std::string_view output, const OutputStyle& style) const {
  return right_fixed_values(schedule_->reference(), test, output, style);
}

}  // namespace gabarito::authored
