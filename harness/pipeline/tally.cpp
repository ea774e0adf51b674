#include "harness/pipeline/tally.hpp"

#include <algorithm>

namespace gabarito::pipeline {
namespace {

/// The sample strides over the default cases, so that it holds large ones too.
constexpr std::size_t sample_cases = 200;
constexpr std::size_t slow_sample_cases = 60;
constexpr std::size_t sample_stride = 383;
constexpr int costly_sample_cases = 12;
constexpr std::size_t cases_a_rule = 32;
constexpr std::size_t slow_cases_a_rule = 12;
constexpr int costly_cases_a_rule = 4;
/// Below this share of the cases that need more than the commonest answer, a program may be guessing.
constexpr double least_skill = 0.45;

struct Sampled {
  Trial trial;
  /// Those whose conditions it meets, or else the general one.
  std::set<std::string> rules{};
};

struct Count {
  PassCount passes;
  /// The gravest, and the smallest of those.
  const Trial* failure = nullptr;

  double failing() const {
    return passes.cases == 0
               ? 0
               : static_cast<double>(passes.cases - passes.passed) / static_cast<double>(passes.cases);
  }
  /// Whether one answer passes nearly all, so that passing shows little.
  bool is_lopsided() const { return 5 * passes.commonest > 4 * passes.cases; }
  double skill() const {
    if (passes.passed <= passes.commonest) return 0;
    return static_cast<double>(passes.passed - passes.commonest) /
           static_cast<double>(passes.cases - passes.commonest);
  }
};

using RuleTest = std::function<bool(const std::set<std::string>&)>;

Count count_of(const std::vector<Sampled>& sample, const RuleTest& is_counted) {
  Count count;
  std::map<std::string_view, std::size_t> answers;
  const auto rank = [](const Trial& trial) { return std::pair(trial.verdict, trial.test->input->size()); };
  for (const auto& [trial, rules] : sample) {
    if (!is_counted(rules)) continue;
    ++count.passes.cases;
    count.passes.passed += trial.has_right_values() ? 1U : 0U;
    count.passes.commonest = std::max(count.passes.commonest, ++answers[trial.test->expected.text]);
    if (!trial.has_right_values() && (count.failure == nullptr || rank(trial) < rank(*count.failure)))
      count.failure = &trial;
  }
  return count;
}

class Tallier {
 public:
  Tallier(Batches& batches, const CaseStream& stream, Examination& examination)
      : batches_(batches),
        subject_(batches.subject()),
        exercise_(stream.exercise),
        stream_(stream),
        examination_(examination),
        general_(exercise_.catalogue.general_rule) {
    for (const RuleInfo& rule : exercise_.catalogue.rules) {
      if (exercise_.rules_of && rule.id != exercise_.source_rule()) rules_.push_back(rule.id);
    }
  }

  void conclude(const CaseLog& log) {
    RuleEvidence& evidence = examination_.evidence;
    evidence.tried.insert(rules_.begin(), rules_.end());
    if (examination_.faults.empty()) return;
    const bool is_slow = is_slow_to_run(subject_);
    run_sample("", exercise_.affordable(is_slow ? slow_sample_cases : sample_cases), costly_sample_cases);
    if (rules_.empty()) {
      evidence.pass_count = count_of(sample_, is_any).passes;
      return;
    }
    for (const std::string& rule : rules_)
      run_sample(rule, is_slow ? slow_cases_a_rule : cases_a_rule, costly_cases_a_rule);
    for (const Trial& trial : log.trials) {
      if (!trial.has_right_values()) others_.push_back({trial, rules_of(*trial.test)});
    }
    for (const Fault& fault : examination_.faults)
      others_.push_back({fault.trial, rules_of(*fault.trial.test)});
    charge_rules();
    give_points();
    replace_faults();
  }

  std::vector<Trial> take_sample() {
    std::vector<Trial> trials;
    trials.reserve(sample_.size());
    for (Sampled& sampled : sample_) trials.push_back(std::move(sampled.trial));
    return trials;
  }

 private:
  static bool is_any(const std::set<std::string>& /*rules*/) { return true; }

  std::set<std::string> rules_of(const Case& test) const {
    std::set<std::string> rules =
        exercise_.rules_of ? exercise_.rules_of(*test.input) : std::set<std::string>();
    if (rules.empty()) rules.insert(general_);
    return rules;
  }

  /// Each input counts once, and an example never, since anybody can print its answer.
  void run_sample(const std::string& rule, std::size_t count, int most_costly) {
    const auto make = [&](std::size_t index) {
      const std::size_t place = rule.empty() ? index * sample_stride % default_cases : index;
      const CasePtr test = exercise_.generate(stream_.own_seed.value_or(0), place, stream_.readings, rule);
      return test && test->input->family != "example" ? test : nullptr;
    };
    for (std::optional<Trial>& trial : batches_.run(count, make, until_costly(most_costly))) {
      if (!trial || !sampled_.insert(fingerprint_of(trial->test->input->spell(0))).second) continue;
      if (!trial->has_right_values()) exercise_.oracle->confirm(*trial->test, false);
      std::set<std::string> rules = rules_of(*trial->test);
      sample_.push_back({std::move(*trial), std::move(rules)});
    }
  }

  /// The rule's cases that no other broken rule spoils.
  RuleTest is_own(const std::string& rule) const {
    return [this, rule](const std::set<std::string>& rules) {
      return rules.contains(rule) && std::ranges::none_of(rules, [&](const std::string& other) {
               return other != rule && broken_.contains(other);
             });
    };
  }

