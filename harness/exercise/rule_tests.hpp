// The tests by which the rules of a teacher's exercise earn their points.
#pragma once

#include "harness/exercise/exercise.hpp"
#include "harness/exercise/settings.hpp"

namespace gabarito::inline exercise {

/// One way to put a test.
struct Staging {
  /// It is made only when it is to be run, since it may be huge.
  std::function<CasePtr()> input;
  /// Plainer inputs with another answer. All must be right.
  std::vector<CasePtr> controls{};
};

/// The first staging whose controls are right decides it, or else the first of all.
struct RuleTest {
  std::string rule;
  std::vector<Staging> stagings;
};

class RuleTests {
 public:
  virtual ~RuleTests() = default;
  /// Without a seed, those that every program gets. A seed gives others like them, and at most `most` a rule.
  virtual std::shared_ptr<const std::vector<RuleTest>> draw(std::optional<std::uint64_t> seed,
                                                            std::size_t most) const = 0;
  /// The rules whose kind of input a case is.
  virtual std::set<std::string> rules_of(const Case& test) const = 0;
  /// Whether a failure that no test shows may be charged to the rule, since the teacher gave it a condition.
  virtual bool has_condition(const std::string& rule) const = 0;
  /// The values of a right answer, if all answers have the same number of them, and more than one.
  virtual std::vector<std::string> values_of(const Case& test) const = 0;
  /// Which of those values an output has right.
  virtual Parts right_values(const Case& test, std::string_view output, const OutputStyle& style) const = 0;
  /// How much of a test these outputs pass, for a rule that is about only some of an answer.
  virtual std::optional<double> share_earned(const std::string& rule, const Printed& test,
                                             const Printed& control) const = 0;
};

/// How many tests each rule has, of those that have any.
std::map<std::string, std::size_t> tests_by_rule(const Exercise& exercise, const Settings& settings);

}  // namespace gabarito::inline exercise
