#pragma once

#include "harness/syntax/borrow/translation.hpp"
#include "harness/syntax/edits/sites.hpp"

namespace gabarito::syntax {

/// Sets two matching functions side by side, statement by statement. Returns a change for each place where they
/// differ in little.
std::vector<Repair> differences(Sites& sites, const Match& match, const Translation& translation);

/// How many statements it is made of.
std::size_t steps_in(const Node& statement);

/// Whether the code that gives an answer would no longer use what the function has worked out for it. The right
/// program would then have done the job, and nothing would be mended.
bool drops_own_work(const Node& replaced, const std::string& replacement);

}  // namespace gabarito::syntax
