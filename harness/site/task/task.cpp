#include "harness/site/task/task.hpp"

#include <nlohmann/json.hpp>

#include "harness/data/message.hpp"
#include "harness/process/files.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::task {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Task, kind, exercise, submissions, classmates, explains, in_background,
                                   jobs, keeps_to_a_core, parent)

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
