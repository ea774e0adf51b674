// One student in one assignment, as the staff sees them.
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/people/people.hpp"
#include "harness/site/pages/remarks.hpp"
#include "harness/site/pages/report_view.hpp"
#include "harness/site/pages/review_form.hpp"
#include "harness/site/pages/views.hpp"

namespace gabarito::site::pages {
namespace {

Person student_of(const Visit& visit) {
  if (std::optional<Person> found = course::find_person(visit.db, visit.id(1))) return std::move(*found);
  throw not_found();
}

course::Review review_of_student(const Visit& visit) {
  return review_by(visit, visit.assignment().id, student_of(visit).id);
}

}  // namespace

Response show_student(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  Person student = student_of(visit);
  student.name = course::listed_name(visit.db, student.id);
  const course::Standing standing = course::standing_of(visit.db, assignment, student.id);
  const course::Extension extension = course::extension_of(visit.db, assignment.id, student.id);
  View view = standing_view(visit, standing);
  view.update(terms_view(visit, assignment, standing.terms));
  view.update({{"title", title_of(visit, assignment)},
               {"assignment", assignment.id},
               {"path", student_path(assignment.id, student.id)},
               {"name", student.name},
               {"identifier", number_beside(student)},
               {"automatic", grade_text(visit, standing.automatic_grade())},
               {"history", history_view(visit, assignment, standing, true)},
               {"remarks", remarks_view(visit, assignment, student.id)},
               {"form", review_form_view(visit)},
               {"zone", assignment.zone},
               {"has_due", assignment.terms.due.has_value()},
               {"has_limit", assignment.terms.most_attempts.has_value()},
               {"can_extend", visit.is_teacher() && (assignment.terms.due || assignment.terms.most_attempts)},
               {"own_due", visit.typed_or("due", field_time(extension.due, assignment.zone))},
               {"own_attempts", visit.typed_or("attempts", std::to_string(extension.attempts))}});
  return visit.page("student", student.name, view);
}

Response comment_on_student(const Visit& visit) {
  const course::Review review = review_of_student(visit);
  course::add_comment(visit.db, review, remark_in(visit, "comment"));
  return redirect(student_path(review.assignment, review.person), "commented");
}

Response change_grade(const Visit& visit) {
  const course::Review review = review_of_student(visit);
  const bool gives_back = !visit.line("automatic").empty();
  course::decide_grade(visit.db, review, gives_back ? std::nullopt : std::optional(grade_in(visit)),
                       gives_back ? visit.line("reason") : remark_in(visit, "reason"));
  return redirect(student_path(review.assignment, review.person), "graded");
}

Response extend(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const Id student = student_of(visit).id;
  const course::Extension extension{deadline_in(visit, "due", assignment.zone),
                                    visit.number("attempts", "site.more-attempts", 0, 100).value_or(0)};
  if (extension.due && (!assignment.terms.due || extension.due <= assignment.terms.due))
    throw wrong_call({"refusal.no-extension"});
  course::set_extension(visit.db, assignment.id, student, extension);
  return redirect(student_path(assignment.id, student), "extended");
}

}  // namespace gabarito::site::pages
