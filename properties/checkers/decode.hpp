// What a coverage-guided search needs to know of checkers.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/checkers/rules.hpp"
#include "properties/common/form.hpp"

namespace gabarito::checkers {

/// A shape for each board size, whose records are moves. All its games keep the promise of `is_fair`.
properties::Form form(Reading reading);

/// The game that a text holds, if it is fair.
std::optional<Game> decode(std::string_view text, Reading reading);

/// Fair games that stage each of the last moves with a piece of either colour, and then turn its effect into
/// points. A move that a program treats oddly seldom changes the score where a search stumbled on it.
std::vector<Game> restage(const Game& game, Reading reading);

}  // namespace gabarito::checkers
