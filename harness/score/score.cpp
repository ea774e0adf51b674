#include "harness/score/score.hpp"

#include <algorithm>
#include <cmath>

namespace gabarito::score {
namespace {

constexpr int full_marks = 100;

bool breaks(const Failure& failure, const std::string& rule) {
  return failure.rule == rule && failure.verdict != Verdict::other_reading;
}

Count count_of(const std::string& rule, const Result& result, const Evidence& evidence,
               const Catalogue& catalogue) {
  const auto found = evidence.counts.find(rule);
  Count count = found == evidence.counts.end() ? Count() : found->second;
  // One answer cannot be right for both an input and its control.
  if (evidence.never_changes) count = {.tests = count.tests, .failed = count.failed};
  const bool is_broken = std::ranges::any_of(result.failures, [&](const Failure& failure) {
    return breaks(failure, rule) || (rule == catalogue.every_case_rule && !failure.rule.empty() &&
                                     failure.verdict <= Verdict::wrong_answer);
  });
  if (is_broken && count.failed == 0) {
    count.failed = 1;
    count.tests = std::max(count.tests, static_cast<std::size_t>(std::ceil(count.passed)) + 1);
  }
  return count;
}

RuleStatus status_of(const RuleInfo& rule, const Mark& mark, const Result& result, const Evidence& evidence,
                     bool is_judged) {
  if (mark.failed > 0) return is_judged ? RuleStatus::failed : RuleStatus::noted;
  if (std::ranges::any_of(result.advice, [&](const Failure& advice) { return breaks(advice, rule.id); }))
    return RuleStatus::noted;
  const bool holds = mark.tests == 0 ? evidence.tried.contains(rule.id)
                     : rule.partial  ? mark.passed >= static_cast<double>(mark.tests)
                                     : mark.passed > 0;
  return holds ? RuleStatus::passed : RuleStatus::untested;
}

void deduct_all(Result& result, const Evidence& evidence, const Scoring& scoring) {
  int left = full_marks;
  const auto deduct = [&](int points, Message reason, const std::string& rule = "") {
    points = std::min(points, left);
    left -= points;
    if (points > 0) result.deductions.push_back({points, std::move(reason), rule});
  };
  if (result.verdict == Verdict::compile_error) deduct(left, {"deduction.compile-error"});
  if (evidence.never_changes) deduct(left, {"deduction.never-changes"});
  for (const Mark& mark : result.marks)
    deduct(mark.points - mark.earned, {mark.failed > 0 ? "deduction.failed" : "deduction.hidden"}, mark.rule);
  const bool is_uncovered = std::ranges::any_of(result.failures, [&](const Failure& failure) {
    return failure.rule.empty() && (!failure.sanitized || result.marks.empty()) &&
           failure.verdict <= Verdict::wrong_answer;
  });
  if (left == full_marks && is_uncovered && !evidence.has_memory_error)
    deduct(result.marks.empty() ? left : least_loss, {"deduction.uncovered"});
  if (evidence.has_memory_error || std::ranges::any_of(result.failures, [](const Failure& failure) {
        return failure.sanitized && failure.rule.empty();
      })) {
    deduct(scoring.memory_error, {"deduction.memory-error"});
  }
  for (const Failure& failure : result.failures) {
    const auto cap = scoring.caps.find(std::string(name_of(failure.verdict)));
    if (cap == scoring.caps.end()) continue;
    deduct(
        std::max(0, left - cap->second),
        {"deduction.cap", {{"verdict_keys", "verdict." + cap->first}, {"cap", std::to_string(cap->second)}}});
  }
  result.score = left;
}

}  // namespace

Mark mark_of(const RuleInfo& rule, int points, const Count& count) {
  // The report shows tenths of a test, and the points follow from what it shows.
  const auto tenths = static_cast<std::size_t>(count.passed * 10 + 1e-6);
  Mark mark{.rule = rule.id,
            .points = points,
            .passed = static_cast<double>(tenths) / 10,
            .tests = count.tests,
            .failed = count.failed,
            .excused = count.excused,
            .partial = rule.partial};
  if (count.tests == 0) {
    mark.earned = points;
  } else if (rule.partial) {
    mark.earned = static_cast<int>(static_cast<std::size_t>(points) * tenths / (10 * count.tests));
  } else {
    mark.earned = tenths > 0 && count.failed == 0 ? points : 0;
  }
  return mark;
}

void assign(Result& result, const Evidence& evidence, const Catalogue& catalogue, const Settings& settings) {
  std::ranges::stable_sort(result.failures, {}, &Failure::verdict);
  result.verdict = result.failures.empty() ? Verdict::accepted : result.failures.front().verdict;
  result.rules.clear();
  result.marks.clear();
  result.deductions.clear();
  const std::map<std::string, int> points = points_by_rule(catalogue, settings);
  for (const RuleInfo& rule : catalogue.rules) {
    const bool is_judged = points.contains(rule.id);
    const Mark mark =
        mark_of(rule, is_judged ? points.at(rule.id) : 0, count_of(rule.id, result, evidence, catalogue));
    result.rules.push_back({rule.id, status_of(rule, mark, result, evidence, is_judged)});
    if (is_judged || mark.tests > 0) result.marks.push_back(mark);
  }
  deduct_all(result, evidence, settings.scoring);
}

bool looks_memorised(const Counts& known, const Counts& fresh) {
  // At the known share of passes, so many fewer is nearly three standard deviations or more.
  const auto is_beyond_chance = [](double missed, std::size_t tests) {
    return tests > 0 && missed >= 2 * std::sqrt(static_cast<double>(tests));
  };
  double all_missed = 0;
  std::size_t all_tests = 0;
  for (const auto& [rule, count] : fresh) {
    const auto before = known.find(rule);
    if (before == known.end() || before->second.tests == 0) continue;
    const double share = before->second.passed / static_cast<double>(before->second.tests);
    const double missed = share * static_cast<double>(count.tests) - count.passed;
    if (is_beyond_chance(missed, count.tests)) return true;
    all_missed += missed;
    all_tests += count.tests;
  }
  return is_beyond_chance(all_missed, all_tests);
}

}  // namespace gabarito::score
