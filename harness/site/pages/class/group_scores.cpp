#include "harness/site/pages/class/group_scores.hpp"

#include <algorithm>

#include "harness/site/course/attempts.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/review_form.hpp"
#include "harness/site/pages/views.hpp"

namespace gabarito::site::pages {
namespace {

/// An attempt that a group's score is about.
struct Recipient {
  const Person* student;
  const course::Standing* standing;
  const course::Mark* mark;
  std::vector<course::Finding> findings{};

  const course::Finding* finding(const std::string& kinship) const {
    const auto found = std::ranges::find(findings, kinship, &course::Finding::kinship);
    return found == findings.end() ? nullptr : &*found;
  }
};

template <class Wanted>
std::vector<Recipient> recipients_among(const Visit& visit, const std::vector<Person>& students,
                                        const std::map<Id, course::Standing>& standings, Wanted is_wanted) {
  std::vector<Recipient> recipients;
  std::vector<Id> attempts;
  for (const Person& student : students) {
    const auto found = standings.find(student.id);
    if (found == standings.end()) continue;
    for (const course::Mark& mark : found->second.marks) {
      if (!is_wanted(mark)) continue;
      recipients.push_back({&student, &found->second, &mark});
      attempts.push_back(mark.id);
    }
  }
  auto findings = course::findings_of(visit.db, attempts);
  for (Recipient& one : recipients) one.findings = std::move(findings[one.mark->id]);
  return recipients;
}

/// A regrade may have put them all in other groups, and they keep the score.
std::string name_of_group(const Visit& visit, const std::vector<Recipient>& recipients,
                          const std::string& kinship) {
  for (const Recipient& one : recipients) {
    if (const course::Finding* finding = one.finding(kinship)) return finding->gist.at(visit.language());
  }
  return visit.say()("site.former-group");
}

/// What giving the grant would do to each, or without one, what taking the group's back would.
View effects_view(const Visit& visit, const Assignment& assignment, const std::vector<Recipient>& recipients,
                  const std::string& kinship, const std::optional<gradebook::Grant>& grant) {
  View rows = View::array();
  std::size_t changed = 0;
  for (const Recipient& one : recipients) {
    course::Standing after = *one.standing;
    course::Mark& mark = *std::ranges::find(after.marks, one.mark->id, &course::Mark::id);
    if (!grant) mark.grants.erase(kinship);
    if (grant && mark.takes(kinship, *grant)) mark.grants[kinship] = *grant;
    const bool changes = after.grade() != one.standing->grade();
    changed += changes ? 1 : 0;
    const bool counts = one.standing->counted() == one.mark || after.counted() == &mark;
    rows.push_back({{"name", one.student->name},
                    {"attempt", mark.id},
                    {"score_now", grade_text(visit, one.mark->counted_score())},
                    {"score_after", grade_text(visit, mark.counted_score())},
                    {"grade_now", grade_text(visit, one.standing->grade())},
                    {"grade_after", grade_text(visit, after.grade())},
                    {"is_changed", changes},
                    {"has_other_fault", course::has_other_fault(one.findings, kinship)},
                    {"is_decided", after.decision.has_value()},
                    {"is_late", course::lateness_of(after.terms, mark).has_value()},
                    {"is_outweighed", !counts}});
  }
  return {{"title", title_of(visit, assignment)},
          {"assignment", assignment.id},
          {"kinship", kinship},
          {"gist", name_of_group(visit, recipients, kinship)},
          {"rows", rows},
          {"changed", visit.say()("site.grades-change", {{"count", std::to_string(changed)}})}};
}

}  // namespace

View group_scores_view(const Visit& visit, const std::vector<Person>& students,
                       const std::map<Id, course::Standing>& standings) {
  std::map<std::string, std::vector<Recipient>> by_group;
  for (const Recipient& one : recipients_among(
           visit, students, standings, [](const course::Mark& mark) { return !mark.grants.empty(); })) {
    for (const auto& [kinship, grant] : one.mark->grants) by_group[kinship].push_back(one);
  }
  View list = View::array();
  for (const auto& [kinship, recipients] : by_group) {
    std::set<double> scores;
    for (const Recipient& one : recipients) scores.insert(one.mark->grants.at(kinship).score);
    std::string range = grade_text(visit, *scores.begin());
    if (scores.size() > 1) range += "–" + grade_text(visit, *scores.rbegin());
    list.push_back({{"kinship", kinship},
                    {"gist", name_of_group(visit, recipients, kinship)},
                    {"given", visit.say()("site.given-to", {{"score", range},
                                                            {"count", std::to_string(recipients.size())}})}});
  }
  return list.empty() ? View() : View{{"entries", list}};
}

/// The form names each attempt, so that work which came while it was open gets nothing. It is sent twice:
/// first to see what it does.
Response score_group(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const std::string& kinship = visit.parts.at(1);
  const gradebook::Grant grant{grade_in(visit),
                               visit.line("reason").empty() ? "" : remark_in(visit, "reason")};
  course::Transaction transaction(visit.db);
  const std::vector<Person> students = course::active_students(visit.db);
  const std::map<Id, course::Standing> standings = course::standings_in(visit.db, assignment);
  const std::vector<Recipient> recipients =
      recipients_among(visit, students, standings, [&](const course::Mark& mark) {
        return visit.request.fields.contains("attempt-" + std::to_string(mark.id));
      });
  if (recipients.empty()) throw wrong_call({"refusal.nobody-chosen"});
  for (const Recipient& one : recipients) {
    const course::Finding* finding = one.finding(kinship);
    if (finding == nullptr || !finding->can_share_a_score()) throw Refusal(409, {"refusal.left-group"});
  }
  if (visit.line("confirm").empty()) {
    View view = effects_view(visit, assignment, recipients, kinship, grant);
    view["giving"] = {{"score", grade_text(visit, grant.score)},
                      {"reason", grant.comment},
                      {"comment_html", from_plain_text(grant.comment)}};
    return visit.page("group-score", view["gist"], view);
  }
  for (const Recipient& one : recipients) {
    if (one.mark->takes(kinship, grant))
      course::grant_score(visit.db, review_by(visit, assignment.id, one.student->id), one.mark->id, kinship,
                          grant);
  }
  transaction.commit();
  return redirect(class_path(assignment.id), "group-scored");
}

Response show_group_score(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const std::string& kinship = visit.parts.at(1);
  const std::vector<Person> students = course::active_students(visit.db);
  const std::map<Id, course::Standing> standings = course::standings_in(visit.db, assignment);
  const std::vector<Recipient> recipients = recipients_among(
      visit, students, standings, [&](const course::Mark& mark) { return mark.grants.contains(kinship); });
  if (recipients.empty()) return redirect(class_path(assignment.id));
  const View view = effects_view(visit, assignment, recipients, kinship, std::nullopt);
  return visit.page("group-score", view["gist"], view);
}

/// Also from those who have left the course, who may be back.
Response take_group_score_back(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const std::string& kinship = visit.parts.at(1);
  course::Transaction transaction(visit.db);
  for (const auto& [person, standing] : course::standings_in(visit.db, assignment)) {
    for (const course::Mark& mark : standing.marks) {
      if (mark.grants.contains(kinship))
        course::grant_score(visit.db, review_by(visit, assignment.id, person), mark.id, kinship,
                            std::nullopt);
    }
  }
  transaction.commit();
  return redirect(class_path(assignment.id), "taken-back");
}

}  // namespace gabarito::site::pages
