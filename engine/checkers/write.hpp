#pragma once

#include <string>
#include <string_view>

#include "engine/checkers/rules.hpp"

namespace gabarito::checkers {

/// How a move between board squares is written under a reading: the inverse of `locate`.
Move notate(Move move, Reading reading);

/// The four numbers of a move, with no line end.
std::string write(Move move);

/// The input of C1.
std::string write(const Game& game);

/// The last line of C13, with no line end.
std::string_view result_line(Score score);

/// The output of C13.
std::string write(Score score);

}  // namespace gabarito::checkers
