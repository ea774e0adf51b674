#pragma once

#include <optional>
#include <string_view>

#include "engine/checkers/rules.hpp"
#include "engine/text/problem.hpp"

namespace gabarito::checkers {

/// The score that `read` and then `play` give, or the same error, but much faster on clean text.
input::Parsed<Score> solve(std::string_view text, Reading reading = {});

/// The fast path alone, which allocates nothing. It answers only a game written as C1 has it, with LF line
/// ends, single spaces and a terminator.
std::optional<Score> solve_clean(std::string_view text, Reading reading = {});

}  // namespace gabarito::checkers
