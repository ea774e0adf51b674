// The graphs that `edge` describes. Vertices are counted from 0.
#pragma once

#include "properties/common/dice.hpp"
#include "properties/description/program.hpp"
#include "properties/description/values.hpp"

namespace gabarito::description {

using Link = std::array<std::size_t, 2>;

/// A path, a star, a cycle, a balanced tree or another shape, with more edges or fewer. It need not be legal.
std::vector<Link> draw_links(std::size_t vertices, std::size_t count, properties::Dice& dice);

/// The graph with few edges changed, and none if it is legal. It is shorter if no more edges can be had.
std::vector<Link> legalised(GraphKind kind, std::size_t vertices, std::vector<Link> links);

/// The numbers of edges that such a graph can have, for the bounds of its vertices.
std::pair<Expression, Expression> edge_counts(const Element& edge);

/// The choice at an edge within a round; null if the round has none.
const Node* edge_in(const Node& round, const Element& edge);

/// The vertices' bounds, and how far each end of an edge lies from the lower.
struct Vertices {
  Range range;

  std::size_t size() const { return to_count(range.high - range.low + 1); }
  Link link_of(const Node& one, const Node& other) const {
    return {to_count(one.number - range.low), to_count(other.number - range.low)};
  }
};

}  // namespace gabarito::description
