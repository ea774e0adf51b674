#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/own_exercise.hpp"
#include "harness/cli/settings.hpp"
#include "harness/explain/explain.hpp"
#include "harness/records/codec.hpp"
#include "harness/records/disk.hpp"
#include "harness/site/course/backup.hpp"
#include "harness/site/serve.hpp"
#include "harness/site/task/perform.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {
namespace {

constexpr std::uint16_t default_port = 8080;

/// Opens the exercise and settles the settings just as `check` does, so that the two agree.
void perform_task(const Call& outer, const site::task::Scratch& scratch) {
  const site::task::Task task = site::task::read_task(scratch);
  site::task::become_child(task);
  const auto onlooker = site::task::write_progress(scratch);
  const Options options{{{"config", {scratch.settings()}}, {"sandbox", outer.options.all("sandbox")}}};
  const std::optional<OwnExercise> own =
      names_folder(task.exercise, outer.library)
          ? std::optional(open_folder(task.exercise, options, outer.library))
          : std::nullopt;
  const Call call{options, outer.say, own ? own->exercise : find_exercise(task.exercise, outer.library),
                  outer.library, own ? own->programs.get() : nullptr};
  const Settings settings = settings_of(call);
  const std::unique_ptr<sandbox::Workspace> workspace = own ? nullptr : open_workspace(options);
  const judge::Context context{
      call.exercise, settings, own ? own->programs->workspace() : *workspace, task.jobs,
      task.explains ? explain::for_teacher(site::task::classmates_of(task, scratch)) : judge::Explain()};
  site::task::perform(
      task, scratch, context, call.programs,
      {slurm_task_command(call, context, scratch.results()), std::nullopt, [](const Message&) {}});
}

/// The site words a complaint itself, in each reader's language.
ExitStatus task_main(const Call& call, const std::string& folder) try {
  perform_task(call, {folder});
  return ExitStatus::ok;
} catch (const Error& error) {
  Message complaint = error.message();
  complaint.arguments.erase("whole_input");
  print(records::encode(complaint));
  return error.status();
} catch (const std::system_error& error) {
  print(records::encode(records::is_disk_full(error.code())
                            ? records::write_error(folder, error.code()).message()
                            : Message{"error.our-fault", {{"reason", error.what()}}}));
  return ExitStatus::cannot_judge;
}

std::string public_url(const Options& options) {
  static const text::Pattern origin(R"(^https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d+)?$)");
  const std::string url = text::lower_case(folder_of(options, "url").value_or(""));
  if (!url.empty() && !origin.is_in(url)) throw wrong_call({"serve.bad-url", {{"url", url}}});
  return url;
}

[[noreturn]] void serve_course(const Call& call, const std::string& folder) {
  const Options& options = call.options;
  if (options.get("sandbox") == "none") throw cannot_judge({"serve.needs-sandbox"});
  const std::optional<std::string> port = options.get("port");
  site::Plan plan{
      folder,
      options.get("host").value_or("127.0.0.1"),
      port ? static_cast<std::uint16_t>(whole_number("port", *port, 0, UINT16_MAX)) : default_port,
      public_url(options),
      call.say.language(),
      "",
      jobs_of(options),
      options.has("slurm")};
  if (plan.has_cluster) classroom::require_slurm();
  try {
    plan.sandbox = name_of(open_workspace_for_judging(call)->kind());
  } catch (const Error& error) {
    if (error.message().key != "error.no-sandbox") throw;
    throw cannot_judge({"serve.no-sandbox", error.message().arguments});
  }
  const auto tell = [&](const Message& message) { warn(call.say.with_place(message)); };
  site::serve(plan, call.library, {[](const std::string& address) { print(address + "\n"); }, tell});
}

ExitStatus serve_main(const Call& call) {
  const Options& options = call.options;
  const std::optional<std::string> folder = folder_of(options, "course");
  if (!folder) throw wrong_call({"error.missing-word", {{"word", "course"}, {"command", "serve"}}});
  if (options.has("task")) return task_main(call, *folder);
  if (int{options.has("backup")} + int{options.has("restore")} + int{options.has("reset")} > 1)
    throw wrong_call({"serve.one-chore"});
  if (const std::optional<std::string> path = options.get("backup")) {
    site::course::write_backup(site::course::existing_folder(*folder), *path);
    print(call.say("serve.backed-up", {{"path", *path}}) + "\n");
  } else if (const std::optional<std::string> backup = options.get("restore")) {
    site::course::restore_backup(*backup, *folder);
    print(call.say("serve.restored", {{"command", process::shell_line({"gabarito", "serve", *folder})}}) +
          "\n");
  } else if (const std::optional<std::string> login = options.get("reset")) {
    print(call.say("serve.new-code", {{"code", site::reset_login(*folder, *login)}}) + "\n");
  } else {
    serve_course(call, *folder);
  }
  return ExitStatus::ok;
}

}  // namespace

Command serve_command() {
  return {"serve",
          serve_main,
          {"course"},
          {"port=N", "host=ADDRESS", "url=URL", "jobs=N", "sandbox=KIND", "slurm", "backup=FILE",
           "restore=FILE", "reset=LOGIN", "lang=pt|en", "task"}};
}

}  // namespace gabarito::cli
