#include "harness/cli/verdict.hpp"

#include <system_error>

#include "harness/cli/console.hpp"
#include "harness/cli/settings.hpp"
#include "harness/report/json.hpp"
#include "harness/report/junit.hpp"
#include "harness/report/text.hpp"

namespace gabarito::cli {
namespace {

/// A folder that cannot be written must not cost the student their report.
void save_failures(Result& result, const Call& call) {
  const std::string folder = failures_folder(call.options);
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

}  // namespace

std::string result_format(const Options& options) {
  return choice_of(options, "format", {"text", "json", "junit"});
}

std::string failures_folder(const Options& options) {
  std::string folder = options.get("failures").value_or("");
  while (folder.size() > 1 && folder.ends_with('/')) folder.pop_back();
  return folder.empty() ? "gabarito-failures" : folder;
}

ExitStatus deliver(Result result, const Call& call) {
  save_failures(result, call);
  const std::string format = result_format(call.options);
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

}  // namespace gabarito::cli
