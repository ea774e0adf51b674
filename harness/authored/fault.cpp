#include "harness/authored/fault.hpp"

#include "harness/text/strings.hpp"

namespace gabarito::authored {

std::string excerpt_of(std::string_view text) {
  constexpr std::size_t most = 200;
  text = text::trim_end(text);
  return text::replace_all(std::string(text.substr(0, most)), "\n", "⏎") + (text.size() > most ? "…" : "");
}

ExerciseFault fault_on(const std::string& where, Message what, const std::string& input) {
  what.arguments.insert({{"where", where}, {"input", excerpt_of(input)}, {"whole_input", input}});
  return ExerciseFault(std::move(what));
}

ExerciseFault with_output(const ExerciseFault& fault, const std::string& output) {
  Message message = fault.message();
  if (message.key != "folder.ending.status") return fault;
  message.key = "folder.ending.no-ruling";
  message.arguments["output"] = excerpt_of(output);
  return ExerciseFault(std::move(message));
}

}  // namespace gabarito::authored
