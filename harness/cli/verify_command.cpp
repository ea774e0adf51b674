#include "harness/authored/verify/verify.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/settings.hpp"

namespace gabarito::cli {
namespace {

authored::Findings findings_of(const Call& call, const Settings& settings) {
  if (call.programs == nullptr) return authored::verify_built_in(call.exercise, settings);
  return authored::verify_folder(
      *call.programs, {call.exercise, settings, call.programs->workspace(), jobs_of(call.options)});
}

ExitStatus verify_main(const Call& call) {
  const std::string format = choice_of(call.options, "format", {"text", "json"});
  const Settings settings = settings_of(call);
  if (call.options.get("seed") == "random")
    warn(call.say("gen.seed", {{"seed", std::to_string(settings.seed)}}));
  const authored::Findings findings = findings_of(call, settings);
  print(format == "json" ? authored::findings_json(findings, call.exercise, settings.seed, call.say)
                         : authored::findings_text(findings, call.exercise, call.say, wants_colour()));
  return authored::is_fit(findings) ? ExitStatus::ok : ExitStatus::rejected;
}

}  // namespace

Command verify_command() {
  return {"verify",
          verify_main,
          {"exercise"},
          {"format=text|json", "seed=N|random", "cases=N", "time-limit=SECONDS", "memory-limit=MIB", "jobs=N",
           "sandbox=KIND", "config=FILE", "lang=pt|en"}};
}

}  // namespace gabarito::cli
