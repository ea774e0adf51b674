// Checks that are the same for every game.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <sstream>

#include "properties/common/arbitrary.hpp"
#include "properties/common/invariants.hpp"
#include "properties/common/mistakes.hpp"

namespace gabarito::properties::test_support {

/// The seeds on which the generators' promises are tested: 20 with GABARITO_THOROUGH set.
inline std::uint64_t seed_count() { return std::getenv("GABARITO_THOROUGH") != nullptr ? 20 : 3; }

inline std::string answer_of(void (*solve)(std::istream&, std::ostream&), const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  solve(in, out);
  return out.str();
}

template <class Case, class Reading>
std::vector<Case> first_cases(const Schedule<Case, Reading>& schedule, std::uint64_t seed,
                              std::size_t count = telling_cases, Reading reading = {}) {
  std::vector<Case> cases;
  cases.reserve(count);
  for (std::size_t index = 0; index < count; ++index)
    cases.push_back(schedule.slot(index).make(seed, reading));
  return cases;
}

template <class Case, class Reading>
std::vector<Case> members(const Schedule<Case, Reading>& schedule, const std::string& name,
                          std::size_t count) {
  const auto family = std::ranges::find(schedule.families(), name, &Family<Case, Reading>::name);
  if (family == schedule.families().end()) throw std::out_of_range("no family " + name);
  std::vector<Case> cases;
  cases.reserve(count);
  for (std::size_t nth = 0; nth < count; ++nth)
    cases.push_back(typename Schedule<Case, Reading>::Slot{&*family, nth}.make(1, {}));
  return cases;
}

template <class Variant>
Variant with(const Mistake<Variant>& mistake) {
  Variant variant;
  mistake.apply(variant);
  return variant;
}

/// The mistakes that change the output of none of the cases.
template <class Variant, class Case, class Output>
std::set<std::string> unseen(const std::vector<Mistake<Variant>>& mistakes, const std::vector<Case>& cases,
                             Output output) {
  std::vector<std::string> right;
  right.reserve(cases.size());
  for (const Case& input : cases) right.push_back(output(Variant{}, input));
  std::set<std::string> missed;
  for (const Mistake<Variant>& mistake : mistakes) {
    std::size_t index = 0;
    while (index < cases.size() && output(with(mistake), cases[index]) == right[index]) ++index;
    if (index == cases.size())
      missed.insert(mistake.name.id + (mistake.name.scope.empty() ? "" : ": " + mistake.name.scope));
  }
  return missed;
}

/// An invariant that no broken game violates would be a check that cannot fail.
template <class Variant, class Case>
void expect_each_rejects_some(const std::vector<Invariant<Variant, Case>>& invariants,
                              const std::vector<Variant>& broken, const std::vector<Case>& cases) {
  for (const Invariant<Variant, Case>& invariant : invariants) {
    const auto is_rejected = [&](const Variant& variant) {
      return std::ranges::any_of(cases, [&](const Case& input) { return !invariant.holds(variant, input); });
    };
    EXPECT_TRUE(std::ranges::any_of(broken, is_rejected)) << invariant.name;
  }
}

template <class Variant>
std::vector<Variant> variants_named(const std::vector<Mistake<Variant>>& mistakes,
                                    const std::set<std::string>& ids) {
  std::vector<Variant> variants;
  for (const Mistake<Variant>& mistake : mistakes) {
    if (ids.contains(mistake.name.id) && mistake.name.scope.find(' ') == std::string::npos)
      variants.push_back(with(mistake));
  }
  return variants;
}

}  // namespace gabarito::properties::test_support
