// An exercise made of the three required parts alone. The input is a divisor and then 1 to 40 numbers; the
// answer is each number divided by it, a line each. The generator does not know that 0 is no divisor, so the
// oracle refuses those inputs.
#pragma once

#include <atomic>
#include <iterator>
#include <sstream>

#include "harness/exercise/exercise.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::test_support {

struct Numbers : Input {
  explicit Numbers(std::vector<int> all) : values(std::move(all)) {}
  std::string spell(std::size_t /*spelling*/) const override {
    std::string text;
    for (const int value : values) text += std::to_string(value) + "\n";
    return text;
  }
  std::vector<int> values;
};

inline const std::vector<int>& values_of(const Input& input) {
  return dynamic_cast<const Numbers&>(input).values;
}

inline std::vector<int> numbers_in(std::string_view text) {
  std::istringstream words{std::string(text)};
  return {std::istream_iterator<int>(words), {}};
}

class ToyInputs : public Inputs {
 public:
  InputPtr generate(std::uint64_t seed, std::size_t index, const Readings& /*readings*/) const override {
    properties::Dice dice(seed, index);
    std::vector<int> values{static_cast<int>(dice.below(4))};
    while (values.size() < 2 + index % 40) values.push_back(static_cast<int>(dice.below(199)) - 99);
    return std::make_shared<Numbers>(values);
  }

  std::vector<std::function<InputPtr()>> shrinks(const Input& input) const override {
    std::vector<std::function<InputPtr()>> steps;
    const auto offer = [&](const std::vector<int>& values) {
      steps.emplace_back([values] { return std::make_shared<Numbers>(values); });
    };
    for (std::size_t index = 1; values_of(input).size() > 2 && index < values_of(input).size(); ++index) {
      std::vector<int> fewer = values_of(input);
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
      offer(fewer);
    }
    for (std::size_t index = 0; index < values_of(input).size(); ++index) {
      std::vector<int> smaller = values_of(input);
      const int value = smaller[index];
      for (const int simpler : {0, value < 0 ? -1 : 1, value / 2, value < 0 ? value + 1 : value - 1}) {
        smaller[index] = simpler;
        if (value != 0) offer(smaller);
      }
    }
    return steps;
  }

  InputPtr decode(std::string_view text, const Readings& /*readings*/) const override {
    const std::vector<int> values = numbers_in(text);
    return values.size() >= 2 && values.size() <= 41 ? std::make_shared<Numbers>(values) : nullptr;
  }
};

class ToyOracle : public Oracle {
 public:
  tl::expected<Expected, NoAnswer> answer(const Input& input) const override {
    const std::vector<int>& values = values_of(input);
    ++asked;
    if (values.size() > breaks_past) return tl::unexpected(NoAnswer{Message{"toy.broke-down"}});
    if (values.front() < least_divisor) return ++refused, tl::unexpected(NoAnswer{});
    Expected right;
    for (std::size_t index = 1; index < values.size(); ++index)
      right.text += *right.answer.emplace_back(std::to_string(values[index] / values.front())) + "\n";
    return right;
  }
  std::chrono::microseconds cost() const override { return stated_cost; }

  int least_divisor = 1;
  std::size_t breaks_past = SIZE_MAX;
  std::chrono::microseconds stated_cost{};
  mutable std::atomic<std::size_t> asked = 0;
  mutable std::atomic<std::size_t> refused = 0;
};

class ToyChecker : public Checker {
 public:
  Comparison compare(const Case& test, std::string_view output, OutputStyle /*style*/) const override {
    Answer answer;
    for (const int value : numbers_in(output)) answer.emplace_back(std::to_string(value));
    const bool has_extra = answer.size() > test.expected.answer.size();
    answer.resize(test.expected.answer.size());
    if (has_extra) answer.back().reset();
    return {answer, differing(test.expected.answer, answer)};
  }
};

inline Exercise toy_exercise(std::shared_ptr<const ToyOracle> oracle = std::make_shared<ToyOracle>()) {
  return {
      {"toy"},
      "first edition",
      {{"en",
        R"(toy = { name = "Division", task = "Divide each number by the first.", broke-down = "no answer to {input}" })"}},
      std::make_shared<ToyInputs>(),
      std::move(oracle),
      std::make_shared<ToyChecker>()};
}

/// A solution in C that prints `quotient` for each number `v`, the `i`th, with the divisor `d`.
inline std::string toy_program(const std::string& quotient = "v / d") {
  return R"(#include <stdio.h>
int main(void) {
  int d, v;
  scanf("%d", &d);
  for (int i = 1; scanf("%d", &v) == 1; i++) printf("%d\n", )" +
         quotient + ");\n}\n";
}

}  // namespace gabarito::test_support
