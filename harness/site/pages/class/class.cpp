// An assignment as the staff sees it.
#include <algorithm>
#include <cmath>

#include "harness/records/codec.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/pages/class/group_scores.hpp"
#include "harness/site/pages/class/groups.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/people/import_view.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

using Standings = std::map<Id, course::Standing>;

/// The attempts that were judged by another exercise, other settings or another version.
std::vector<std::pair<Id, Id>> outdated_attempts(const Visit& visit, const Assignment& assignment,
                                                 const Standings& standings) {
  std::map<Id, bool> is_current;
  std::vector<std::pair<Id, Id>> outdated;
  for (const auto& [person, standing] : standings) {
    for (const course::Mark& mark : standing.marks) {
      if (mark.is_waiting()) continue;
      if (!is_current.contains(mark.synopsis))
        is_current[mark.synopsis] = course::have_same_basis(visit.db, mark.synopsis, assignment.synopsis);
      if (!is_current[mark.synopsis]) outdated.emplace_back(person, mark.id);
    }
  }
  return outdated;
}

View results_view(const Visit& visit, const std::vector<Person>& students, const Standings& standings) {
  std::size_t accepted = 0;
  std::size_t graded = 0;
  double sum = 0;
  for (const Person& student : students) {
    const auto found = standings.find(student.id);
    if (found == standings.end() || !found->second.grade()) continue;
    const course::Mark* counted = found->second.counted();
    accepted += counted != nullptr && counted->verdict == Verdict::accepted ? 1 : 0;
    ++graded;
    sum += *found->second.grade();
  }
  return {{"accepted", accepted},
          {"mean",
           graded == 0 ? "–" : grade_text(visit, std::round(10 * sum / static_cast<double>(graded)) / 10)}};
}

View attention_view(const Visit& visit, const Assignment& assignment, const std::vector<Person>& students,
                    const Standings& standings) {
  constexpr std::size_t most_shown = 50;
  View list = View::array();
  for (const Person& student : students) {
    const auto found = standings.find(student.id);
    if (found == standings.end() || list.size() == most_shown) continue;
    const course::Standing& standing = found->second;
    if (!standing.needs_a_look()) continue;
    const auto unchecked = std::find_if(standing.marks.rbegin(), standing.marks.rend(),
                                        std::mem_fn(&course::Mark::needs_person));
    list.push_back({{"name", student.name},
                    {"why", text::join(doubts_about(standing, visit.say()), " ")},
                    {"path", standing.needs_person() ? "/attempts/" + std::to_string(unchecked->id)
                                                     : student_path(assignment.id, student.id)}});
  }
  return list.empty() ? View() : View{{"entries", list}};
}

View rows_view(const Visit& visit, const Assignment& assignment, const std::vector<Person>& students,
               const Standings& standings) {
  const course::Standing none;
  View rows = View::array();
  for (const Person& student : students) {
    const course::Standing& standing = standings.contains(student.id) ? standings.at(student.id) : none;
    const course::Mark* judged = standing.last_judged();
    rows.push_back(standing_view(visit, standing));
    rows.back().update(
        {{"name", student.name},
         {"one_edit", judged != nullptr && course::is_one_edit_away(visit.db, judged->id)},
         {"path", student_path(assignment.id, student.id)},
         {"last", standing.marks.empty() ? View() : View(standing.marks.back().id)},
         {"arrived",
          standing.marks.empty() ? "" : moment(visit, standing.marks.back().arrived, assignment.zone)}});
  }
  return rows;
}

}  // namespace

Response show_class(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  std::vector<Person> students = course::active_students(visit.db);
  const Standings standings = course::standings_in(visit.db, assignment);
  const auto counted = [&](const std::string& key, std::size_t count) {
    return count == 0 ? "" : visit.say()(key, {{"count", std::to_string(count)}});
  };
  const auto queued =
      static_cast<std::size_t>(queue::count_queued(visit.db, queue::Kind::judge, assignment.id));
  const auto unexplained =
      static_cast<std::size_t>(queue::count_queued(visit.db, queue::Kind::explain, assignment.id));
  const std::string trouble = course::setting(visit.db, "cluster-trouble");

  View view = turnout_view(visit, assignment, students.size());
  view["results"] = results_view(visit, students, standings);
  view.update(terms_view(visit, assignment, assignment.terms));
  view.update(
      {{"id", assignment.id},
       {"title", title_of(visit, assignment)},
       {"queued", counted("site.to-judge", queued)},
       {"again", queued > 0 ? 2000 : 5000},
       {"outdated",
        queued > 0 ? "" : counted("site.outdated", outdated_attempts(visit, assignment, standings).size())},
       {"is_stalled", visit.services.workers.is_stalled()},
       {"has_cluster", visit.services.has_cluster},
       {"cluster_trouble",
        trouble.empty() || !visit.services.has_cluster ? "" : visit.say()(records::decode<Message>(trouble))},
       {"attention", attention_view(visit, assignment, students, standings)},
       {"searching", counted("site.searching", unexplained)},
       {"group_scores", group_scores_view(visit, students, standings)},
       {"groups", groups_view(visit, students, standings)}});
  view["imports"] = imports_view(visit, assignment.id);
  view["pager"] = keep_one_page(visit, students);
  view["rows"] = rows_view(visit, assignment, students, standings);
  return visit.page("class", view["title"], view);
}

Response regrade(const Visit& visit) {
  // The folder may have been edited on the server. If it is broken, nothing is queued.
  course::save_description(visit.db, visit.id(0), visit.services.launcher.describe(visit.assignment()));
  const Assignment assignment = visit.assignment();
  const bool on_cluster = visit.services.has_cluster && !visit.line("cluster").empty();
  const queue::Rank rank = on_cluster ? queue::Rank::cluster : queue::Rank::bulk;

  course::Transaction transaction(visit.db);
  const Standings standings = course::standings_in(visit.db, assignment);
  std::vector<std::pair<Id, Id>> chosen = outdated_attempts(visit, assignment, standings);
  const bool takes_all = visit.line("which") != "outdated";
  if (takes_all) chosen.clear();
  for (const auto& [person, standing] : standings) {
    for (const course::Mark& mark : standing.marks) {
      if (takes_all || mark.is_waiting() || mark.needs_person()) chosen.emplace_back(person, mark.id);
    }
  }
  // Each student's newest work goes first.
  std::ranges::reverse(chosen);
  for (const auto& [person, attempt] : chosen)
    queue::enqueue(visit.db, {queue::Kind::judge, attempt, person, rank});
  course::set_setting(visit.db, "cluster-trouble", "");
  transaction.commit();
  visit.services.workers.wake();
  return redirect(class_path(assignment.id), "regrading");
}

}  // namespace gabarito::site::pages
