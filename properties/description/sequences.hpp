// Draws cases whose later values work on earlier ones: repeated commands, or a list and questions about it.
#pragma once

#include "properties/description/build.hpp"
#include "properties/description/commands.hpp"

namespace gabarito::description {

/// Whether values of one kind stand in two lists or repeats.
bool has_related_lists(const Program& program);

/// `turn` counts such cases. Nothing if a condition does not allow the one that is drawn.
std::optional<Built> draw_sequence(const Program& program, const Commands& commands, std::size_t turn,
                                   properties::Dice& dice, const Dictionary& dictionary);

/// A sequence of all commands with a run of one, at its start or in its middle, and the same without that
/// run.
struct Experiment {
  Node with_run;
  Node without_run;
};

std::optional<Experiment> draw_experiment(const Program& program, const Commands& commands,
                                          std::size_t command, bool is_first, std::size_t turn);

}  // namespace gabarito::description
