#include "harness/site/queue/launcher.hpp"

#include <sys/resource.h>
#include <toml++/toml.h>

#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>

#include "harness/process/interrupt.hpp"
#include "harness/records/codec.hpp"
#include "harness/site/course/exercises.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::queue {
namespace {

constexpr course::Time longest_task_seconds = 1800;
/// A child that yields may get a small share of the processor for as long as a rush lasts.
constexpr course::Time patience_when_yielding = 8;
constexpr std::size_t most_said = std::size_t{1} << 20;

toml::table parse_settings(const std::string& content, const std::string& where) {
  try {
    return toml::parse(text::to_utf8(content));
  } catch (const toml::parse_error& error) {
    throw wrong_call({"error.config-syntax",
                      {{"where", where + ":" + std::to_string(error.source().begin.line)},
                       {"reason", std::string(error.description())}}});
  }
}

/// A language's `locate` runs outside the sandbox and its `reads` opens it, so languages come only from a
/// file on the server. The others have fields of their own, or are the site's to choose.
void refuse_reserved_keys(const toml::table& table) {
  for (const auto& [key, node] : table) {
    if (key == "languages") throw wrong_call({"refusal.languages"});
    if (key == "seed" || key == "reveal" || key == "language" || key == "late")
      throw wrong_call({"refusal.reserved-key", {{"key", std::string(key.str())}}});
    if (node.is_table()) refuse_reserved_keys(*node.as_table());
  }
}

/// The last line of what a child said, which is its complaint unless it broke down.
Message complaint_in(const process::Captured& said, const task::Scratch& scratch) {
  const std::vector<std::string> lines = text::split(said.out, '\n');
  Message complaint;
  try {
    complaint = records::decode<Message>(lines.empty() ? "" : lines.back());
  } catch (const std::exception&) {
    return {"serve.child-failed",
            {{"status", std::to_string(said.status)}, {"reason", lines.empty() ? "" : lines.back()}}};
  }
  // The lines of the settings were counted in a file that the teacher never saw.
  if (const auto where = complaint.arguments.find("where");
      where != complaint.arguments.end() && where->second.starts_with(scratch.settings()))
    complaint.arguments.erase(where);
  return without_path(complaint, scratch.path);
}

std::string as_text(const toml::table& table) {
  std::ostringstream text;
  text << table << "\n";
  return text.str();
}

toml::table language_table(const course::Folder& folder) {
  if (access(folder.languages().c_str(), F_OK) != 0) return {};
  const toml::table file =
      parse_settings(process::read_file(folder.languages(), most_said), folder.languages());
  if (file.empty()) return {};
  if (file.size() != 1 || !file["languages"].is_table())
    throw wrong_call({"serve.languages-alone", {{"where", folder.languages()}}});
  return *file["languages"].as_table();
}

/// Of every thread of the process and of its descendants. What they start later inherits it.
void lower_priority(pid_t process_id) {
  for (std::vector<pid_t> left{process_id}; !left.empty();) {
    const std::string threads = "/proc/" + std::to_string(left.back()) + "/task/";
    left.pop_back();
    const process::Descriptor folder = process::open_folder(threads);
    for (const std::string& thread : process::list_folder(folder.get())) {
      setpriority(PRIO_PROCESS, static_cast<id_t>(std::stol(thread)), task::background_niceness);
      std::ifstream children(threads + thread + "/children");
      for (pid_t child = 0; children >> child;) left.push_back(child);
    }
  }
}

}  // namespace

std::string course_file_of(const course::Assignment& assignment, const course::Folder& folder) {
  toml::table table = parse_settings(assignment.settings, "TOML");
  refuse_reserved_keys(table);
  table.insert("seed", assignment.seed);
  // A report is stored whole, and shown as far as the assignment allows at the time.
  table.insert("reveal", "edit");
  if (!assignment.language.empty()) table.insert("language", assignment.language);
  if (toml::table languages = language_table(folder); !languages.empty())
    table.insert("languages", std::move(languages));
  return as_text(table);
}

std::string own_languages(const course::Folder& folder) { return as_text(language_table(folder)); }

Message without_path(Message message, const std::string& folder) {
  const std::string inside = folder + "/";
  for (auto& [name, value] : message.arguments)
    value = text::replace_all(text::replace_all(value, inside, ""), folder, ".");
  return message;
}

task::Task Launcher::prepare(task::Kind kind, const course::Assignment& assignment,
                             const task::Scratch& scratch) const {
  process::write_file(scratch.settings(), course_file_of(assignment, folder));
  const bool is_own = assignment.exercise.starts_with(course::own_prefix);
  return {kind, is_own ? folder.path + "/" + assignment.exercise : assignment.exercise};
}

void Launcher::launch(task::Task task, const task::Scratch& scratch, const Supervisor& supervisor) const {
  task.parent = getpid();
  task::write_task(scratch, task);
  const process::Captured said =
      run({"serve", scratch.path, "--task", "--sandbox", sandbox},
          task.kind == task::Kind::judge_on_cluster ? std::nullopt : std::optional(longest_task_seconds),
          supervisor);
  if (said.status == 0) return;
  throw Error(said.status == static_cast<int>(ExitStatus::wrong_call) ? ExitStatus::wrong_call
                                                                      : ExitStatus::cannot_judge,
              without_path(complaint_in(said, scratch), folder.path));
}

process::Captured Launcher::run(process::Command arguments, std::optional<course::Time> most_seconds,
                                const Supervisor& supervisor) const {
  using Clock = std::chrono::steady_clock;
  // This is the running program even after an upgrade has replaced its file.
  arguments.insert(arguments.begin(), "/proc/self/exe");
  process::Pipe pipe;
  process::Child child(arguments, {.out = pipe.write.get(), .err = pipe.write.get()});
  pipe.write.close();
  const Clock::time_point start = Clock::now();
  process::Captured said;
  bool yields = false;
  try {
    std::array<char, 4096> buffer{};
    for (ssize_t size = 1; size > 0;) {
      const course::Time seconds =
          std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - start).count();
      if (most_seconds && seconds > *most_seconds * (yields ? patience_when_yielding : 1))
        throw cannot_judge({"serve.child-too-slow", {{"minutes", std::to_string(seconds / 60)}}});
      if (!process::wait_readable(pipe.read.get(), 500)) {
        const Order order = supervisor ? supervisor(seconds) : Order::go_on;
        if (order == Order::stop) throw Stopped();
        if (order == Order::yield && !std::exchange(yields, true)) lower_priority(child.id());
        continue;
      }
      size = process::must(read(pipe.read.get(), buffer.data(), buffer.size()), "read");
      if (said.out.size() < most_said) said.out.append(buffer.data(), static_cast<std::size_t>(size));
    }
  } catch (const Error&) {
    // It is stuck, and is killed.
    throw;
  } catch (...) {
    // Unlike a kill, this lets it clear its folders and cancel its jobs on a cluster.
    kill(child.id(), SIGTERM);
    child.wait();
    throw;
  }
  said.status = child.wait();
  return said;
}

course::Description Launcher::describe(const course::Assignment& assignment) const {
  const process::TemporaryFolder room = folder.new_scratch();
  const task::Scratch scratch{room.path()};
  launch(prepare(task::Kind::describe, assignment, scratch), scratch);
  return {process::read_file(scratch.synopsis(), SIZE_MAX), process::read_file(scratch.handout(), SIZE_MAX)};
}

}  // namespace gabarito::site::queue
