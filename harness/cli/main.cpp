#include <algorithm>

#include "harness/cli/console.hpp"
#include "harness/cli/exercises.hpp"
#include "harness/cli/options.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/sandbox/marker.hpp"
#include "harness/text/printable.hpp"

namespace gabarito::cli {
namespace {

void complain(const Message& message, const Phrasebook& say) {
  const auto where = message.arguments.find("where");
  warn((where == message.arguments.end() ? "" : text::printable(where->second) + ": ") + say(message));
}

ExitStatus run(const std::vector<std::string>& arguments) {
  const std::string language = language_of(arguments);
  const bool is_known = std::ranges::find(Phrasebook::languages, language) != Phrasebook::languages.end();
  const Phrasebook say(is_known ? std::string_view(language) : Phrasebook::language_of_locale());
  try {
    if (sandbox::is_inside()) throw cannot_judge({"error.inside-sandbox"});
    if (!is_known)
      throw not_a_choice("what.lang", language, {Phrasebook::languages.begin(), Phrasebook::languages.end()});
    Options options;
    const Command* command = parse(arguments, say, options);
    return command == nullptr ? ExitStatus::ok : command->run({options, say});
  } catch (const process::Interrupted&) {
    process::die_of_interrupt();
  } catch (const Error& error) {
    complain(error.message(), say);
    return error.status();
  } catch (const std::exception& error) {
    complain({"error.our-fault", {{"reason", error.what()}}}, say);
    return ExitStatus::cannot_judge;
  }
}

}  // namespace
}  // namespace gabarito::cli

int main(int argc, char** argv) { return static_cast<int>(gabarito::cli::run({argv + 1, argv + argc})); }
