#pragma once

#include "harness/explain/line/sieve.hpp"
#include "harness/explain/line/watch.hpp"

namespace gabarito::explain::line {

/// The repairs of a tier, in the statements that every failing watched run reaches: no other can mend them
/// all. Tokens' repairs are also tried in pairs and for a partial gain, so for them one of the first
/// `examples` runs will do. Those come first that are cheap, and on lines which failing runs reach and
/// passing ones do not.
/// So do those in a function where `errors` show, and the sizes of arrays that are used on that line.
std::vector<Edit> candidates_for(const Editable& program, const Sieve& sieve,
                                 const std::vector<Watched>& watched, std::size_t examples, syntax::Tier tier,
                                 const std::vector<toolchain::Spot>& errors);

}  // namespace gabarito::explain::line
