#include <filesystem>

#include "harness/authored/calls/listing.hpp"
#include "harness/authored/calls/transcript.hpp"
#include "harness/authored/draft/draft.hpp"
#include "harness/authored/draft/starter.hpp"
#include "harness/authored/kattis/kattis.hpp"
#include "harness/authored/verify/verify.hpp"
#include "harness/authored/write_rules.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/new_draft.hpp"
#include "harness/cli/own_exercise.hpp"
#include "harness/cli/settings.hpp"
#include "harness/process/atomic_file.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {
namespace {

using NewFiles = std::vector<process::File>;

ExitStatus list_starters(const Call& call) {
  constexpr std::size_t name_columns = 20;
  report::Page page(call.say, false);
  for (const std::string& path : authored::starter_folders()) {
    const authored::Wording title = authored::read_folder(path).title;
    page.line(2, report::padded(text::printable(process::base_name(path)), name_columns) +
                     text::printable(title.empty() ? "" : title.at(call.say.language())));
  }
  page.gap();
  page.line(0, call.say("new.copy-one"));
  print(page.take());
  return ExitStatus::ok;
}

NewFiles starter_files(const std::string& name) {
  const std::vector<std::string> folders = authored::starter_folders();
  for (const std::string& path : folders) {
    if (process::base_name(path) == name) return authored::read_bundle(path).files;
  }
  throw not_a_choice("new.what-starter", name, names_of(folders, process::base_name));
}

void refuse_second_solution(const std::string& folder, const NewFiles& files) {
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    const std::string name = entry.path().filename();
    const auto is_it = [&](const process::File& file) {
      return file.path == name || file.path.starts_with(name + "/");
    };
    if (entry.path().stem() == "solution" && (entry.is_directory() || entry.path().has_extension()) &&
        std::ranges::none_of(files, is_it))
      throw wrong_call({"new.second-solution", {{"path", entry.path()}}});
  }
}

/// The files by their first names, as in "examples/ (6), input.spec".
std::string summary_of(const NewFiles& files) {
  std::map<std::string, std::size_t> counts;
  for (const process::File& file : files) {
    const std::size_t slash = file.path.find('/');
    ++counts[slash == std::string::npos ? file.path : file.path.substr(0, slash + 1)];
  }
  return text::join(names_of(counts,
                             [](const auto& entry) {
                               return entry.first + (entry.first.ends_with('/')
                                                         ? " (" + std::to_string(entry.second) + ")"
                                                         : "");
                             }),
                    ", ");
}

/// A few short inputs that the teacher has not seen, with the solution's answers.
void write_samples(report::Page& page, const authored::FolderPrograms& programs) {
  constexpr std::size_t wanted = 3;
  constexpr std::size_t most_tried = 300;
  constexpr std::size_t longest = 160;
  constexpr std::size_t stride = 7;
  std::set<std::string> shown;
  for (std::size_t index = 0; index < most_tried && shown.size() < wanted; ++index) {
    const std::string input = programs.description()->generate(1, stride * (index + 1)).text;
    if ((input.size() > longest && index < most_tried - wanted) || shown.contains(input) ||
        !programs.validates(input))
      continue;
    const std::optional<authored::Solved> solved = programs.solve(input);
    if (!solved) continue;
    const bool is_dull = programs.interface() != nullptr &&
                         programs.description()->operations().are_repeated &&
                         authored::calls::variety_of(solved->output) < 5;
    if (is_dull && index < most_tried / 3) continue;
    if (shown.empty()) page.heading("new.samples");
    shown.insert(input);
    page.gap();
    if (const auto* interface = programs.interface()) {
      page.lines(2, text::printable_lines(text::clip(
                        authored::calls::with_results(*interface, input, solved->output), 4 * longest)));
      continue;
    }
    authored::write_excerpt(page, 2, "verify.input", input);
    authored::write_excerpt(page, 2, "new.answer", solved->output);
  }
}

/// False if it cannot be used as it is.
bool write_description(report::Page& page, const std::string& folder,
                       std::shared_ptr<const sandbox::Workspace> workspace) {
  try {
    authored::Folder read = authored::read_folder(folder);
    if (read.has_no_input) {
      page.paragraph(2, page.say("draft.no-input"), "-");
      return true;
    }
    if (!read.spec) return true;
    page.gap();
    page.line(0, page.toned(text::printable(read.path_of(read.spec_name())) + ":", report::Tone::strong));
    page.gap();
    page.lines(2, text::printable_lines(read.spec.value_or("")));
    write_samples(page, authored::FolderPrograms(std::move(read), std::move(workspace)));
    return true;
  } catch (const Error& error) {
    if (error.status() != ExitStatus::wrong_call) throw;
    page.gap();
    page.paragraph(2, page.say.with_place(error.message()), "!", report::Tone::doubtful);
    return false;
  }
}

