#pragma once

#include "harness/authored/cases/supply.hpp"

namespace gabarito::authored {

/// Makes a description's largest inputs. A bulky one is made once, for all who are checked on it.
struct Largest {
  const description::Description& description;
  const description::Constants& constants;
  const RunCache& cache;

  /// Null if the sketch cannot be met.
  OwnInputPtr make(const Recipe& recipe) const;
  /// The same input with its choices, however large.
  std::optional<description::Case> follow(const Recipe& recipe) const;
  /// The like of a bulky input at each smaller size, the smallest first, so that all of them cost no more
  /// than the first that fails. This must outlive them.
  std::vector<std::function<InputPtr()>> halves_of(const OwnInput& from) const;
};

}  // namespace gabarito::authored
