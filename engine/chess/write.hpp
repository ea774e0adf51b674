#pragma once

#include <string>
#include <string_view>

#include "engine/chess/rules.hpp"

namespace gabarito::chess {

enum class Spelling : std::uint8_t { lines, one_line, value_per_line, packed };

/// The name that X2 gives to a kind of piece.
std::string_view label(Kind kind);

/// The input of X1, ending in a newline.
std::string write(const Board& board, Spelling spelling = Spelling::lines);

/// One line of X3, with its end.
std::string write(Kind kind, int count);

/// The output of X3.
std::string write(const Counts& counts);

}  // namespace gabarito::chess
