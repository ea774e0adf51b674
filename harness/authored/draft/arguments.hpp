// The arguments of one call in a first `calls.spec`.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <set>
#include "harness/authored/calls/script.hpp"
#include "harness/authored/calls/signature.hpp"
#include "harness/authored/draft/draft.hpp"

namespace gabarito::authored::drafting {

/// What is known of a solution.
struct Evidence {
  std::string source;
  /// The functions that examples call, and the values that they pass, by the parameter's name.
  std::set<std::string> called{};
  std::map<std::string, std::vector<calls::Term>> values{};
  /// The variable for each struct or class that the calls work on.
  std::map<std::string, std::string> variables{};
};

/// Whether a parameter is a place within a list.
bool is_position(const calls::Parameter& parameter);

/// The call's brackets, and what follows them.
DraftLine arguments_for(const calls::Function& function, const Evidence& known);

}  // namespace gabarito::authored::drafting
