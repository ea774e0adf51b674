// What one attempt changed in each rule, against another that was judged by the same rules.
#pragma once

#include "harness/site/course/attempts.hpp"

namespace gabarito::site::course {

struct RuleChange {
  /// Mended is from failed to passed, and broken the reverse. Any other change in points is better or worse.
  enum class Kind : std::uint8_t { mended, better, worse, broken } kind = Kind::mended;
  std::string rule{};
  /// In points; 0 if they are not known.
  int gain = 0;
  auto operator<=>(const RuleChange&) const = default;
};

/// By kind, and then by id.
std::vector<RuleChange> changes_between(const RulesSeen& then, const RulesSeen& now);

}  // namespace gabarito::site::course
