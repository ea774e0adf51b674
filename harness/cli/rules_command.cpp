#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/exercises.hpp"
#include "harness/cli/settings.hpp"
#include "harness/report/handout.hpp"

namespace gabarito::cli {
namespace {

ExitStatus rules_main(const Call& call) {
  const Exercise& exercise = find_exercise(*call.options.get("exercise"));
  report::Page page(call.say, wants_colour());
  report::write_handout(page, exercise, settings_of(call.options, exercise.catalogue()));
  print(page.take());
  return ExitStatus::ok;
}

}  // namespace

Command rules_command() {
  return {"rules", rules_main, {"exercise"}, joined({judging_options(), course_options()})};
}

}  // namespace gabarito::cli
