#include "harness/cli/commands.hpp"

#include <algorithm>

#include "harness/cli/console.hpp"
#include "harness/cli/own_exercise.hpp"
#include "harness/cli/settings.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/sandbox/marker.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {
namespace {

/// A complaint quotes only the start of the input on which a teacher's program fails.
void save_long_input(const Message& message, const Options& options, const Phrasebook& say) {
  const auto whole = message.arguments.find("whole_input");
  if (whole == message.arguments.end() || !message.arguments.at("input").ends_with("…")) return;
  const std::string path =
      folder_of(options, "failures").value_or("gabarito-failures") + "/exercise-fault.in";
  try {
    process::write_file(path, whole->second);
    warn(say("folder.input-saved", {{"path", path}}));
  } catch (const std::system_error& error) {
    warn(say("error.cannot-write", {{"path", path}, {"reason", error.code().message()}}));
  }
}

/// The language that a call asks for, which is needed before the rest can be parsed.
std::string language_of(const std::vector<std::string>& arguments) {
  std::string language(Phrasebook::language_of_locale());
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (arguments[index] == "--lang" && index + 1 < arguments.size()) language = arguments[index + 1];
    if (arguments[index].starts_with("--lang="))
      language = arguments[index].substr(std::string_view("--lang=").size());
  }
  return text::lower_case(language.substr(0, language.find_first_of("_-")));
}

}  // namespace

OptionList course_options() { return {"reading=KEY=VALUE", "config=FILE", "lang=pt|en"}; }

OptionList judging_options() {
  return {"seed=N|random",       "cases=N",          "enforce=ID",
          "output=exact|values", "input=MODE",       "time-limit=SECONDS",
          "time-budget=SECONDS", "memory-limit=MIB", "no-sanitize"};
}

OptionList running_options() {
  return {"run=COMMAND", "language=ID", "jobs=N", "sandbox=KIND", "cold", "reveal=case|line|edit"};
}

OptionList joined(std::initializer_list<OptionList> lists) {
  OptionList all;
  for (const OptionList& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all{check_command(),  grade_command(),  fuzz_command(),  solve_command(),
                                        gen_command(),    export_command(), rules_command(), new_command(),
                                        verify_command(), serve_command(),  doctor_command()};
  return all;
}

ExitStatus run(const std::vector<std::string>& arguments, const Library& library) {
  const std::string language = language_of(arguments);
  const bool is_known = std::ranges::find(Phrasebook::languages, language) != Phrasebook::languages.end();
  Phrasebook say(is_known ? std::string_view(language) : Phrasebook::language_of_locale());
  Options options;
  try {
    if (sandbox::is_inside()) throw cannot_judge({"error.inside-sandbox"});
    if (!is_known)
      throw not_a_choice("what.lang", language, {Phrasebook::languages.begin(), Phrasebook::languages.end()});
    const Command* command = parse(arguments, say, options);
    if (command == nullptr) return ExitStatus::ok;
    const auto onlooker = show_progress(say);
    const std::string name = options.get("exercise").value_or(library.front().catalogue.id);
    const std::optional<OwnExercise> own =
        names_folder(name, library) ? std::optional(open_folder(name, options, library)) : std::nullopt;
    const Exercise& exercise = own ? own->exercise : find_exercise(name, library);
    say = Phrasebook(language, exercise.messages);
    return command->run({options, say, exercise, library, own ? own->programs.get() : nullptr});
  } catch (const process::Interrupted&) {
    process::die_of_interrupt();
  } catch (const Error& error) {
    warn(say.with_place(error.message()));
    save_long_input(error.message(), options, say);
    return error.status();
  } catch (const std::exception& error) {
    warn(say("error.our-fault", {{"reason", error.what()}}));
    return ExitStatus::cannot_judge;
  }
}

}  // namespace gabarito::cli
