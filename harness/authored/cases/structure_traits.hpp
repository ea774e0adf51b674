// What can be said of an input's graphs, dates and commands.
#pragma once

#include "harness/exercise/optional.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored::traits {

std::vector<Trait> of_graphs(const std::vector<description::Graph>& graphs);
/// Of the names that hold dates. Where a name can hold several, a trait is of some of them.
std::vector<Trait> of_dates(const std::vector<description::Named>& named, const std::set<std::string>& lists);
std::vector<Trait> of_commands(const std::vector<description::Command>& commands);

}  // namespace gabarito::authored::traits
