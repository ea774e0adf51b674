// A rule for each function of a `calls.spec`, whose tests look only at the calls that show that function.
#pragma once

#include "harness/authored/rules/derive.hpp"

namespace gabarito::authored {

/// Sets `builder` and `changing`, by trying cases with and without each operation.
void find_changes(const Sampler& sampler, Derivation& made);

/// With a builder, each has one list of operations: its own, the builder, its own again, and some that show.
std::vector<DerivedRule> function_rules(const Sampler& sampler, const Derivation& made);

std::vector<std::string> lines_of(const std::string& function, const Classed& sample);

/// A function's test passes if its calls are right, and it spoils no function that is right in the control.
/// One that shows nothing itself needs some later function to be right. Without a function, it is the share
/// of those that show something and are right in both.
double share_of_calls(const Reference& reference, const std::set<std::string>& changing,
                      const std::string& function, const Printed& test, const Printed& control);

}  // namespace gabarito::authored
