#include "harness/site/task/task.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "harness/data/message.hpp"
#include "harness/process/files.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::task {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Task, kind, exercise, submissions, classmates, explains, in_background,
                                   jobs, keeps_to_a_core, parent)

std::unique_ptr<process::Onlooker> write_progress(const Scratch& scratch) {
  return std::make_unique<process::Onlooker>([path = scratch.progress(), written = std::string()](
                                                 const std::vector<const process::Stage*>& stages) mutable {
    const std::string line =
        stages.empty() ? "" : fmt::format("{} {}\n", stages.back()->name(), stages.back()->count());
    try {
      if (line != std::exchange(written, line)) process::write_file(path, line);
    } catch (const std::system_error&) {
      // The task's own files will tell of a full disk.
      written.clear();
    }
  });
}

std::string read_progress(const Scratch& scratch, const Phrasebook& say) try {
  const std::string line = process::read_file(scratch.progress(), SIZE_MAX);
  const std::size_t space = line.find(' ');
  if (!line.ends_with('\n') || space == std::string::npos) return "";
  return say("progress." + line.substr(0, space)) + std::string(text::trim_end(line.substr(space)));
} catch (const std::system_error&) {
  return "";
}

void write_task(const Scratch& scratch, const Task& task) {
  nlohmann::json json = task;
  // A path need not be UTF-8.
  json["exercise"] = text::base64(task.exercise);
  process::write_file(scratch.task(), json.dump());
}

Task read_task(const Scratch& scratch) try {
  auto task = nlohmann::json::parse(process::read_file(scratch.task(), SIZE_MAX)).get<Task>();
  task.exercise = text::from_base64(task.exercise);
  return task;
} catch (const std::exception&) {
  throw wrong_call({"serve.no-task", {{"path", scratch.path}}});
}

}  // namespace gabarito::site::task
