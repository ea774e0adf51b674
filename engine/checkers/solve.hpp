#pragma once

#include <optional>
#include <string_view>

#include "engine/checkers/read.hpp"
#include "engine/checkers/rules.hpp"
#include "engine/text/problem.hpp"

namespace gabarito::checkers {

/// The score that `read` and then `play` give, or the same error, but much faster on clean text.
/// It takes all that a new reader has, in bounded memory.
input::Parsed<Score> solve_stream(GameReader& reader, Reading reading = {});

}  // namespace gabarito::checkers
