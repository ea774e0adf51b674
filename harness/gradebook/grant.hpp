// A score that the teacher gives to a whole group. `grade` and the site count it alike.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace gabarito::gradebook {

struct Grant {
  /// Out of 100, before any penalty for lateness.
  double score = 0;
  std::string comment{};
  bool operator==(const Grant&) const = default;
};

/// Those given to one piece of work, by group.
using Grants = std::map<std::string, Grant>;

/// The one that takes the place of the work's own score: the highest, if it is higher than that.
inline std::optional<Grant> grant_in_force(std::optional<double> score, const Grants& grants) {
  std::optional<Grant> best;
  for (const auto& [group, grant] : grants) {
    if (score && grant.score <= *score) continue;
    score = grant.score;
    best = grant;
  }
  return best;
}

}  // namespace gabarito::gradebook
