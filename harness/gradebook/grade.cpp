#include "harness/gradebook/grade.hpp"

#include <algorithm>

namespace gabarito::gradebook {

const Grant* highest(const Grants& grants) {
  const auto best = std::ranges::max_element(grants, {}, [](const auto& one) { return one.second.score; });
  return best == grants.end() ? nullptr : &best->second;
}

std::int64_t LatePenalty::days_of(const std::optional<Lateness>& late) const {
  constexpr std::int64_t day = 86'400;
  const std::int64_t seconds = late ? late->seconds.value_or(0) : 0;
  return seconds <= 60 * grace_minutes ? 0 : (seconds + day - 1) / day;
}

double LatePenalty::cost_of(const std::optional<Lateness>& late) const {
  return std::min(most, per_day * static_cast<double>(days_of(late)));
}

Graded grade_of(const Work& work, const LatePenalty& penalty, const std::optional<HandSet>& by_hand) {
  const bool is_raised = !work.settled && work.grant != nullptr && work.score < work.grant->score;
  std::optional<double> score = work.score;
  if (is_raised) score = work.grant->score;
  if (work.settled) score = work.settled;
  if (by_hand)
    return {.score = score, .grade = by_hand->grade, .is_outdated = by_hand->work_then != by_hand->work_now};
  if (!score) return {};
  const double cost = penalty.cost_of(work.late);
  double grade = std::max(0.0, *score - cost);
  if (cost > 0 && penalty.unit == LatePenalty::Unit::percent) grade = *score * (100 - cost) / 100;
  return {score, is_raised ? work.grant : nullptr, *score - grade, grade};
}

}  // namespace gabarito::gradebook
