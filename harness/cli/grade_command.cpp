#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "harness/authored/folder/programs.hpp"
#include "harness/authored/verify/class.hpp"
#include "harness/classroom/slurm.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/settings.hpp"
#include "harness/cli/starter_code.hpp"
#include "harness/explain/explain.hpp"
#include "harness/gradebook/row_owners.hpp"
#include "harness/publish/publish.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {
namespace {

constexpr std::size_t most_unchecked_listed = 20;

std::string results_folder(const Options& options) {
  if (const std::optional<std::string> folder = folder_of(options, "out")) return *folder;
  throw wrong_call({"grade.needs-out"});
}

/// Adds to the command those of the declared options that were given, but for some.
process::Command with_options(process::Command command, const Options& options, const OptionList& declared,
                              const std::set<std::string>& but) {
  for (const std::string& declaration : declared) {
    const std::string name = declaration.substr(0, declaration.find('='));
    if (but.contains(name)) continue;
    for (const std::string& value : options.all(name)) {
      command.push_back("--" + name);
      if (name != declaration) command.push_back(value);
    }
  }
  return command;
}

/// The call of `check` that judges as this run does, without its path.
process::Command lone_check(const Options& options, const Exercise& exercise, const Settings& settings) {
  return with_options(
      {"gabarito", "check", exercise.call_name(), "--seed", std::to_string(settings.seed)}, options,
      joined({{"config=", "reading=", "run=", "language=", "cold", "reveal="}, judging_options()}), {"seed"});
}

/// This very call, from wherever it is typed.
std::vector<std::string> same_call(const Call& call) {
  const auto as_operand = [](const std::string& path) { return path.starts_with('-') ? "./" + path : path; };
  process::Command command = with_options(
      {"gabarito", "grade", as_operand(call.exercise.call_name()), as_operand(*call.options.get("path"))},
      call.options, grade_command().options, {"lang"});
  command.insert(command.end(), {"--lang", call.say.language()});
  return {process::shell_line({"cd", std::filesystem::current_path()}), process::shell_line(command)};
}

classroom::Hints hints_of(const Options& options) {
  std::vector<std::string> names{"auto"};
  names.insert(names.end(), classroom::layout_names.begin(), classroom::layout_names.end());
  const auto place = std::ranges::find(names, choice_of(options, "layout", names)) - names.begin();
  return {place == 0 ? std::nullopt : std::optional(static_cast<classroom::Layout>(place - 1)),
          options.get("assignment").value_or("")};
}

/// Decides whether the download is by team, for all that follows.
void settle_teams(classroom::Roster& roster, publish::Teacher& teacher) {
  using classroom::Layout;
  teacher.by_team = roster.layout == Layout::moodle_teams;
  if (!teacher.worksheet) return;
  if (!teacher.by_team && roster.layout != Layout::moodle_students) {
    const auto unjudged = [&](std::size_t index) {
      const classroom::Student& student = roster.students[index];
      return gradebook::Entry{student.name, student.participant, student.moodle_folder, student.path};
    };
    teacher.by_team =
        gradebook::is_by_team(*teacher.worksheet, gradebook::enrol({roster.students.size(), unjudged}, ""));
  }
  if (teacher.by_team) teacher.worksheet->authors = gradebook::Authors::teams;
  if (roster.layout == Layout::moodle_students) teacher.worksheet->authors = gradebook::Authors::individuals;
  if (roster.layout == Layout::moodle)
    roster.layout = teacher.by_team ? Layout::moodle_teams : Layout::moodle_students;
}

/// Says what was understood, while there is still time to press Ctrl-C.
void tell_of(const classroom::Roster& roster, const Call& call, publish::Teacher& teacher) {
  const std::string layout(classroom::layout_names.at(static_cast<std::size_t>(roster.layout)));
  warn(call.say(
      teacher.by_team ? "roster.teams" : "roster.students",
      {{"count", std::to_string(roster.students.size())}, {"layout_keys", "class-layout." + layout}}));
  teacher.told = roster.warnings;
  if (!roster.left_out.empty())
    teacher.told.push_back({"grade.left-out", {{"files", text::join(roster.left_out, ", ")}}});
  for (const Message& warning : teacher.told) warn(call.say(warning));
}

classroom::Roster roster_of(const Call& call, const std::string& scratch) {
  std::vector<std::string> own_files;
  for (const char* name : {"config", "worksheet", "overrides"}) {
    if (const std::optional<std::string> path = call.options.get(name)) own_files.push_back(*path);
  }
  std::ranges::copy(call.options.all("starter-code"), std::back_inserter(own_files));
  if (!call.exercise.folder.empty()) own_files.push_back(call.exercise.folder);
  return classroom::read_roster(*call.options.get("path"), scratch, own_files, hints_of(call.options));
}

void check_batch(classroom::Batch& batch, const Call& call) {
  const judge::Context& context = batch.grader().context;
  if (!call.options.has("slurm")) return batch.check_here(context.jobs);
  const auto task_command = slurm_task_command(call, context, results_folder(call.options));
  classroom::check_on_slurm(
      batch, {task_command, call.options.has("jobs") ? std::optional(context.jobs) : std::nullopt,
              [&](const Message& message) { warn(call.say(message)); }});
}

/// Writes the results again, with their lines. `told` is what writing them warned of the first time.
void add_lines(const classroom::Batch& batch, const publish::ClassContext& context, publish::Teacher teacher,
               const std::vector<Message>& told, const std::string& out) {
  warn(context.say("grade.lines-follow"));
  batch.add_lines(batch.grader().context.jobs);
  std::ranges::copy_if(told, std::back_inserter(teacher.told), publish::is_of_replaced_results);
  for (const Message& warning : publish::publish(batch.judged_class(), context, teacher, out)) {
    if (std::ranges::count(told, warning) == 0) warn(context.say(warning));
  }
  warn(context.say("grade.lines-written", {{"out", out}}));
}

std::string class_summary(const classroom::Batch& batch, bool by_team, const Call& call) {
  const gradebook::JudgedClass judged_class = batch.judged_class();
  std::map<Verdict, std::size_t> counts;
  std::string unchecked;
  for (std::size_t index = 0; index < judged_class.size; ++index) {
    const gradebook::Entry entry = judged_class.at(index);
    const std::size_t count = ++counts[entry.result.verdict];
    if (entry.result.verdict != Verdict::unchecked || entry.result.notes.empty()) continue;
    if (count <= most_unchecked_listed)
      unchecked +=
          "        " + text::printable(entry.student) + ": " + call.say(entry.result.notes.front()) + "\n";
    if (count == most_unchecked_listed + 1) unchecked += "        …\n";
  }
  std::string summary =
      call.say(by_team ? "grade.teams" : "grade.students", {{"count", std::to_string(judged_class.size)},
                                                            {"new", std::to_string(batch.pending().size())},
                                                            {"reused", std::to_string(batch.reused())}}) +
      "\n";
  for (const auto& [verdict, count] : counts)
    summary += fmt::format("{:>6}  {}\n", count, call.say("verdict." + std::string(name_of(verdict))));
  return summary + unchecked + call.say("grade.written", {{"out", results_folder(call.options)}}) + "\n";
}

void grade_class(const Call& call, const Exercise& exercise, const std::string& out) {
  const Options& options = call.options;
  gradebook::LatePenalty late;
  Settings settings = settings_of(call, &late);
  // Only a random seed, be it the option's or the course file's, differs from one reading to the next.
  const bool seed_is_random = settings.seed != settings_of(call).seed;
  const std::size_t jobs = jobs_of(options);
  classroom::require_apart(out, *options.get("path"));
  publish::Teacher teacher =
      publish::load_teacher_files(options.get("worksheet"), options.get("overrides"), out);
  teacher.late = late;
  if (options.has("slurm")) classroom::require_slurm();

  const std::unique_ptr<sandbox::Workspace> workspace = open_workspace_for_judging(call);
  // The workspace is swept up after a kill. The inner folder is closed to the users that submissions run as.
  const process::TemporaryFolder in_workspace = workspace->new_folder();
  const process::TemporaryFolder unpacked(in_workspace.path() + "/class-");
  std::vector<process::File> starter_shapes = starter_shapes_of(
      options, settings, *workspace,
      call.programs != nullptr ? call.programs->folder().start : std::vector<process::File>());
  classroom::Roster roster = roster_of(call, unpacked.path());
  settle_teams(roster, teacher);
  classroom::StoreLock lock(out, exercise.catalogue.id);
  if (seed_is_random) settings.seed = lock.settle_seed(settings.seed);
  tell_of(roster, call, teacher);

  const judge::Context context{exercise, settings, *workspace, jobs, explain::for_teacher()};
  const classroom::Grader grader{context, lock.store()};
  classroom::Batch batch(std::move(roster.students), grader);
  check_batch(batch, call);
  const publish::ClassContext published{exercise,        settings,
                                        call.say,        lone_check(options, exercise, settings),
                                        same_call(call), std::move(starter_shapes)};
  const std::vector<Message> warnings = publish::publish(batch.judged_class(), published, teacher, out);
  for (const Message& warning : warnings) warn(call.say(warning));
  print(class_summary(batch, teacher.by_team, call));
  if (call.programs != nullptr) {
    for (const Message& doubt :
         authored::doubts_from_class(batch.judged_class(), exercise, call.programs->folder()))
      warn(call.say(doubt));
  }
  if (batch.awaits_lines()) add_lines(batch, published, std::move(teacher), warnings, out);
}

/// What each task of `--slurm` runs. Its path is that of a plan.
void grade_share(const Options& options, const Exercise& exercise, const std::string& out) {
  const std::string path = *options.get("path");
  const records::Plan plan = classroom::read_plan(path, exercise);
  const std::size_t task = whole_number("slurm-task", *options.get("slurm-task"), 0, plan.tasks - 1);
  const std::unique_ptr<sandbox::Workspace> workspace = open_workspace(options);
  const judge::Context context{exercise, plan.settings, *workspace, 1, explain::for_teacher()};
  const classroom::Store store(out);
  classroom::run_task(path, plan, task, {context, store});
}

ExitStatus grade_main(const Call& call) {
  const Exercise& exercise = call.exercise;
  const std::string out = results_folder(call.options);
  if (call.options.has("slurm-task")) {
    grade_share(call.options, exercise, out);
  } else {
    grade_class(call, exercise, out);
  }
  return ExitStatus::ok;
}

}  // namespace

