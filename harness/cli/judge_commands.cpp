// `check` and `fuzz`, which judge one submission and print its result.
#include <system_error>

#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/own_exercise.hpp"
#include "harness/cli/settings.hpp"
#include "harness/execute/killed.hpp"
#include "harness/explain/explain.hpp"
#include "harness/judge/check.hpp"
#include "harness/report/json.hpp"
#include "harness/report/junit.hpp"
#include "harness/report/text.hpp"
#include "harness/search/search.hpp"

namespace gabarito::cli {
namespace {

using Judge = std::function<Result(const source::Submission&, const judge::Context&)>;

std::string failures_folder(const Call& call) {
  return folder_of(call.options, "failures").value_or("gabarito-failures");
}

/// A folder that cannot be written must not cost the student their report.
void save_failures(Result& result, const Call& call) {
  const std::string folder = failures_folder(call);
  try {
    process::write_files(folder, result.saved);
  } catch (const std::system_error& error) {
    warn(call.say("error.cannot-save", {{"path", folder}, {"reason", error.code().message()}}));
    for (std::vector<Failure>* failures : {&result.failures, &result.advice}) {
      for (Failure& failure : *failures) {
        failure.saved_input.clear();
        failure.commands.clear();
      }
    }
  }
}

Result judged(const Call& call, const Settings& settings, const Judge& judge) {
  const std::size_t jobs = jobs_of(call.options);
  require_outside(call.exercise, *call.options.get("path"));
  const source::Submission submission = source::load_submission(*call.options.get("path"));
  const std::unique_ptr<sandbox::Workspace> workspace = open_workspace_for_judging(call);
  const judge::Context context{call.exercise, settings, *workspace, jobs, explain::for_student};
  try {
    return judge(submission, context);
  } catch (const execute::Killed& killed) {
    Result result = judge::blank_result(context);
    result.notes.push_back(killed.message());
    return result;
  }
}

ExitStatus judge_and_print(const Call& call, const Settings& settings, const Judge& judge) {
  const std::string format = choice_of(call.options, "format", {"text", "json", "junit"});
  Result result = judged(call, settings, judge);
  save_failures(result, call);
  const std::string name = process::base_name(*call.options.get("path"));
  if (format == "json") {
    print(report::json_text(result, call.say));
  } else if (format == "junit") {
    print(report::junit_text(result, name, call.say));
  } else {
    report::Page page(call.say, wants_colour());
    report::write_result(page, result, name);
    print(page.take());
  }
  return result.verdict == Verdict::accepted ? ExitStatus::ok : ExitStatus::rejected;
}

ExitStatus check_main(const Call& call) {
  return judge_and_print(call, settings_of(call), [&](const auto& submission, const auto& context) {
    return judge::check(submission, context, failures_folder(call));
  });
}

ExitStatus fuzz_main(const Call& call) {
  constexpr double a_day = 86'400;
  Settings settings = settings_of(call);
  // Memory errors are much of what is sought, whatever a course file says of checks.
  settings.sanitize = true;
  search::Budget budget;
  if (const auto word = call.options.get("seconds")) budget.seconds = seconds("seconds", *word, 1, a_day);
  if (const auto word = call.options.get("runs")) budget.runs = whole_number("runs", *word, 0, 1'000'000'000);
  return judge_and_print(call, settings, [&](const auto& submission, const auto& context) {
    return search::fuzz_submission(submission, context, budget, failures_folder(call));
  });
}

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

Command fuzz_command() {
  OptionList options = joined({{"seconds=N", "runs=N"}, check_command().options});
  std::erase_if(options, [](const std::string& option) {
    return option == "no-sanitize" || option.starts_with("run=");
  });
  return {"fuzz", fuzz_main, {"exercise", "path"}, options};
}

}  // namespace gabarito::cli
