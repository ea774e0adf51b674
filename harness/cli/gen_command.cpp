#include <fmt/core.h>

#include <system_error>

#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/settings.hpp"
#include "harness/judge/run/cases.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::cli {
namespace {

ExitStatus gen_main(const Call& call) {
  const Options& options = call.options;
  const Exercise& exercise = call.exercise;
  const Catalogue& catalogue = exercise.catalogue;
  const Settings settings = settings_of(call);
  const std::string rule = options.has("rule") ? rule_named(*options.get("rule"), catalogue).id : "";
  const std::size_t spelling = settings.ways.front().spelling;
  const judge::CaseStream stream{exercise, settings, settings.readings};
  std::size_t next = 0;
  const auto make = [&] {
    for (const std::size_t end = next + default_cases; next < end;) {
      const std::size_t index = next++;
      CasePtr made =
          rule.empty() ? stream.at(index) : exercise.generate(settings.seed, index, settings.readings, rule);
      if (!made) throw wrong_call({"error.rule-without-cases", {{"rule", rule}}});
      if (!exercise.oracle->is_disputed(*made)) return made;
    }
    throw ExerciseFault({"error.oracle-refuses", {{"count", std::to_string(default_cases)}}});
  };
  if (options.get("seed") == "random") warn(call.say("gen.seed", {{"seed", std::to_string(settings.seed)}}));

  const std::size_t count = options.has("cases") ? *settings.cases : 1;
  const std::optional<std::string> folder = options.get("out");
  if (!folder || folder->empty()) {
    if (count > 1) throw wrong_call({"error.cases-need-out"});
    // The seed picks the family too, so that trying a few seeds shows all the kinds of case there are.
    next = (settings.seed - 1) % default_cases;
    print(make()->input->spell(spelling));
    return ExitStatus::ok;
  }
  const std::size_t digits = std::max<std::size_t>(4, std::to_string(count).size());
  try {
    process::Stage stage("answers", count);
    for (std::size_t index = 0; index < count; ++index, stage.advance()) {
      const CasePtr made = make();
      const std::string stem = fmt::format("{}/{:0{}}", *folder, index + 1, digits);
      process::write_file(stem + catalogue.extension, made->input->spell(spelling));
      process::write_file(stem + ".out", made->expected.text);
    }
  } catch (const std::system_error& error) {
    throw wrong_call({"error.cannot-write", {{"path", *folder}, {"reason", error.code().message()}}});
  }
  warn(call.say("gen.written", {{"count", std::to_string(count)}, {"folder", *folder}}));
  return ExitStatus::ok;
}

}  // namespace

Command gen_command() {
  return {
      "gen",
      gen_main,
      {"exercise"},
      joined({{"seed=N|random", "rule=ID", "cases=N", "out=DIR", "input=MODE", "enforce=ID", "sandbox=KIND"},
              course_options()})};
}

}  // namespace gabarito::cli
