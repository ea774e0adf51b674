// What a coverage-guided search needs to know of Diagonal 6.
#pragma once

#include <optional>
#include <string_view>

#include "engine/diagonal6/rules.hpp"
#include "engine/diagonal6/write.hpp"
#include "properties/common/form.hpp"

namespace gabarito::diagonal6 {

/// The legal deals: a shape for each way to give the players their colours.
properties::Form form(Spelling spelling, Reading reading);

/// The deal that a text holds, if it is legal under the reading.
std::optional<Deal> decode(std::string_view text, Reading reading);

}  // namespace gabarito::diagonal6
