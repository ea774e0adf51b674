#include "harness/site/course/standing.hpp"

#include <algorithm>

namespace gabarito::site::course {
namespace {

constexpr Time day = 86'400;

double share_kept(const Terms& terms, const Mark& mark) {
  return static_cast<double>(std::max<Time>(0, 100 - Time{terms.penalty} * days_late(terms, mark)));
}

}  // namespace

Terms extended(Terms terms, const Extension& extension) {
  if (terms.most_attempts) *terms.most_attempts += extension.attempts;
  if (!terms.due || !extension.due || *extension.due <= *terms.due) return terms;
  if (terms.closes) *terms.closes += *extension.due - *terms.due;
  terms.due = extension.due;
  return terms;
}

Phase phase_at(const Terms& terms, Time now) {
  if (terms.opens && now < *terms.opens) return Phase::before;
  if (!terms.due || now <= *terms.due) return Phase::open;
  return terms.closes && now <= *terms.closes ? Phase::late : Phase::closed;
}

int days_late(const Terms& terms, const Mark& mark) {
  Time seconds = mark.delay ? mark.delay->seconds.value_or(0) : 0;
  if (!mark.imported && terms.due) seconds = std::max<Time>(0, mark.arrived - *terms.due);
  return static_cast<int>((seconds + day - 1) / day);
}

std::optional<gradebook::Grant> Mark::grant() const {
  return !score && settled ? std::nullopt : gradebook::grant_in_force(score, grants);
}

bool Mark::takes(const std::string& kinship, const gradebook::Grant& offered) const {
  const auto given = grants.find(kinship);
  return given == grants.end() || (offered.score >= given->second.score && offered != given->second);
}

std::optional<double> Mark::counted_score() const {
  if (const std::optional<gradebook::Grant> given = grant()) return given->score;
  return score ? std::optional<double>(score) : settled;
}

std::optional<double> points_of(const Terms& terms, const Mark& mark) {
  const std::optional<double> score = mark.counted_score();
  return score ? std::optional(*score * share_kept(terms, mark) / 100) : std::nullopt;
}

const Mark* Standing::counted() const {
  if (marks.empty()) return nullptr;
  const Mark* chosen = &marks.back();
  if (!terms.counts_last) {
    for (const Mark& mark : marks) {
      if (&mark == marks.data() || points_of(terms, mark) >= points_of(terms, *chosen)) chosen = &mark;
    }
  }
  return points_of(terms, *chosen) ? chosen : nullptr;
}

const Mark* Standing::last_judged() const {
  const auto found = std::find_if_not(marks.rbegin(), marks.rend(), std::mem_fn(&Mark::is_waiting));
  return found == marks.rend() ? nullptr : &*found;
}

std::optional<double> Standing::automatic_grade() const {
  const Mark* mark = counted();
  return mark != nullptr ? points_of(terms, *mark) : std::nullopt;
}

std::optional<double> Standing::grade() const { return decision ? decision->grade : automatic_grade(); }

int Standing::attempts_used() const {
  return static_cast<int>(
      std::ranges::count_if(marks, [](const Mark& mark) { return !mark.imported && !mark.needs_person(); }));
}

bool Standing::could_count(const Mark& mark) const {
  if (decision) return false;
  return terms.counts_last ? &mark == &marks.back() : automatic_grade() < share_kept(terms, mark);
}

bool Standing::is_waiting() const {
  return std::ranges::any_of(marks,
                             [this](const Mark& mark) { return mark.is_waiting() && could_count(mark); });
}

bool Standing::needs_person() const {
  return std::ranges::any_of(marks,
                             [this](const Mark& mark) { return mark.needs_person() && could_count(mark); });
}

bool Standing::has_outrun_decision() const {
  return decision && !marks.empty() && marks.back().arrived > decision->made;
}

}  // namespace gabarito::site::course
