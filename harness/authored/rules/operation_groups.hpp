// Finds the fewest other operations that each one needs to show in an answer, as `pop` needs `push`.
#pragma once

#include "harness/authored/rules/samples.hpp"

namespace gabarito::authored {

/// Each is some operations, in the order in which an input has them.
using Groups = std::vector<std::vector<std::size_t>>;

/// One or two for each operation.
std::vector<Groups> operation_groups(const Sampler& sampler, Usual usual,
                                     const description::Operations& operations);

}  // namespace gabarito::authored
