#pragma once

#include <string_view>

#include "engine/chess/rules.hpp"
#include "engine/text/lines.hpp"

namespace gabarito::chess {

/// Reads 64 values: as 8 lines of 8, on one line, or one a line, with or without separators.
input::Parsed<Board> read(input::Source source);
input::Parsed<Board> read(std::string_view text);

}  // namespace gabarito::chess
