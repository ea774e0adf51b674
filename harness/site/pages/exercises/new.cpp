// The course's own exercises, and the start of a new one.
#include <algorithm>

#include <filesystem>
#include "harness/authored/draft/files.hpp"
#include "harness/site/pages/exercises/choice.hpp"
#include "harness/site/pages/exercises/controls.hpp"
#include "harness/site/pages/exercises/edit.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

constexpr int example_fields = 3;

/// The files that `gabarito new` writes with these options. It builds the solution, so a child does it.
course::Files drafted_by_child(const Visit& visit, const std::string& scratch,
                               const process::Command& options) {
  constexpr Time most_seconds = 300;
  const queue::Launcher& launcher = visit.services.launcher;
  const std::string made = scratch + "/made";
  process::Command arguments{"new", made, "--lang", visit.language(), "--sandbox", launcher.sandbox};
  arguments.insert(arguments.end(), options.begin(), options.end());
  const process::Captured said = launcher.run(arguments, most_seconds);
  // A draft that needs correcting is written all the same, and its page tells why.
  if (said.status != 0 && !std::filesystem::exists(made + "/calls.spec") &&
      (options[0] != "--from" || !std::filesystem::exists(made + "/exercise.toml")))
    throw wrong_call(queue::without_path(
        {"refusal.no-draft", {{"details", text::replace_all(said.out, "gabarito: ", "")}}}, scratch));
  return authored::read_bundle(made).files;
}

/// Returns whether there are any.
bool gather_examples(const Visit& visit, const std::string& scratch, const std::string& folder) try {
  std::vector<authored::ExampleFile> examples;
  for (int number = 1; number <= example_fields; ++number) {
    const std::string input = visit.text("input-" + std::to_string(number));
    const std::string output = visit.text("output-" + std::to_string(number));
    const auto ended = [](const std::string& text) { return text.ends_with('\n') ? text : text + "\n"; };
    if (!text::trim(input).empty())
      examples.push_back({"", ended(input), output.empty() ? std::nullopt : std::optional(ended(output))});
  }
  const std::vector<std::string> uploaded = save_uploads(visit, "examples", scratch + "/uploaded");
  if (!uploaded.empty()) {
    std::vector<authored::ExampleFile> found = authored::find_examples(
        authored::read_bundle(uploaded.size() == 1 ? uploaded.front() : scratch + "/uploaded").files);
    if (found.empty()) throw wrong_call({"new.no-examples", {{"path", uploaded.front()}}});
    std::ranges::move(found, std::back_inserter(examples));
  }
  for (std::size_t index = 0; index < examples.size(); ++index) {
    const std::string stem = folder + "/" + std::to_string(index + 1);
    process::write_file(stem + ".in", examples[index].input);
    if (examples[index].output) process::write_file(stem + ".out", *examples[index].output);
  }
  return !examples.empty();
} catch (const Error& error) {
  throw wrong_call(queue::without_path(error.message(), scratch + "/uploaded"));
}

/// An archive of a folder often holds the folder itself.
course::Files without_wrapper(course::Files files) {
  while (!files.empty()) {
    const std::string wrapper = files.front().path.substr(0, files.front().path.find('/') + 1);
    if (wrapper.empty() || !files.back().path.starts_with(wrapper)) break;
    for (process::File& file : files) file.path.erase(0, wrapper.size());
  }
  return files;
}

/// A folder that cannot be read must not take the list down.
std::string listed_title(const Visit& visit, const std::string& name) try {
  const std::optional<course::Edit> edit = course::find_edit(visit.db, visit.folder(), name);
  return edit ? title_in(*edit).at(visit.language()) : name;
} catch (const Error&) {
  return name;
}

Response add_exercise(const Visit& visit, const std::string& title, course::Files files) {
  course::Transaction transaction(visit.db);
  const std::string name = course::free_name(visit.db, visit.folder(), title);
  save_and_verify(visit, transaction, name, {std::move(files)});
  return redirect(exercise_path(name));
}

}  // namespace

