#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/exercises.hpp"
#include "harness/cli/settings.hpp"
#include "harness/cli/verdict.hpp"
#include "harness/search/search.hpp"

namespace gabarito::cli {
namespace {

search::Budget fuzz_budget(const Options& options) {
  constexpr double a_day = 86'400;
  search::Budget budget;
  if (const auto word = options.get("seconds")) budget.seconds = seconds("seconds", *word, 1, a_day);
  if (const auto word = options.get("runs")) budget.runs = whole_number("runs", *word, 0, 1'000'000'000);
  return budget;
}

Result run_fuzz(const Call& call) {
  const Options& options = call.options;
  const Exercise& exercise = find_exercise(*options.get("exercise"));
  Settings settings = settings_of(options, exercise.catalogue());
  // Memory errors are much of what is sought, whatever a course file says of checks.
  settings.sanitize = true;
  const search::Budget budget = fuzz_budget(options);
  const std::size_t jobs = jobs_of(options);
  result_format(options);
  const source::Submission submission = source::load_submission(*options.get("path"));
  const std::unique_ptr<sandbox::Workspace> workspace = open_workspace(options);
  ProgressBar bar(call.say, call.say("progress.fuzzing"));
  return search::fuzz_submission(submission,
                                 {exercise, settings, *workspace, jobs,
                                  [&bar](std::size_t done, std::size_t total) { bar.update(done, total); }},
                                 budget, failures_folder(options));
}

}  // namespace

Command fuzz_command() {
  OptionList options = joined({{"seconds=N", "runs=N", "format=text|json|junit", "failures=DIR"},
                               judging_options(),
                               running_options(),
                               course_options()});
  std::erase_if(options, [](const std::string& option) {
    return option == "no-sanitize" || option.starts_with("run=");
  });
  return {
      "fuzz", [](const Call& call) { return deliver(run_fuzz(call), call); }, {"exercise", "path"}, options};
}

}  // namespace gabarito::cli
