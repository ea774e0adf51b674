#include "harness/site/course/rule_changes.hpp"

#include <algorithm>

namespace gabarito::site::course {

std::vector<RuleChange> changes_between(const RulesSeen& then, const RulesSeen& now) {
  using Kind = RuleChange::Kind;
  std::set<std::string> rules = now.passed;
  rules.insert(now.failed.begin(), now.failed.end());
  for (const auto& [rule, points] : now.earned) rules.insert(rule);
  std::vector<RuleChange> changes;
  for (const std::string& rule : rules) {
    const bool has_points = then.earned.contains(rule) && now.earned.contains(rule);
    const int gain = has_points ? now.earned.at(rule) - then.earned.at(rule) : 0;
    if (then.failed.contains(rule) && now.passed.contains(rule)) {
      changes.push_back({Kind::mended, rule, gain});
    } else if (then.passed.contains(rule) && now.failed.contains(rule)) {
      changes.push_back({Kind::broken, rule, gain});
    } else if (gain != 0) {
      changes.push_back({gain > 0 ? Kind::better : Kind::worse, rule, gain});
    }
  }
  std::ranges::sort(changes);
  return changes;
}

}  // namespace gabarito::site::course
