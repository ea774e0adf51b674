#include "harness/pipeline/score.hpp"

#include <algorithm>

namespace gabarito::pipeline {
namespace {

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
/// marks, even where the sample misses its fault.
int points_for(const PassCount& count) {
  constexpr std::size_t most = 95;
  if (count.passed <= count.commonest) return 0;
  return static_cast<int>(most * (count.passed - count.commonest) / (count.cases - count.commonest));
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
  if (const std::optional<PassCount>& count = evidence.pass_count) {
    deduct(100 - points_for(*count), {"deduction.pass-count",
                                      {{"passed", std::to_string(count->passed)},
                                       {"cases", std::to_string(count->cases)},
                                       {"commonest", std::to_string(count->commonest)}}});
  }
  const std::map<std::string, int> points = points_by_rule(catalogue, settings);
  for (const auto& [id, status] : result.rules) {
    if (!points.contains(id) || evidence.pass_count) continue;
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
