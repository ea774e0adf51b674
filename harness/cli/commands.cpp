#include "harness/cli/commands.hpp"

namespace gabarito::cli {
namespace {

using Names = std::vector<std::string>;

Names operator+(Names first, const Names& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

const std::vector<Command>& commands() {
  static const Names course{"reading=KEY=VALUE", "config=FILE", "lang=pt|en"};
  static const Names judging{"seed=N|random",       "cases=N",    "enforce=ID",
                             "output=exact|values", "input=MODE", "time-limit=SECONDS",
                             "memory-limit=MIB",    "no-sanitize"};
  static const Names running{"run=COMMAND", "language=ID", "jobs=N", "sandbox=KIND", "cold"};
  static const std::vector<Command> all{
      {"check",
       check_command,
       {"exercise", "path"},
       Names{"format=text|json", "failures=DIR"} + judging + running + course},
      {"solve", solve_command, {"exercise", "file?"}, Names{"explain"} + course},
      {"gen",
       gen_command,
       {"exercise"},
       Names{"seed=N|random", "rule=ID", "cases=N", "out=DIR", "input=MODE", "enforce=ID"} + course},
      {"rules", rules_command, {"exercise"}, judging + course},
      {"doctor", doctor_command, {}, {"format=text|json", "sandbox=KIND", "config=FILE", "lang=pt|en"}},
  };
  return all;
}

}  // namespace gabarito::cli
