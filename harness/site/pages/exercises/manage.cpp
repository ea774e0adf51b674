// Renaming, hiding and deleting one of the course's own exercises. Each takes effect at once.
#include "harness/site/pages/exercises/controls.hpp"
#include "harness/site/pages/exercises/edit.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

course::Edit with_title(course::Edit edit, const authored::Wording& title) {
  authored::Keys keys = keys_of(edit);
  keys.title = title;
  set_keys(edit, keys);
  return edit;
}

}  // namespace

/// The folder keeps its name, by which assignments and running checks find it.
Response rename_exercise(const Visit& visit) {
  const course::Edit edit = edit_in_route(visit);
  const Merge form(visit, stored_fields(visit, edit));
  if (!form.conflicts().empty()) throw Refusal(409, {"refusal.saved-elsewhere"});
  const authored::Wording title = typed_wording(form, "title");
  if (title.empty()) throw wrong_call({"refusal.no-name"});
  if (!form.has_typed("title")) return redirect(exercise_path(edit.name));
  if (course::is_published(visit.folder(), edit.name))
    publish_contents(
        visit, with_title({0, edit.name, course::published_contents(visit.folder(), edit.name)}, title));
  course::Transaction transaction(visit.db);
  save_and_verify(visit, transaction, edit.name, with_title(edit_in_route(visit), title).contents);
  return redirect(exercise_path(edit.name), "exercise-renamed");
}

Response hide_exercise(const Visit& visit) {
  const std::string name = edit_in_route(visit).name;
  const bool hidden = !visit.line("hidden").empty();
  course::set_hidden(visit.db, name, hidden);
  return redirect(exercise_path(name), hidden ? "exercise-hidden" : "exercise-offered");
}

Response delete_exercise(const Visit& visit) {
  course::Transaction transaction(visit.db);
  const course::Edit edit = edit_in_route(visit);
  std::vector<std::string> titles;
  for (const Assignment& assignment : assignments_of(visit, edit.name))
    titles.push_back('"' + title_of(visit, assignment) + '"');
  if (!titles.empty()) {
    throw Refusal(409, {"refusal.exercise-in-use",
                        {{"count", std::to_string(titles.size())}, {"titles", text::join(titles, ", ")}}});
  }
  if (edit.has_changes) require_version_seen(visit, edit);
  course::delete_exercise(visit.db, visit.folder(), edit.name);
  transaction.commit();
  return redirect("/exercises", "exercise-deleted");
}

}  // namespace gabarito::site::pages
