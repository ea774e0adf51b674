#include "harness/cli/commands.hpp"

namespace gabarito::cli {

OptionList course_options() { return {"reading=KEY=VALUE", "config=FILE", "lang=pt|en"}; }

OptionList judging_options() {
  return {"seed=N|random",      "cases=N",          "enforce=ID", "output=exact|values", "input=MODE",
          "time-limit=SECONDS", "memory-limit=MIB", "no-sanitize"};
}

OptionList running_options() { return {"run=COMMAND", "language=ID", "jobs=N", "sandbox=KIND", "cold"}; }

OptionList joined(std::initializer_list<OptionList> lists) {
  OptionList all;
  for (const OptionList& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all{check_command(), grade_command(),  fuzz_command(),  solve_command(),
                                        gen_command(),   export_command(), rules_command(), doctor_command()};
  return all;
}

}  // namespace gabarito::cli
