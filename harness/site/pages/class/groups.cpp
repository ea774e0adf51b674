#include "harness/site/pages/class/groups.hpp"

#include <algorithm>

#include "harness/site/course/attempts.hpp"
#include "harness/site/course/synopsis.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/review_form.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

struct Group {
  /// The one with the shortest example, and whose it is.
  course::Finding shown;
  Id shown_attempt = 0;
  std::string shown_student{};
  std::set<std::string> rules{};
  /// With their attempts.
  std::vector<std::pair<const Person*, Id>> members{};
  /// The attempts that are in another group too.
  std::set<Id> with_other_fault{};
};

std::vector<Group> groups_in(const Visit& visit, const std::vector<Person>& students,
                             const std::map<Id, course::Standing>& standings) {
  std::vector<const Person*> judged;
  std::vector<Id> attempts;
  for (const Person& student : students) {
    const auto standing = standings.find(student.id);
    if (standing == standings.end() || standing->second.last_judged() == nullptr) continue;
    judged.push_back(&student);
    attempts.push_back(standing->second.last_judged()->id);
  }
  auto findings = course::findings_of(visit.db, attempts);
  std::map<std::string, Group> by_kinship;
  for (std::size_t index = 0; index < judged.size(); ++index) {
    for (const course::Finding& finding : findings[attempts[index]]) {
      Group& group = by_kinship[finding.kinship];
      if (group.members.empty() || finding.size.value_or(SIZE_MAX) < group.shown.size.value_or(SIZE_MAX)) {
        group.shown = finding;
        group.shown_attempt = attempts[index];
        group.shown_student = judged[index]->name;
      }
      if (group.members.empty() || group.members.back().first != judged[index])
        group.members.emplace_back(judged[index], attempts[index]);
      if (course::has_other_fault(findings[attempts[index]], finding.kinship))
        group.with_other_fault.insert(attempts[index]);
      if (!finding.rule.empty()) group.rules.insert(finding.rule);
    }
  }
  std::vector<Group> groups;
  groups.reserve(by_kinship.size());
  for (auto& [kinship, group] : by_kinship) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater(), [](const Group& group) { return group.members.size(); });
  return groups;
}

View heading_of(const Visit& visit, const Group& group) {
  const Phrasebook& say = visit.say();
  return {{"kinship", group.shown.kinship},
          {"gist", group.shown.gist.at(visit.language()) +
                       (group.rules.size() > 1 ? " " + say("site.other-rules-too") : "")},
          {"group_rules", group.rules},
          {"bond", group.members.size() > 1 ? say("bond." + std::string(name_of(group.shown.bond))) : ""},
          {"count", say("page.students", {{"count", std::to_string(group.members.size())}})}};
}

}  // namespace

View groups_view(const Visit& visit, const std::vector<Person>& students,
                 const std::map<Id, course::Standing>& standings) {
  constexpr std::size_t most_shown = 100;
  const std::vector<Group> groups = groups_in(visit, students, standings);
  View list = View::array();
  for (const Group& group : std::span(groups).first(std::min(groups.size(), most_shown))) {
    list.push_back(heading_of(visit, group));
    list.back().update({{"members", group.members.size()}, {"largest", groups.front().members.size()}});
  }
  return {{"listed", list},
          {"has_groups", !list.empty()},
          {"left_out",
           groups.size() > most_shown
               ? visit.say()("site.more-groups", {{"count", std::to_string(groups.size() - most_shown)}})
               : ""}};
}

Response show_group(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const std::vector<Person> students = course::active_students(visit.db);
  const std::map<Id, course::Standing> standings = course::standings_in(visit.db, assignment);
  const std::vector<Group> groups = groups_in(visit, students, standings);
  const auto group =
      std::ranges::find(groups, visit.parts.at(1), [](const Group& one) { return one.shown.kinship; });
  if (group == groups.end()) return redirect(class_path(assignment.id), "group-gone");

  const course::Report report = course::report_of(visit.db, group->shown_attempt).value();
  const std::shared_ptr<const course::Synopsis> synopsis = course::load_synopsis(visit.db, report.synopsis);
  const Phrasebook& say = synopsis->say(visit.language());
  View view = heading_of(visit, *group);
  std::vector<std::string> ids;
  for (const auto& [student, attempt] : group->members) {
    const course::Standing& standing = standings.at(student->id);
    const course::Mark& mark = *standing.last_judged();
    view["people"].push_back(
        {{"name", student->name},
         {"attempt", attempt},
         {"score", grade_text(visit, mark.counted_score())},
         {"is_granted", mark.grant() != nullptr || mark.settled},
         {"is_ticked", !visit.problem || visit.request.fields.contains("attempt-" + std::to_string(attempt))},
         {"has_other_fault", group->with_other_fault.contains(attempt)},
         {"is_late", course::lateness_of(standing.terms, mark).has_value()},
         {"is_decided", standing.decision.has_value()}});
    ids.push_back(std::to_string(student->id));
  }
  // A regrade may have replaced the report since the findings were read.
  if (group->shown.position < report.result.failures.size())
    view["failure"] = report::for_template(
        report::view_of(report.result.failures[group->shown.position], synopsis->exercise, say),
        synopsis->extension, say);
  view.update({{"title", title_of(visit, assignment)},
               {"assignment", assignment.id},
               {"can_score", group->shown.can_share_a_score()},
               {"ids", text::join(ids, " ")},
               {"shown", say("site.smallest-case-of", {{"student", group->shown_student}})},
               {"form", review_form_view(visit)}});
  return visit.page("group", view["gist"], view);
}

/// It goes to those whom the page listed, since the group may have changed while it was being written.
Response comment_on_group(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const std::string comment = remark_in(visit, "comment");
  const std::vector<std::string> listed = text::split(visit.line("ids"), ' ');
  const std::set<std::string> ids(listed.begin(), listed.end());
  course::Transaction transaction(visit.db);
  for (const Person& student : course::active_students(visit.db)) {
    if (ids.contains(std::to_string(student.id)))
      course::add_comment(visit.db, review_by(visit, assignment.id, student.id), comment);
  }
  transaction.commit();
  return redirect(class_path(assignment.id), "commented");
}

}  // namespace gabarito::site::pages
