#pragma once

#include "properties/description/outline.hpp"

namespace gabarito::description {

/// Edits that each take a vertex out of a graph: one end of an edge becomes the other, or a vertex with no
/// edge goes. Later vertices move down wherever they are named. There are at most so many of each kind.
std::vector<std::function<void(const Outline&)>> vertex_removals(const Outline& outline, std::size_t most);

}  // namespace gabarito::description
