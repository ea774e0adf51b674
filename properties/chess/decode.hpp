// What a coverage-guided search needs to know of the chess piece count.
#pragma once

#include <optional>
#include <string_view>

#include "engine/chess/write.hpp"
#include "properties/common/form.hpp"

namespace gabarito::chess {

/// The boards within one chess set.
properties::Form form(Spelling spelling);

/// The board that a text holds, if a program may be judged on it.
std::optional<Board> decode(std::string_view text);

}  // namespace gabarito::chess