std::function<process::Command(const std::string&)> slurm_task_command(const Call& call,
                                                                       const judge::Context& context,
                                                                       const std::string& out) {
  return [&call, &context, out](const std::string& plan) {
    process::Command command{std::filesystem::read_symlink("/proc/self/exe"),
                             "grade",
                             context.exercise.folder.empty()
                                 ? context.exercise.catalogue.id
                                 : std::filesystem::absolute(context.exercise.folder).native(),
                             plan,
                             "--out=" + std::filesystem::absolute(out).native(),
                             "--sandbox=" + std::string(name_of(context.workspace.kind())),
                             "--lang=" + call.say.language()};
    // A folder's own programs may be in one of the course's languages.
    if (!context.exercise.folder.empty() && !context.settings.own_languages.empty())
      command.push_back("--config=" + std::filesystem::absolute(*call.options.get("config")).native());
    command.emplace_back("--slurm-task");
    return command;
  };
}

Command grade_command() {
  return {"grade",
          grade_main,
          {"exercise", "path"},
          joined({{"out=DIR", "worksheet=FILE", "overrides=FILE", "layout=NAME", "assignment=NAME",
                   "starter-code=FILE"},
                  judging_options(),
                  running_options(),
                  course_options(),
                  {"slurm", "slurm-task=N"}})};
}

}  // namespace gabarito::cli
