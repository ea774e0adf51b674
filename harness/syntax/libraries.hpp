// The use of a whole library, where an exercise bans one: "string.h" or "import math".
#pragma once

#include "harness/syntax/constructs.hpp"

namespace gabarito::syntax {

bool names_library(const std::string& word);

/// Each line that includes or imports it. C can call a header's functions without that, so those of the
/// commonest headers count too.
std::vector<Construct> find_library(const SourceFile& file, const std::string& library);

}  // namespace gabarito::syntax
