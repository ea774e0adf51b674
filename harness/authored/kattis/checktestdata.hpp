#pragma once

#include <optional>

#include "harness/authored/draft/draft.hpp"

namespace gabarito::authored {

/// A checktestdata script as a description; nothing if it uses what a description cannot say. A loop up to
/// the end of the input gets at most `most_rounds`.
std::optional<Draft> draft_from_ctd(std::string_view script, std::size_t most_rounds);

}  // namespace gabarito::authored
