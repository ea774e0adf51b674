// Correcting or deleting a comment.
#include <algorithm>

#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/review_form.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/text/digest.hpp"

namespace gabarito::site::pages {
namespace {

course::Comment comment_of(const Visit& visit) {
  const std::vector<course::Comment> all = course::comments_on(visit.db, visit.id(0), visit.id(1));
  const auto found = std::ranges::find(all, visit.id(2), &course::Comment::id);
  if (found == all.end() || !may_correct(visit, *found)) throw not_found();
  return *found;
}

}  // namespace

Response show_comment(const Visit& visit) {
  const course::Comment comment = comment_of(visit);
  const Assignment assignment = visit.assignment();
  const std::size_t others = course::sent_with(visit.db, comment.id).size() - 1;
  const bool has_changed = visit.problem && visit.line("was") != text::sha256(comment.text);
  return visit.page(
      "comment", visit.say()("site.correct-heading"),
      {{"assignment", assignment.id},
       {"title", title_of(visit, assignment)},
       {"student", course::listed_name(visit.db, visit.id(1))},
       {"student_path", student_path(assignment.id, visit.id(1))},
       {"id", comment.id},
       {"was", text::sha256(comment.text)},
       {"stored_html", has_changed ? from_plain_text(comment.text) : ""},
       {"comment", verbatim(visit.typed_or("comment", comment.text))},
       {"for_all", others == 0 ? "" : visit.say()("site.correct-all", {{"count", std::to_string(others)}})},
       {"is_for_all", visit.problem && !visit.line("all").empty()}});
}

Response change_comment(const Visit& visit) {
  course::Transaction transaction(visit.db);
  const course::Comment comment = comment_of(visit);
  if (visit.line("was") != text::sha256(comment.text)) throw Refusal(409, {"refusal.comment-changed"});
  const course::Review review = review_by(visit, visit.id(0), visit.id(1));
  const bool deletes = !visit.line("delete").empty();
  for (const Id id :
       visit.line("all").empty() ? std::vector{comment.id} : course::sent_with(visit.db, comment.id)) {
    if (deletes) {
      course::delete_comment(visit.db, id);
    } else {
      course::correct_comment(visit.db, review, id, remark_in(visit, "comment"));
    }
  }
  transaction.commit();
  return redirect(student_path(review.assignment, review.person),
                  deletes ? "comment-deleted" : "comment-corrected");
}

}  // namespace gabarito::site::pages