/// False if the jury's submissions do not get their verdicts.
bool judge_jury(const Call& call, const std::string& folder) {
  const OwnExercise own = open_folder(folder, call.options, call.library);
  const Call of_folder{call.options, call.say, own.exercise, call.library, own.programs.get()};
  const Settings settings = settings_of(of_folder);
  const authored::Findings findings = authored::verify_programs(
      *own.programs, {own.exercise, settings, own.programs->workspace(), jobs_of(call.options)});
  print(authored::findings_text(findings, own.exercise, call.say, wants_colour()));
  return authored::is_fit(findings);
}

ExitStatus write_rules(const Call& call, const std::string& folder) {
  const OwnExercise own = open_folder(folder, call.options, call.library);
  const std::string settings = authored::with_rules_written(own.exercise);
  const std::string path = own.programs->folder().path_of("exercise.toml");
  std::vector<std::string> ids;
  for (const RuleInfo& rule : own.exercise.catalogue.rules) {
    if (rule.is_derived) ids.push_back(rule.id);
  }
  if (!ids.empty()) process::write_whole(path, settings);
  report::Page page(call.say, false);
  page.paragraph(0, call.say(ids.empty() ? "new.no-derived-rules" : "new.rules-written",
                             {{"path", path}, {"rules", text::join(ids, ", ")}}));
  print(page.take());
  return ExitStatus::ok;
}

ExitStatus new_main(const Call& call) {
  const Options& options = call.options;
  if (options.has("list")) return list_starters(call);
  const std::optional<std::string> folder = folder_of(options, "dir");
  const int sources = int{options.has("solution")} + int{options.has("from")} + int{options.has("starter")};
  if (folder && sources == 0 && options.has("rules")) return write_rules(call, *folder);
  const bool needs_solution = options.has("examples") || options.has("given") || options.has("calls");
  if (!folder || sources != 1 || (needs_solution && !options.has("solution")))
    throw wrong_call({"new.usage"});
  if (exercise_named(text::lower_case(*folder), call.library) != nullptr)
    throw wrong_call({"new.built-in-name", {{"name", *folder}}});

  std::shared_ptr<const sandbox::Workspace> workspace;
  authored::Imported made;
  if (options.has("starter")) {
    made.files = starter_files(*options.get("starter"));
  } else if (options.has("from")) {
    const authored::Package package = authored::read_package(*options.get("from"));
    workspace = open_workspace_for_judging(call);
    made = authored::import_package(package, *workspace, call.say);
  } else {
    workspace = open_workspace_for_judging(call);
    made = draft_exercise(call, *workspace);
  }
  refuse_second_solution(*folder, made.files);
  authored::write_new_files(*folder, made.files);

  report::Page page(call.say, wants_colour());
  page.paragraph(0, call.say("new.written", {{"folder", *folder}, {"files", summary_of(made.files)}}));
  for (const Message& note : made.notes) page.paragraph(2, call.say(note), "-");
  const bool is_usable = !workspace || write_description(page, *folder, workspace);
  const bool has_calls = std::ranges::count(made.files, "calls.spec", &process::File::path) > 0;
  page.gap();
  bool is_fit = true;
  if (options.has("from")) {
    page.paragraph(0, call.say("kattis.judged"));
    print(page.take());
    is_fit = is_usable && judge_jury(call, *folder);
  }
  page.paragraph(0, call.say(!is_fit                             ? "kattis.unusable"
                             : authored::has_guesses(made.files) ? "new.next-widen"
                                                                 : "new.next",
                             {{"folder", *folder}, {"spec", has_calls ? "calls.spec" : "input.spec"}}));
  page.line(2, text::printable(process::shell_line({"gabarito", "verify", *folder})));
  print(page.take());
  if (!is_fit) return ExitStatus::rejected;
  if (has_calls && !is_usable) return ExitStatus::wrong_call;
  return options.has("rules") ? write_rules(call, *folder) : ExitStatus::ok;
}

}  // namespace

Command new_command() {
  return {"new",
          new_main,
          {"dir?"},
          {"solution=FILE", "given=PATH", "calls", "examples=PATH", "from=PACKAGE", "starter=NAME", "rules",
           "list", "sandbox=KIND", "lang=pt|en"}};
}

}  // namespace gabarito::cli
