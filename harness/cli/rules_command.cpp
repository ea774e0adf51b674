#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/settings.hpp"
#include "harness/report/handout.hpp"

namespace gabarito::cli {
namespace {

ExitStatus rules_main(const Call& call) {
  report::Page page(call.say, wants_colour());
  gradebook::LatePenalty late;
  const Settings settings = settings_of(call, &late);
  report::write_handout(page, call.exercise, settings, gradebook::penalty_in_words(late, call.say));
  print(page.take());
  return ExitStatus::ok;
}

}  // namespace

Command rules_command() {
  return {"rules", rules_main, {"exercise"}, joined({judging_options(), {"sandbox=KIND"}, course_options()})};
}

}  // namespace gabarito::cli
