#include "harness/authored/folder/tool.hpp"

#include <algorithm>
#include <cstring>

#include "harness/exercise/exercise.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::authored {
namespace {

/// More than any machine has cores, so that a tool never takes a core's lease from a submission.
constexpr std::size_t most_workers = 509;
constexpr std::size_t longest_gist = 300;

/// The line that says most: a compiler's first error, or a runtime's last word.
std::string gist_of(const std::string& errors) {
  static const text::Pattern error(R"((?i)error|exception|panic)");
  const std::vector<std::string> lines = text::split(text::trim(errors), '\n');
  if (lines.empty()) return "";
  const auto first =
      errors.starts_with("Traceback")
          ? lines.end()
          : std::ranges::find_if(lines, [](const std::string& line) { return error.is_in(line); });
  return toolchain::without_addresses((first == lines.end() ? lines.back() : *first).substr(0, longest_gist));
}

}  // namespace

toolchain::Project project_of(const Folder& folder, const Script& script) {
  try {
    return toolchain::make_project(script.source, toolchain::load_languages(folder.own_languages), "",
                                   {script.id});
  } catch (const toolchain::Unclear&) {
    throw ExerciseFault({"folder.no-language", {{"where", folder.path_of(script.path)}}});
  }
}

Tool::Tool(const sandbox::Workspace& workspace, toolchain::Project project, std::string name,
           execute::ProgramOptions options)
    : workspace_(workspace), project_(std::move(project)), name_(std::move(name)), options_(options) {
  options_.jobs = most_workers;
  for (std::size_t worker = most_workers; worker-- > 0;) free_workers_.push_back(worker);
}

const execute::Program& Tool::built() const {
  const std::scoped_lock lock(mutex_);
  if (!program_) program_ = std::make_unique<execute::Program>(workspace_, project_, options_);
  if (program_->build().succeeded()) return *program_;
  const sandbox::Run& failure = program_->build().failure();
  throw ExerciseFault(
      {"folder.no-compile",
       {{"where", name_}, {"reason", gist_of(failure.err.empty() ? failure.out : failure.err)}}});
}

sandbox::Run Tool::run(execute::Feed feed, execute::RunOptions options) const {
  options.sanitized = built().has_sanitizers() && options.sanitized;
  {
    std::unique_lock lock(mutex_);
    freed_.wait(lock, [this] { return !free_workers_.empty(); });
    options.worker = free_workers_.back();
    free_workers_.pop_back();
  }
  const auto give_back = [this](const std::size_t* worker) {
    const std::scoped_lock lock(mutex_);
    free_workers_.push_back(*worker);
    freed_.notify_one();
  };
  const std::unique_ptr<const std::size_t, decltype(give_back)> lease(&options.worker, give_back);
  try {
    return program_->run(std::move(feed), options);
  } catch (const toolchain::Unclear& unclear) {
    Message message{"folder.missing-library", unclear.reason.arguments};
    message.arguments["where"] = name_;
    throw ExerciseFault(message);
  }
}

Message ending_of(const sandbox::Run& run) {
  using sandbox::Ending;
  Message ending{"folder.ending.too-much"};
  if (run.ending == Ending::out_of_time || run.ending == Ending::idle) ending = {"folder.ending.hangs"};
  if (run.ending == Ending::exited) ending = {"folder.ending.status", {{"status", std::to_string(run.code)}}};
  if (run.ending == Ending::signalled) {
    const char* name = sigabbrev_np(static_cast<int>(run.code));
    ending = {"folder.ending.signal",
              {{"signal", name != nullptr ? "SIG" + std::string(name) : std::to_string(run.code)}}};
  }
  const std::string gist = gist_of(toolchain::without_ours(run.err));
  ending.arguments["errors"] = gist.empty() ? "" : " (" + gist + ")";
  return ending;
}

}  // namespace gabarito::authored
