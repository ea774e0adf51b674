#include "harness/pipeline/score.hpp"

#include <algorithm>

namespace gabarito::pipeline {
namespace {

constexpr int least_loss = 5;

RuleStatus status_of(const std::string& rule, const Result& result, const RuleEvidence& evidence) {
  const auto breaks = [&](const Failure& failure) {
    return failure.rule == rule && failure.verdict != Verdict::other_reading;
  };
  if (std::ranges::any_of(result.failures, breaks)) return RuleStatus::failed;
  if (std::ranges::any_of(result.advice, breaks)) return RuleStatus::noted;
  return evidence.tried.contains(rule) && !evidence.hidden.contains(rule) ? RuleStatus::passed
                                                                          : RuleStatus::untested;
}

/// Only the cases that it passes beyond the commonest answer's are evidence. A wrong program never gets full
/// marks, even where the sample misses its fault. The share is squared, because a guess such as the first
/// number of a list passes a good part of the small and regular cases.
int points_for(const PassCount& count, int worth) {
  if (count.passed <= count.commonest) return 0;
  const auto most = static_cast<std::size_t>(std::max(0, worth - least_loss));
  const std::size_t shown = count.passed - count.commonest;
  const std::size_t possible = count.cases - count.commonest;
  return static_cast<int>(most * shown * shown / (possible * possible));
}

}  // namespace

void score(Result& result, const RuleEvidence& evidence, const Catalogue& catalogue,
           const Settings& settings) {
  std::ranges::stable_sort(result.failures, {}, &Failure::verdict);
  result.verdict = result.failures.empty() ? Verdict::accepted : result.failures.front().verdict;
  result.rules.clear();
  result.deductions.clear();
  for (const RuleInfo& rule : catalogue.rules)
    result.rules.push_back({rule.id, status_of(rule.id, result, evidence)});

  int left = 100;
  const auto deduct = [&](int points, Message reason, const std::string& rule = "") {
    points = std::min(points, left);
    left -= points;
    if (points > 0) result.deductions.push_back({points, std::move(reason), rule});
  };
  if (result.verdict == Verdict::compile_error) deduct(left, {"deduction.compile-error"});
  if (evidence.never_changes) deduct(left, {"deduction.never-changes"});
  const std::map<std::string, int> points = points_by_rule(catalogue, settings);
  const std::optional<PassCount>& count = evidence.pass_count;
  if (count) {
    const int worth = count->rule.empty() ? 100 : points.at(count->rule);
    deduct(std::max(least_loss, worth - points_for(*count, worth)),
           {count->rule.empty() ? "deduction.pass-count" : "deduction.rule-pass-count",
            {{"passed", std::to_string(count->passed)},
             {"cases", std::to_string(count->cases)},
             {"commonest", std::to_string(count->commonest)}}},
           count->rule);
  }
  for (const auto& [id, status] : result.rules) {
    if (!points.contains(id) || (count && (count->rule.empty() || count->rule == id))) continue;
    if (status == RuleStatus::failed) deduct(points.at(id), {"deduction.failed"}, id);
    if (status == RuleStatus::untested && evidence.hidden.contains(id))
      deduct(points.at(id), {"deduction.hidden"}, id);
  }
  if (evidence.has_memory_error || std::ranges::any_of(result.failures, [](const Failure& failure) {
        return failure.sanitized && failure.rule.empty();
      })) {
    deduct(settings.scoring.memory_error, {"deduction.memory-error"});
  }
  for (const Failure& failure : result.failures) {
    const auto cap = settings.scoring.caps.find(std::string(name_of(failure.verdict)));
    if (cap == settings.scoring.caps.end()) continue;
    deduct(
        std::max(0, left - cap->second),
        {"deduction.cap", {{"verdict_keys", "verdict." + cap->first}, {"cap", std::to_string(cap->second)}}});
  }
  result.score = left;
}

}  // namespace gabarito::pipeline
