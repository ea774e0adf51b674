// Draws cases for a description that repeats a choice of commands, which work on what earlier ones left.
#pragma once

#include <optional>

#include "properties/description/build.hpp"
#include "properties/description/drawer.hpp"

namespace gabarito::description {

bool repeats_commands(const Program& program);

/// A sequence that fills, drains and refills with its own values, and then looks at them. `turn` counts such
/// cases, of which the first are the shortest. Nothing if a condition does not allow the one that is drawn.
std::optional<Built> draw_commands(const Program& program, std::size_t turn, properties::Dice& dice,
                                   const Dictionary& dictionary, std::size_t heaviest);

}  // namespace gabarito::description
