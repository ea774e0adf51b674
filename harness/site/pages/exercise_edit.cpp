// One of the course's own exercises: its files, what verifying says of them, and publishing.
#include "harness/site/pages/exercise_edit.hpp"

#include <algorithm>

#include "harness/authored/draft.hpp"
#include "harness/classroom/codec.hpp"
#include "harness/sheets/zip_writer.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/site/pages/report_view.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

bool is_published(const Visit& visit, const std::string& name) {
  return std::ranges::count(course::published_names(visit.folder()), name) > 0;
}

/// The route's edit; or, under the id 0, what is published.
course::Edit edit_in_route(const Visit& visit) {
  const std::string& name = visit.parts.at(0);
  if (std::optional<course::Edit> edit = course::find_edit(visit.db, name)) return std::move(*edit);
  if (!is_published(visit, name)) throw not_found();
  return {0, name, course::published_files(visit.folder(), name)};
}

/// A browser does not send a field's name back as it was, if that has quotes or line ends.
std::string field_of(const process::File& file) { return percent_encoded(file.path); }

std::string as_typed(const process::File& file) {
  return text::replace_all(text::to_utf8(file.content), "\r\n", "\n");
}

View files_view(const Visit& visit, const course::Files& files) {
  constexpr std::size_t most_shown_bytes = std::size_t{1} << 20;
  View main = View::array();
  View others = View::array();
  std::size_t shown = 0;
  for (const process::File& file : files) {
    const bool is_main = file.path.find('/') == std::string::npos;
    const bool fits = file.content.size() <= most_typed_bytes &&
                      file.content.find('\0') == std::string::npos &&
                      (is_main || (shown += file.content.size()) <= most_shown_bytes);
    (is_main ? main : others)
        .push_back(
            {{"file", file.path},
             {"field", field_of(file)},
             {"is_main", is_main},
             {"hint", file.path == "input.spec" ? visit.say()("site.spec-hint") : ""},
             {"content", fits ? verbatim(visit.typed_or("file-" + field_of(file), as_typed(file))) : ""}});
  }
  std::ranges::stable_partition(main.get_ref<View::array_t&>(),
                                [](const View& file) { return file["file"] == "input.spec"; });
  main.insert(main.end(), others.begin(), others.end());
  return main;
}

View study_view(const Visit& visit, const std::string& stored) {
  View study = View::parse(stored);
  if (study.contains("complaint")) {
    const auto complaint = classroom::decode<Message>(study["complaint"].get<std::string>());
    study["findings"][visit.language()] = {
        {{"status", "failed"}, {"sentence", visit.say().with_place(complaint)}}};
  }
  study["found"] = study["findings"][visit.language()];
  for (View& finding : study["found"])
    finding["status_sign"] = visit.say()("rule-sign." + finding["status"].get<std::string>());
  study["marks"] = study["rules"][visit.language()];
  study["has_samples"] = !study["samples"].empty();
  return study;
}

void put_file(course::Files& files, process::File file) {
  std::erase_if(files, [&](const process::File& other) { return other.path == file.path; });
  files.push_back(std::move(file));
}

}  // namespace

std::string exercise_path(const std::string& name) { return "/exercises/" + percent_encoded(name); }

Response save_and_verify(const Visit& visit, const std::string& name, course::Files files) {
  course::Transaction transaction(visit.db);
  queue::enqueue(visit.db, {queue::Kind::study, course::save_edit(visit.db, name, std::move(files)),
                            visit.person->id, queue::Rank::teacher});
  transaction.commit();
  visit.services.workers.wake();
  return redirect(exercise_path(name));
}

Response show_exercise(const Visit& visit) {
  const course::Edit edit = edit_in_route(visit);
  return visit.page("exercise", edit.name,
                    {{"name", edit.name},
                     {"path", exercise_path(edit.name)},
                     {"option", percent_encoded(std::string(course::own_prefix) + edit.name)},
                     {"edit", edit.id == 0 ? View() : View(edit.id)},
                     {"is_published", is_published(visit, edit.name)},
                     {"is_verifying", edit.id != 0 && !edit.study},
                     {"study", edit.study ? study_view(visit, *edit.study) : View()},
                     {"has_guesses", authored::has_guesses(edit.files)},
                     {"files", files_view(visit, edit.files)},
                     {"new_path", visit.typed_or("new-path", "")},
                     {"new_content", verbatim(visit.typed_or("new-content", ""))}});
}

Response change_exercise(const Visit& visit) {
  course::Edit edit = edit_in_route(visit);
  for (process::File& file : edit.files) {
    // A file that was not touched keeps its encoding.
    const std::string field = "file-" + field_of(file);
    if (visit.request.fields.contains(field) && visit.text(field) != as_typed(file))
      file.content = visit.text(field);
    if (file.path == "input.spec" && !visit.line("confirm").empty())
      file.content = authored::confirmed(as_typed(file));
  }
  std::erase_if(edit.files,
                [&](const process::File& file) { return !visit.line("remove-" + field_of(file)).empty(); });
  const std::string path = visit.line("new-path");
  const std::vector<const http::Upload*> uploads = visit.uploads("new-file");
  if (!uploads.empty()) {
    put_file(edit.files, {path.empty() || path.ends_with('/') ? path + uploads.front()->name : path,
                          uploads.front()->content});
  } else if (!path.empty() || !visit.line("new-content").empty()) {
    put_file(edit.files, {path, visit.text("new-content")});
  }
  return save_and_verify(visit, edit.name, std::move(edit.files));
}

Response publish_exercise(const Visit& visit) {
  const course::Edit edit = edit_in_route(visit);
  if (visit.line("edit") != std::to_string(edit.id) || !edit.study ||
      !View::parse(*edit.study).value("fit", false))
    throw Refusal(409, {"refusal.not-verified"});
  course::publish_files(visit.folder(), edit.name, edit.files);
  bool is_set = false;
  for (const Assignment& assignment : course::all_assignments(visit.db)) {
    if (assignment.exercise != std::string(course::own_prefix) + edit.name) continue;
    course::save_description(visit.db, assignment.id, visit.services.launcher.describe(assignment));
    queue::enqueue(visit.db, {queue::Kind::warm_up, assignment.id, visit.person->id, queue::Rank::teacher});
    is_set = true;
  }
  course::discard_edit(visit.db, edit.id);
  visit.services.workers.wake();
  return redirect(exercise_path(edit.name), is_set ? "republished" : "published");
}

Response write_rules(const Visit& visit) {
  course::Edit edit = edit_in_route(visit);
  const std::string written = edit.study ? View::parse(*edit.study).value("with_rules_written", "") : "";
  if (visit.line("edit") != std::to_string(edit.id) || written.empty())
    throw Refusal(409, {"refusal.rules-outdated"});
  put_file(edit.files, {"exercise.toml", written});
  return save_and_verify(visit, edit.name, std::move(edit.files));
}

Response discard_changes(const Visit& visit) {
  course::discard_edit(visit.db, edit_in_route(visit).id);
  return redirect("/exercises", "discarded");
}

Response download_exercise(const Visit& visit) {
  const course::Edit edit = edit_in_route(visit);
  const process::TemporaryFolder scratch = visit.folder().new_scratch();
  const std::string path = scratch.path() + "/folder.zip";
  sheets::ZipWriter zip(path);
  for (const process::File& file : edit.files) zip.add(edit.name + "/" + file.path, file.content);
  zip.commit();
  return download_zip(edit.name, path);
}

}  // namespace gabarito::site::pages
