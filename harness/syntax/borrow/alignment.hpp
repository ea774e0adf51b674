#pragma once

#include "harness/syntax/borrow/translation.hpp"
#include "harness/syntax/edits/sites.hpp"

namespace gabarito::syntax {

/// Sets two matching functions side by side, statement by statement. Returns a change for each place where
/// they differ in little.
std::vector<Repair> differences(Sites& sites, const Match& match, const Translation& translation);

/// How many statements it is made of.
std::size_t steps_in(const Node& statement);

/// Whether it goes over a whole container in one expression.
bool loops_unseen(const Node& code);

/// Whether the lent code would do the function's job, and leave its own statements unreached or unused. The
/// program would then pass, and nothing would be mended.
bool takes_over(const Node& replaced, const Node& lent, const std::string& replacement);

}  // namespace gabarito::syntax
