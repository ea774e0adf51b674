// One attempt, with its source beside its report.
#include <algorithm>

#include "harness/sheets/zip_writer.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/report_view.hpp"
#include "harness/site/pages/review_form.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/site/pages/work.hpp"

namespace gabarito::site::pages {
namespace {

struct Opened {
  course::Attempt attempt;
  Assignment assignment;
  course::Standing standing;

  const course::Mark& mark() const {
    return *std::ranges::find(standing.marks, attempt.id, &course::Mark::id);
  }
};

Opened open_attempt(const Visit& visit) {
  const std::optional<course::Attempt> attempt = course::find_attempt(visit.db, visit.id(0));
  if (!attempt) throw not_found();
  const Assignment assignment = course::find_assignment(visit.db, attempt->assignment).value();
  const bool is_shown = assignment.is_shown_at(visit.now());
  if (!visit.person->is_staff() && (attempt->person != visit.person->id || !is_shown)) throw not_found();
  return {*attempt, assignment, course::standing_of(visit.db, assignment, attempt->person)};
}

/// Null unless it is unchecked, or was given a score when it was.
View settling_view(const Visit& visit, const course::Mark& mark) {
  const std::optional<course::Decision> given = course::settlement_of(visit.db, mark.id);
  if (mark.is_waiting() || (mark.score && !given)) return {};
  std::string why = mark.score ? "site.settle-regraded" : "site.settle-hint";
  if (given && given->is_replaced) why = "site.settle-replaced";
  return {{"why", visit.say()(why, {{"given", grade_text(visit, given ? given->grade : std::nullopt)},
                                    {"score", grade_text(visit, mark.score)}})},
          {"is_settled", mark.settled.has_value()}};
}

}  // namespace

Response show_attempt(const Visit& visit) {
  const Opened opened = open_attempt(visit);
  const bool is_staff = visit.person->is_staff();
  const course::Mark& mark = opened.mark();
  View report = report_view(visit, opened.assignment, opened.standing, mark, is_staff);
  for (View& source : report["sources"]) source["is_marked"] = true;
  const std::string title = title_of(visit, opened.assignment);
  return visit.page("attempt", title,
                    {{"title", title},
                     {"assignment", opened.assignment.id},
                     {"attempt", mark.id},
                     {"student", is_staff ? course::listed_name(visit.db, opened.attempt.person) : ""},
                     {"student_path", student_path(opened.assignment.id, opened.attempt.person)},
                     {"report", report},
                     {"settling", is_staff ? settling_view(visit, mark) : View()},
                     {"form", review_form_view(visit)}});
}

Response download_files(const Visit& visit, const std::string& name,
                        const std::vector<process::File>& files) {
  const process::TemporaryFolder scratch = visit.folder().new_scratch();
  const std::string path = scratch.path() + "/files.zip";
  sheets::ZipWriter zip(path);
  for (const process::File& file : files) zip.add(file.path, file.content);
  zip.commit();
  return download_zip(name, path);
}

Response download_attempt(const Visit& visit) {
  const Opened opened = open_attempt(visit);
  return download_files(visit,
                        title_of(visit, opened.assignment) + " " + std::to_string(opened.mark().number),
                        course::from_stored_form(course::stored_files(visit.db, opened.attempt.id)).files);
}

Response settle(const Visit& visit) {
  const Opened opened = open_attempt(visit);
  if (settling_view(visit, opened.mark()).is_null()) throw Refusal(409, {"refusal.not-unchecked"});
  const bool takes_back = !visit.line("automatic").empty();
  if (!takes_back || opened.mark().settled)
    course::settle_attempt(visit.db, review_by(visit, opened.assignment.id, opened.attempt.person),
                           opened.attempt.id, takes_back ? std::nullopt : std::optional(grade_in(visit)),
                           takes_back ? visit.line("reason") : remark_in(visit, "reason"));
  return redirect(student_path(opened.assignment.id, opened.attempt.person),
                  takes_back ? "unsettled" : "settled");
}

}  // namespace gabarito::site::pages
