// Changing one of the course's own exercises, and publishing it.
#include "harness/site/pages/exercises/edit.hpp"

#include <algorithm>

#include "harness/authored/draft/draft.hpp"
#include "harness/site/course/tree.hpp"
#include "harness/site/pages/exercises/controls.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

void take_typed_files(const Visit& visit, const Merge& form, course::Contents& contents) {
  const course::Contents before = contents;
  for (const process::File& file : before.files) {
    const std::string field = file_field(file.path);
    if (form.is_typed(field)) course::put_file(contents, {file.path, form.value(field)});
    if (authored::is_spec(file.path) && !visit.line("confirm").empty())
      course::put_file(contents, {file.path, authored::confirmed(form.value(field))});
    if (form.is_removed(field)) course::remove_file(contents, file.path);
  }
  for (const std::string& path : before.passed_over) {
    if (form.is_removed(file_field(path))) course::remove_file(contents, path);
  }
  if (const std::optional<process::File> file = added_file(visit)) course::put_file(contents, *file);
}

}  // namespace

std::string exercise_path(const std::string& name) { return "/exercises/" + text::percent_encoded(name); }

course::Edit edit_in_route(const Visit& visit) {
  if (auto edit = course::find_edit(visit.db, visit.folder(), visit.parts.at(0))) return std::move(*edit);
  throw not_found();
}

void require_version_seen(const Visit& visit, const course::Edit& edit) {
  if (visit.line("edit") != std::to_string(edit.id)) throw Refusal(409, {"refusal.other-version"});
}

std::string file_field(const std::string& path) { return "file-" + text::percent_encoded(path); }

Fields file_fields(const course::Contents& contents) {
  Fields fields;
  for (const process::File& file : contents.files)
    fields[file_field(file.path)] = text::replace_all(course::text_in(contents, file.path), "\r", "\n");
  for (const std::string& path : contents.passed_over) fields[file_field(path)];
  return fields;
}

Fields stored_fields(const Visit& visit, const course::Edit& edit) {
  Fields fields = file_fields(edit.contents);
  try {
    const authored::Keys keys = keys_of(edit);
    fields.merge(control_fields(keys, visit.language()));
    fields.merge(rule_fields(rules_in(edit, keys), visit.language()));
    fields.merge(title_fields(edit, visit.language()));
  } catch (const Error&) {
    // Until the file is mended, the page has no controls.
    return fields;
  }
  return fields;
}

std::optional<process::File> added_file(const Visit& visit) {
  const std::string path = visit.line("new-path");
  if (const std::vector<const http::Upload*> uploads = visit.uploads("new-file"); !uploads.empty())
    return process::File{path.empty() || path.ends_with('/') ? path + uploads.front()->name : path,
                         uploads.front()->content};
  if (path.empty() && visit.line("new-content").empty()) return std::nullopt;
  return process::File{path, visit.text("new-content")};
}

std::vector<std::string> conflicts_in(const Visit& visit, const Merge& form) {
  std::vector<std::string> fields = form.conflicts();
  const auto add = [&](const std::string& path) {
    const std::string field = file_field(path);
    if (form.stored().contains(field) && !form.has_seen(field) && std::ranges::count(fields, field) == 0)
      fields.push_back(field);
  };
  if (const std::optional<process::File> file = added_file(visit)) add(file->path);
  for (const char* path : {"input.spec", "calls.spec"}) {
    if (!visit.line("confirm").empty()) add(path);
  }
  return fields;
}

void save_and_verify(const Visit& visit, course::Transaction& transaction, const std::string& name,
                     course::Contents contents) {
  queue::enqueue(visit.db,
                 {queue::Kind::verify, course::save_edit(visit.db, visit.folder(), name, std::move(contents)),
                  visit.person->id, queue::Rank::teacher});
  transaction.commit();
  visit.services.workers.wake();
}

std::vector<Assignment> assignments_of(const Visit& visit, const std::string& name) {
  std::vector<Assignment> all = course::all_assignments(visit.db);
  std::erase_if(
      all, [&](const Assignment& one) { return one.exercise != std::string(course::own_prefix) + name; });
  return all;
}

void publish_contents(const Visit& visit, const course::Edit& edit) {
  course::publish(visit.folder(), edit.name, edit.contents);
  course::mark_published(visit.db, edit.id);
  for (const Assignment& assignment : assignments_of(visit, edit.name)) {
    course::save_description(visit.db, assignment.id, visit.services.launcher.describe(assignment));
    queue::enqueue(visit.db, {queue::Kind::warm_up, assignment.id, visit.person->id, queue::Rank::teacher});
  }
  visit.services.workers.wake();
}

Response change_exercise(const Visit& visit) {
  course::Transaction transaction(visit.db);
  course::Edit edit = edit_in_route(visit);
  const Merge form(visit, stored_fields(visit, edit));
  if (!conflicts_in(visit, form).empty()) throw Refusal(409, {"refusal.saved-elsewhere"});
  take_typed_files(visit, form, edit.contents);
  if (changes_keys(visit, form)) set_keys(edit, typed_keys(visit, edit, form));
  save_and_verify(visit, transaction, edit.name, std::move(edit.contents));
  return redirect(exercise_path(edit.name));
}

Response publish_exercise(const Visit& visit) {
  const course::Edit edit = edit_in_route(visit);
  require_version_seen(visit, edit);
  if (edit.state != course::Edit::State::verified ||
      !View::parse(edit.verification.value()).value("fit", false))
    throw Refusal(409, {"refusal.not-verified"});
  if (edit.has_changes) publish_contents(visit, edit);
  return redirect(exercise_path(edit.name),
                  assignments_of(visit, edit.name).empty() ? "published" : "republished");
}

Response discard_changes(const Visit& visit) {
  const course::Edit edit = edit_in_route(visit);
  require_version_seen(visit, edit);
  course::discard_edit(visit.db, edit.id);
  return redirect(course::is_published(visit.folder(), edit.name) ? exercise_path(edit.name) : "/exercises",
                  "discarded");
}

Response download_exercise(const Visit& visit) {
  const course::Edit edit = edit_in_route(visit);
  const process::TemporaryFolder scratch = visit.folder().new_scratch();
  const std::string made = scratch.path() + "/made";
  const std::string path = scratch.path() + "/folder.zip";
  course::write_exercise(visit.folder(), edit.name, edit.contents, made);
  sheets::ZipWriter zip(path);
  course::add_tree(zip, edit.name, made);
  zip.commit();
  return download_zip(edit.name, path);
}

}  // namespace gabarito::site::pages
