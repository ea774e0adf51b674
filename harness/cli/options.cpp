#include "harness/cli/options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "harness/cli/console.hpp"
#include "harness/data/version.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {
namespace {

std::string name_in(const std::string& declaration) {
  return declaration.substr(0, declaration.find_first_of("=?"));
}

std::shared_ptr<CLI::Formatter> make_formatter(const Phrasebook& say) {
  auto formatter = std::make_shared<CLI::Formatter>();
  formatter->column_width(28);
  for (const char* label : {"Usage", "OPTIONS", "SUBCOMMAND", "Positionals"})
    formatter->label(label, say("help.label." + text::lower_case(label)));
  formatter->label("REQUIRED", "");
  return formatter;
}

void declare(CLI::App& app, const Command& command, const Phrasebook& say, Options& options) {
  CLI::App* sub = app.add_subcommand(command.name, say("help." + command.name));
  sub->group(say("help.label.commands"))
      ->footer(say("help.label.examples") + "\n" + say("help." + command.name + "-examples"))
      ->allow_extras();
  sub->get_help_ptr()->group(say("help.label.option-group"));
  const auto store = [&options](const std::string& name) {
    return [&options, name](const std::string& word) { options.words[name].push_back(word); };
  };
  for (const std::string& positional : command.positionals) {
    const std::string name = name_in(positional);
    CLI::Option* option =
        sub->add_option(name)->description(say("option." + name))->type_name("")->each(store(name));
    if (!positional.ends_with('?')) option->required();
  }
  for (const std::string& declaration : command.options) {
    const std::string name = name_in(declaration);
    CLI::Option* option = name == declaration
                              ? sub->add_flag("--" + name)
                              : sub->add_option("--" + name)->type_name(declaration.substr(name.size() + 1));
    option->description(say("option." + name))
        ->group(say("help.label.option-group"))
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->each(store(name));
  }
}

void refuse_extras(const CLI::App& sub, const Command& command) {
  const std::vector<std::string> extras = sub.remaining();
  for (const std::string& word : extras) {
    if (word == "--" || !word.starts_with('-')) continue;
    throw not_a_choice("what.option", name_in(word), names_of(command.options, [](const std::string& option) {
                         return "--" + name_in(option);
                       }));
  }
  if (!extras.empty() && extras.back() != "--")
    throw wrong_call({"error.extra-word", {{"word", extras.back()}, {"command", command.name}}});
}

}  // namespace

const Command* parse(const std::vector<std::string>& arguments, const Phrasebook& say, Options& options) {
  CLI::App app(say("help.gabarito"), "gabarito");
  app.formatter(make_formatter(say))
      ->footer(say("help.label.examples") + "\n" + say("help.gabarito-examples"))
      ->allow_extras()
      ->require_subcommand(0, 1);
  const std::string group = say("help.label.option-group");
  app.set_help_flag("-h,--help", say("option.help"))->group(group);
  app.set_version_flag("--version", "gabarito " + std::string(version()))
      ->description(say("option.version"))
      ->group(group);
  app.add_option("--lang")->description(say("option.lang"))->type_name("pt|en")->group(group);
  for (const Command& command : commands()) declare(app, command, say, options);
  const auto chosen = [&] { return app.get_subcommands().empty() ? nullptr : app.get_subcommands().front(); };
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForVersion& request) {
    print(std::string(request.what()) + "\n");
    return nullptr;
  } catch (const CLI::Success&) {
    print(app.help());
    return nullptr;
  } catch (const CLI::ParseError& error) {
    // The library's own sentences are in English, and each starts with the argument's name.
    const std::string said = error.what();
    const bool is_missing = error.get_name() == "RequiredError";
    throw wrong_call({is_missing ? "error.missing-word" : "error.missing-value",
                      {{"word", said.substr(0, said.find_first_of(" :"))},
                       {"command", chosen() != nullptr ? chosen()->get_name() : ""}}});
  }
  if (!app.remaining().empty() && app.remaining().front() != "--")
    throw not_a_choice("what.command", app.remaining().front(), names_of(commands(), &Command::name));
  if (chosen() == nullptr) {
    print_to_stderr(app.help());
    throw wrong_call({"error.no-command"});
  }
  const Command& command = *std::ranges::find(commands(), chosen()->get_name(), &Command::name);
  refuse_extras(*chosen(), command);
  return &command;
}

}  // namespace gabarito::cli
