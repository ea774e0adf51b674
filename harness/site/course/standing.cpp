#include "harness/site/course/standing.hpp"

#include <algorithm>
#include <ranges>

namespace gabarito::site::course {
namespace {

gradebook::Work work_of(const Terms& terms, const Mark& mark) {
  return {mark.score, mark.settled, gradebook::highest(mark.grants), lateness_of(terms, mark)};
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

std::optional<gradebook::Lateness> lateness_of(const Terms& terms, const Mark& mark) {
  if (mark.imported) return mark.delay;
  if (!terms.due || mark.arrived <= *terms.due) return std::nullopt;
  return gradebook::Lateness{mark.arrived - *terms.due};
}

int days_late(const Terms& terms, const Mark& mark) {
  return static_cast<int>(terms.penalty.days_of(lateness_of(terms, mark)));
}

gradebook::Graded graded(const Terms& terms, const Mark& mark) {
  return gradebook::grade_of(work_of(terms, mark), terms.penalty);
}

const gradebook::Grant* Mark::grant() const { return graded({}, *this).grant; }

bool Mark::takes(const std::string& kinship, const gradebook::Grant& offered) const {
  const auto given = grants.find(kinship);
  return given == grants.end() || (offered.score >= given->second.score && offered != given->second);
}

std::optional<double> Mark::counted_score() const { return graded({}, *this).score; }

std::optional<double> points_of(const Terms& terms, const Mark& mark) { return graded(terms, mark).grade; }

const Mark* Standing::counted() const {
  const Mark* chosen = nullptr;
  std::optional<double> best;
  for (const Mark& mark : std::views::reverse(marks)) {
    if (const std::optional<double> points = points_of(terms, mark); points > best) {
      best = points;
      chosen = &mark;
    }
    if (terms.counts_last) break;
  }
  return chosen;
}

const Mark* Standing::last_judged() const {
  const auto found = std::find_if_not(marks.rbegin(), marks.rend(), std::mem_fn(&Mark::is_waiting));
  return found == marks.rend() ? nullptr : &*found;
}

const Mark* Standing::representative() const {
  const Mark* mark = counted();
  return mark != nullptr || marks.empty() ? mark : &marks.back();
}

std::optional<double> Standing::automatic_grade() const {
  const Mark* mark = counted();
  return mark != nullptr ? points_of(terms, *mark) : std::nullopt;
}

gradebook::Graded Standing::outcome() const {
  const Mark* mark = counted();
  const gradebook::Work work = mark != nullptr ? work_of(terms, *mark) : gradebook::Work{};
  if (!decision) return gradebook::grade_of(work, terms.penalty);
  // Attempts are only added, so their count tells one state of the work from another.
  const std::string then = std::to_string(
      std::ranges::count_if(marks, [this](const Mark& one) { return one.arrived <= decision->made; }));
  return gradebook::grade_of(work, terms.penalty,
                             gradebook::HandSet{decision->grade.value(), then, std::to_string(marks.size())});
}

std::optional<double> Standing::grade() const { return outcome().grade; }

int Standing::attempts_used() const {
  return static_cast<int>(std::ranges::count_if(marks, [](const Mark& mark) {
    return !mark.imported && (mark.is_spent || (!mark.settled && !mark.needs_person()));
  }));
}

bool Standing::could_count(const Mark& mark) const {
  if (decision) return false;
  if (terms.counts_last) return &mark == &marks.back();
  return automatic_grade() <
         gradebook::grade_of({.score = 100, .late = lateness_of(terms, mark)}, terms.penalty).grade;
}

bool Standing::is_waiting() const {
  return std::ranges::any_of(marks,
                             [this](const Mark& mark) { return mark.is_waiting() && could_count(mark); });
}

bool Standing::needs_person() const {
  return std::ranges::any_of(marks,
                             [this](const Mark& mark) { return mark.needs_person() && could_count(mark); });
}

bool Standing::has_outrun_decision() const { return decision && outcome().is_outdated; }

bool Standing::has_unknown_delay() const {
  const Mark* mark = terms.penalty.is_set() && !decision ? counted() : nullptr;
  return mark != nullptr && mark->delay && !mark->delay->seconds;
}

}  // namespace gabarito::site::course
