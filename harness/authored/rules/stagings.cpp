#include "harness/authored/rules/stagings.hpp"

#include <algorithm>
#include "harness/authored/rules/function_rules.hpp"

namespace gabarito::authored {
namespace {

/// One passing test earns a whole rule, so a guess must have more to get right.
constexpr std::size_t controls_of_a_whole_rule = 4;
constexpr std::size_t most_stagings = 2;

Staging staging_of(const Classed& sample, std::vector<CasePtr> controls) {
  return {[test = sample.test] { return test; }, std::move(controls)};
}

}  // namespace

Stager::Stager(const Sampler& sampler, const Derivation& derivation, std::uint64_t seed, std::size_t most,
               SampleTest is_optional)
    : sampler_(sampler),
      derivation_(derivation),
      seed_(seed),
      most_(most),
      is_optional_(std::move(is_optional)) {
  const std::size_t count =
      std::max<std::size_t>(4, std::min(most, derivation.ordinary_tests) / derivation.groups.size());
  for (const std::vector<std::size_t>& group : derivation.groups) {
    Samples& pool = ordinary_[group] = sampler.find({.operations = group}, derivation.usual, seed, count);
    // Where one kind of answer is far the commonest, the others must be looked for.
    for (const std::string& kind : sampler.kinds()) {
      if (derivation.groups.size() > 1 || derivation.usual.rare_kinds.contains(kind) ||
          std::ranges::count(pool, kind, &Classed::kind) >= std::ssize(pool) / 4)
        continue;
      std::ranges::move(sampler.find({.kind = kind}, derivation.usual, seed, count / 4 + 1),
                        std::back_inserter(pool));
    }
    std::erase_if(pool, is_optional_);
  }
}

std::vector<CasePtr> Stager::controls(const std::vector<std::size_t>& group, std::size_t count,
                                      const SampleTest& may_control) {
  std::vector<CasePtr> found;
  const auto take_from = [&](const Samples& pool) {
    for (std::size_t step = 0; step < pool.size() && found.size() < count; ++step) {
      const Classed& sample = pool[++turn_ % pool.size()];
      if (may_control(sample)) found.push_back(sample.test);
    }
  };
  if (ordinary_.contains(group)) take_from(ordinary_.at(group));
  for (const auto& [other, pool] : ordinary_) {
    if (found.empty()) take_from(pool);
  }
  return found;
}

std::vector<Staging> Stager::stagings_of(const Classed& sample, const Wanted& wanted, const RuleInfo& rule) {
  std::vector<std::size_t> group = wanted.operations;
  // An operation that shows between two others is held against those two alone.
  if (group.size() == 3 && !wanted.edge && wanted.function.empty()) group.erase(group.begin() + 1);
  const std::size_t count = rule.partial ? 1 : controls_of_a_whole_rule;

  const auto differs = [&](const Classed& other) { return other.answer != sample.answer; };
  std::vector<Staging> stagings;
  const auto add = [&](const SampleTest& is_wanted) {
    std::vector<CasePtr> found =
        controls(group, count, [&](const Classed& other) { return is_wanted(other) && differs(other); });
    if (!found.empty() && stagings.size() < most_stagings)
      stagings.push_back(staging_of(sample, std::move(found)));
  };
  if (!wanted.function.empty()) {
    // What it does to the others shows against the same calls without it.
    const bool is_removable = derivation_.builder && group.front() != *derivation_.builder;
    const Supply& supply = sampler_.reference().supply();
    const CasePtr rest =
        is_removable ? sampler_.answered(supply.without(own_input(*sample.test->input), group.front()))
                     : nullptr;
    if (rest && !sampler_.classify(rest).calls(wanted.function)) return {staging_of(sample, {rest})};
    add([&](const Classed& other) {
      return !sampler_.reference().findings().varying.contains(wanted.function) ||
             lines_of(wanted.function, other) != lines_of(wanted.function, sample);
    });
    if (!stagings.empty()) return stagings;
  }
  if (!wanted.condition.empty()) {
    // A control that needs no other rule comes first, so that a fault there does not hide this one.
    add([](const Classed& other) { return other.conditions.empty(); });
    add([&](const Classed& other) { return !other.conditions.contains(wanted.condition); });
    add([](const Classed&) { return true; });
    return stagings;
  }
  add([&](const Classed& other) { return other.kind == sample.kind; });
  if (!stagings.empty()) return stagings;
  // Another answer is then of another kind. With two to choose from, one wrong kind costs only its own rule.
  std::vector<std::string> kinds(sampler_.kinds().begin(), sampler_.kinds().end());
  std::ranges::rotate(kinds, std::ranges::upper_bound(kinds, sample.kind));
  for (const std::string& kind : kinds) add([&](const Classed& other) { return other.kind == kind; });
  return stagings;
}

/// A random word is no palindrome for any of many reasons, so a program that looks at one of them would pass.
void Stager::add_near_misses(const std::string& kind, Samples& samples) const {
  Samples others;
  for (const auto& [group, pool] : ordinary_)
    std::ranges::copy_if(pool, std::back_inserter(others),
                         [&](const Classed& other) { return other.kind != kind; });
  const Samples near = sampler_.near_misses(kind, others, derivation_.usual, seed_, samples.size() / 2);
  for (std::size_t index = 0; index < near.size(); ++index) samples[2 * index + 1] = near[index];
}

std::vector<RuleTest> Stager::tests_of(const RuleInfo& rule, const DerivedRule& plan) {
  const std::size_t count = std::min(most_, plan.tests);
  const std::size_t ways = plan.inputs.size();
  std::vector<Samples> found;
  for (const Wanted& wanted : plan.inputs) {
    Samples& own = found.emplace_back(sampler_.find(wanted, derivation_.usual, seed_,
                                                    plan.has_stagings ? count : (count + ways - 1) / ways));
    if (wanted.kind && !plan.is_edge) add_near_misses(*wanted.kind, own);
    // An input that several of the teacher's rules cover would make one fault cost them all.
    const auto covers = [](const Classed& sample) { return sample.conditions.size(); };
    const std::size_t fewest =
        wanted.condition.empty() || own.empty() ? 0 : covers(std::ranges::min(own, {}, covers));
    std::erase_if(own, [&](const Classed& sample) {
      return covers(sample) > fewest || (!rule.advisory && is_optional_(sample));
    });
  }
  std::vector<RuleTest> tests;
  for (std::size_t index = 0; index < count; ++index) {
    RuleTest test{rule.id, {}};
    for (std::size_t way = 0; way < ways; ++way) {
      if (index >= found[way].size()) continue;
      std::ranges::move(stagings_of(found[way][index], plan.inputs[way], rule),
                        std::back_inserter(test.stagings));
      if (!plan.has_stagings && !test.stagings.empty())
        tests.push_back({rule.id, std::exchange(test.stagings, {})});
    }
    if (!test.stagings.empty()) tests.push_back(std::move(test));
  }
  return tests;
}

/// Its values are ordinary and it has one group of operations, so that only its size can fail a program.
std::vector<RuleTest> Stager::largest(const RuleInfo& rule) {
  RuleTest test{rule.id, {}};
  for (const auto& [group, pool] : ordinary_) {
    std::set<std::vector<std::string>> answers;
    std::vector<CasePtr> found = controls(group, controls_of_a_whole_rule, [&](const Classed& other) {
      return answers.insert(other.answer).second;
    });
    if (pool.empty() || found.size() < 2) continue;
    const auto make = [&sampler = sampler_,
                       operations = derivation_.builder
                                        ? std::vector{*derivation_.builder, description::any_operation}
                                        : group,
                       seed = seed_] {
      const Supply& supply = sampler.reference().supply();
      const CasePtr plain =
          sampler.answered(supply.sketch({.operations = operations, .is_largest = true}, seed, 0));
      return plain ? plain : sampler.answered(supply.largest(seed, 0));
    };
    test.stagings.push_back({make, std::move(found)});
  }
  return test.stagings.empty() ? std::vector<RuleTest>() : std::vector{std::move(test)};
}

}  // namespace gabarito::authored
