#include "harness/authored/folder/fault.hpp"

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

Error misfit_error(const calls::Misfit& misfit, const std::string& file) {
  Message message = misfit.what;
  message.arguments["where"] = file + ":" + std::to_string(misfit.line);
  return wrong_call(std::move(message));
}

Error spec_error(const input::Problem& problem, std::string file, bool with_place) {
  if (with_place)
    file += ":" + std::to_string(problem.place.line) + ":" + std::to_string(problem.place.column);
  return wrong_call({problem.cause,
                     {{"where", file},
                      {"found", problem.found},
                      {"expected", problem.expected},
                      {"subject", problem.subject}}});
}

}  // namespace gabarito::authored
