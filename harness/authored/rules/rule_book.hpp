// A folder's rules, the teacher's and the derived ones, with their points and their tests.
#pragma once

#include "harness/authored/rules/derive.hpp"
#include "harness/exercise/rule_tests.hpp"

namespace gabarito::authored {

class RuleBook : public RuleTests {
 public:
  struct Entry {
    RuleInfo info;
    /// The teacher's words for it, if `exercise.toml` has it.
    const OwnRule* written = nullptr;
    /// A rule with a condition is described as one of these too, and has no name.
    DerivedRule plan{};
  };

  /// Runs the solution. If that breaks down, the teacher's rules stand alone and `draw` throws the fault.
  RuleBook(const std::shared_ptr<const Schedule>& schedule, const std::shared_ptr<const Oracle>& oracle);

  const std::vector<Entry>& entries() const { return entries_; }
  /// Empty if no rule has these tests.
  std::string id_of(const std::string& name) const;
  /// Input `index` of a seed that is of the rule; null if the rule has none.
  InputPtr aim(const std::string& rule, std::uint64_t seed, std::size_t index) const;
  /// Whether it needs a part that is worth no points.
  bool is_optional(const InputPtr& input) const;
  /// One that needs none. Throws ExerciseFault if there is none.
  InputPtr required_input(std::uint64_t seed, std::size_t index) const;

  std::shared_ptr<const std::vector<RuleTest>> draw(std::optional<std::uint64_t> seed,
                                                    std::size_t most) const override;
  std::set<std::string> rules_of(const Case& test) const override;
  bool has_condition(const std::string& rule) const override;
  std::vector<std::string> values_of(const Case& test) const override;
  Parts right_values(const Case& test, std::string_view output, const OutputStyle& style) const override;
  std::optional<double> share_earned(const std::string& rule, const Printed& test,
                                     const Printed& control) const override;

 private:
  void add_written();
  void add_derived();
  std::vector<RuleTest> tests_of_seed(std::uint64_t seed, std::size_t most) const;

  std::shared_ptr<const Schedule> schedule_;
  std::optional<Sampler> sampler_;
  Derivation derivation_;
  std::vector<Entry> entries_;
  std::shared_ptr<const std::vector<RuleTest>> fixed_;
  std::optional<ExerciseFault> fault_;
};

/// For an exercise that `make_exercise` made.
inline const RuleBook& rule_book_of(const Exercise& exercise) {
  return dynamic_cast<const RuleBook&>(*exercise.tests);
}

}  // namespace gabarito::authored
