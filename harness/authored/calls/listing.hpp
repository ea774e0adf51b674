// A case as statements of the student's language.
#pragma once

#include "harness/authored/calls/interface.hpp"

namespace gabarito::authored::calls {

/// One line of a case.
struct Step {
  /// An argument that the call can change.
  struct Argument {
    const Parameter* parameter;
    /// As it is passed.
    std::string expression;
    /// Of its lists, from the outside in.
    std::vector<std::size_t> lengths{};
  };

  /// The statements that come first.
  std::vector<std::string> declarations{};
  /// Null for a line that only sets a variable.
  const Function* function = nullptr;
  std::string call{};
  /// The call as a statement, with its variable if it has one.
  std::string statement{};
  std::string target{};
  std::vector<Argument> arguments{};
  /// The expression for each parameter.
  std::vector<std::string> passed{};
};

/// In Python a list stands in its call, unless `names_lists`. The script must fit the interface.
std::vector<Step> steps_of(const Interface& interface, const Script& script, bool names_lists);

/// The case as a program, with a comment on each call that showed something in the answer.
std::string with_results(const Interface& interface, const std::string& input, const std::string& output);

}  // namespace gabarito::authored::calls
