// Pairs a rule's inputs with their controls.
#pragma once

#include "harness/authored/rules/derive.hpp"
#include "harness/exercise/rule_tests.hpp"

namespace gabarito::authored {

class Stager {
 public:
  using SampleTest = std::function<bool(const Classed&)>;

  /// A rule gets at most `most` tests. Only an optional rule's use an input that `is_optional`. The sampler
  /// must outlive the tests.
  Stager(const Sampler& sampler, const Derivation& derivation, std::uint64_t seed, std::size_t most,
         SampleTest is_optional);

  std::vector<RuleTest> tests_of(const RuleInfo& rule, const DerivedRule& plan);
  /// One test, or none if no control is found.
  std::vector<RuleTest> largest(const RuleInfo& rule);

 private:
  /// In place of up to half of them.
  void add_near_misses(const std::string& kind, Samples& samples) const;
  std::vector<Staging> stagings_of(const Classed& sample, const Wanted& wanted, const RuleInfo& rule);
  /// Ordinary inputs that `may_control`, from the group if it has any. Each call goes on from the last.
  std::vector<CasePtr> controls(const std::vector<std::size_t>& group, std::size_t count,
                                const SampleTest& may_control);

  const Sampler& sampler_;
  const Derivation& derivation_;
  std::uint64_t seed_;
  std::size_t most_;
  SampleTest is_optional_;
  std::map<std::vector<std::size_t>, Samples> ordinary_;
  std::size_t turn_ = 0;
};

}  // namespace gabarito::authored
