// A first `calls.spec`, for a teacher to correct.
#pragma once

#include <string>
#include <vector>

#include "harness/authored/calls/script.hpp"
#include "harness/authored/calls/signature.hpp"
#include "harness/authored/draft/draft.hpp"

namespace gabarito::authored {

/// `all` are the solution's functions and the given ones. Which of them make, change and free an object is
/// told from their types and names. Empty if students would have nothing to write.
Draft draft_from_signatures(const std::vector<calls::Function>& all, const std::string& source,
                            const std::vector<calls::Script>& examples);

}  // namespace gabarito::authored