Response show_exercises(const Visit& visit) {
  const std::vector<std::string> edited = course::edited_names(visit.db);
  const std::vector<std::string> published = course::published_names(visit.folder());
  std::vector<std::string> names;
  std::ranges::set_union(edited, published, std::back_inserter(names));
  Choices titles;
  for (const std::string& name : names) titles.emplace_back(name, listed_title(visit, name));
  tell_apart(titles);
  std::ranges::sort(titles, {}, [](const auto& one) { return text::folded_name(one.second); });
  View list = View::array();
  for (const auto& [name, title] : titles) {
    list.push_back({{"title", title},
                    {"path", exercise_path(name)},
                    {"is_published", std::ranges::binary_search(published, name)},
                    {"is_edited", std::ranges::binary_search(edited, name)},
                    {"is_hidden", course::is_hidden(visit.db, name)}});
  }
  View examples = View::array();
  for (int number = 1; number <= example_fields; ++number) {
    examples.push_back({{"number", number},
                        {"input", verbatim(visit.typed_or("input-" + std::to_string(number), ""))},
                        {"output", verbatim(visit.typed_or("output-" + std::to_string(number), ""))}});
  }
  return visit.page("exercises", visit.say()("site.exercises"),
                    {{"exercises", list},
                     {"has_exercises", !list.empty()},
                     {"has_editor", true},
                     {"typed_title", visit.typed_or("title", "")},
                     {"statement", verbatim(visit.typed_or("statement", ""))},
                     {"code", verbatim(visit.typed_or("code", ""))},
                     {"languages", options_view(language_choices(visit), visit.typed_or("language", "c"))},
                     {"examples", examples}});
}

Response draft_exercise(const Visit& visit) {
  const std::string title = visit.line("title");
  if (title.empty()) throw wrong_call({"refusal.no-name"});
  const process::TemporaryFolder scratch = visit.folder().new_scratch();
  const source::Submission solution = program_in(visit, "solution");
  const std::string solution_folder = scratch.path() + "/program";
  process::write_files(solution_folder, solution.files);
  process::Command options{"--solution", solution.files.size() == 1
                                             ? solution_folder + "/" + solution.files.front().path
                                             : solution_folder};
  if (const std::string examples = scratch.path() + "/examples";
      gather_examples(visit, scratch.path(), examples))
    options.insert(options.end(), {"--examples", examples});
  for (const std::string& path : save_uploads(visit, "given", scratch.path() + "/given"))
    options.insert(options.end(), {"--given", path});
  course::Files files = drafted_by_child(visit, scratch.path(), options);
  files.push_back({"statement.md", "# " + title + "\n\n" + visit.line("statement") + "\n"});
  return add_exercise(visit, title, std::move(files));
}

Response upload_exercise(const Visit& visit) {
  const process::TemporaryFolder scratch = visit.folder().new_scratch();
  const std::vector<std::string> paths = save_uploads(visit, "package", scratch.path() + "/uploaded");
  if (paths.size() != 1) throw wrong_call({"refusal.no-file"});
  course::Files files;
  try {
    const authored::Bundle bundle = authored::read_bundle(paths.front());
    if (!bundle.passed_over.empty())
      throw wrong_call({"refusal.unread-files", {{"names", text::join(bundle.passed_over, ", ")}}});
    files = without_wrapper(bundle.files);
  } catch (const Error& error) {
    throw wrong_call(queue::without_path(error.message(), scratch.path() + "/uploaded"));
  }
  if (std::ranges::count(files, "problem.yaml", &process::File::path) > 0)
    files = drafted_by_child(visit, scratch.path(), {"--from", paths.front()});
  return add_exercise(visit, process::stem(paths.front()), std::move(files));
}

}  // namespace gabarito::site::pages
