#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/exercises.hpp"
#include "harness/cli/settings.hpp"
#include "harness/cli/verdict.hpp"
#include "harness/pipeline/check.hpp"

namespace gabarito::cli {
namespace {

Result run_check(const Call& call) {
  const Options& options = call.options;
  const Exercise& exercise = find_exercise(*options.get("exercise"));
  const Settings settings = settings_of(options, exercise.catalogue());
  const std::size_t jobs = jobs_of(options);
  result_format(options);
  const source::Submission submission = source::load_submission(*options.get("path"));
  const std::unique_ptr<sandbox::Workspace> workspace = open_workspace(options);
  ProgressBar bar(call.say, call.say("progress.checking"));
  const pipeline::Progress progress = [&bar](std::size_t done, std::size_t total) {
    bar.update(done, total);
  };
  return pipeline::check(submission, {exercise, settings, *workspace, jobs, progress},
                         failures_folder(options));
}

ExitStatus check_main(const Call& call) { return deliver(run_check(call), call); }

}  // namespace

Command check_command() {
  return {"check",
          check_main,
          {"exercise", "path"},
          joined({{"format=text|json|junit", "failures=DIR"},
                  judging_options(),
                  running_options(),
                  course_options()})};
}

}  // namespace gabarito::cli