  std::optional<Fault> fault_of(const Trial& failure, const RuleTest& is_allowed) {
    return pursue(subject_, failure,
                  {.may_try = [&](const Case& test) { return is_allowed(rules_of(test)); }});
  }

  /// A fault that any input can show fails some cases of every rule. A rule has one of its own only if its
  /// cases fail far more often than the others, or on a smaller input than any other does.
  std::optional<Fault> own_fault(const Count& count, const RuleTest& is_allowed) {
    std::optional<Fault> fault = fault_of(*count.failure, is_allowed);
    if (!fault || !broken_.contains(general_)) return fault;
    const double elsewhere = count_of(sample_, is_own(general_)).failing();
    const bool is_smaller = fault->trial.test->input->size() < broken_.at(general_).trial.test->input->size();
    const bool is_commoner = count.failing() > elsewhere + std::min(elsewhere + 0.15, (1 - elsewhere) * 0.75);
    return is_smaller || is_commoner ? fault : std::nullopt;
  }

  void try_rule(const std::string& rule, const std::vector<Sampled>& cases, const RuleTest& is_allowed) {
    Count count = count_of(sample_, is_allowed);
    count.failure = count_of(cases, is_allowed).failure;
    if (count.failure == nullptr || broken_.contains(rule) || excused_.contains(rule)) return;
    if (std::optional<Fault> fault = own_fault(count, is_allowed)) {
      fault->rule = rule;
      broken_.emplace(rule, std::move(*fault));
    } else {
      excused_.insert(rule);
    }
  }

  /// The sample decides. The seed's own failures count only where no rule that it breaks explains them.
  void charge_rules() {
    for (const std::vector<Sampled>* cases : {&sample_, &others_}) {
      // First the failures that only one rule can answer for; the general rule is the first of all.
      for (const std::string& rule : rules_) {
        try_rule(rule, *cases, [&](const std::set<std::string>& rules) { return rules == std::set{rule}; });
      }
      for (std::vector<std::string> open = rules_; !open.empty();) {
        const auto worst = std::ranges::max_element(open, {}, [&](const std::string& rule) {
          return std::pair(count_of(*cases, is_own(rule)).failing(),
                           -static_cast<std::ptrdiff_t>(count_of(sample_, is_own(rule)).passes.cases));
        });
        try_rule(*worst, *cases, is_own(*worst));
        open.erase(worst);
      }
    }
  }

  void give_points() {
    RuleEvidence& evidence = examination_.evidence;
    const Count all = count_of(sample_, is_any);
    const Count unspoiled = count_of(sample_, [&](const std::set<std::string>& rules) {
      return std::ranges::none_of(rules, [&](const std::string& rule) { return broken_.contains(rule); });
    });
    // One fault may leave only cases with one answer, and must still cost its own rule alone.
    const bool tells_answers_apart =
        unspoiled.skill() >= least_skill || (broken_.size() == 1 && all.skill() >= least_skill);
    for (const std::string& rule : rules_) {
      Count own = count_of(sample_, is_own(rule));
      if (own.passes.cases == 0)
        own = count_of(sample_, [&](const std::set<std::string>& rules) { return rules.contains(rule); });
      const bool is_telling = own.is_lopsided() ? tells_answers_apart : own.skill() >= least_skill;
      const bool holds = own.passes.cases > 0 && is_telling && own.failing() < 0.5;
      if (!broken_.contains(rule) && !holds) evidence.hidden.insert(rule);
    }
    if (!broken_.contains(general_)) return;
    PassCount& passes = evidence.pass_count.emplace(count_of(sample_, is_own(general_)).passes);
    passes.rule = general_;
    // Where the rules take all but one answer, it is the whole sample that shows what guessing is worth.
    if (all.skill() >= least_skill)
      passes.commonest = std::min(passes.commonest, passes.cases * all.passes.commonest / all.passes.cases);
  }

  /// A named mistake gives all of the program's answers, so it is told with the first rule that is broken.
  void replace_faults() {
    std::vector<Fault>& faults = examination_.faults;
    if (broken_.empty()) {
      examination_.evidence.pass_count = count_of(sample_, is_any).passes;
      return;
    }
    const Fault first = faults.front();
    faults.clear();
    for (const std::string& rule : rules_) {
      if (broken_.contains(rule)) faults.push_back(std::move(broken_.at(rule)));
    }
    faults.front().mistake = first.mistake;
    faults.front().support = first.support;
    if (examination_.evidence.never_changes) faults.resize(1, first);
  }

  Batches& batches_;
  Subject& subject_;
  const Exercise& exercise_;
  const CaseStream& stream_;
  Examination& examination_;
  std::string general_;
  std::vector<std::string> rules_;
  std::vector<Sampled> sample_;
  std::set<std::size_t> sampled_;
  /// The failures among the seed's own cases.
  std::vector<Sampled> others_;
  std::map<std::string, Fault> broken_;
  /// Their failures are put down to the general rule.
  std::set<std::string> excused_;
};

}  // namespace

std::vector<Trial> weigh_by_cases(Batches& batches, const CaseStream& stream, const CaseLog& log,
                                  Examination& examination) {
  Tallier tallier(batches, stream, examination);
  tallier.conclude(log);
  return tallier.take_sample();
}

}  // namespace gabarito::pipeline
