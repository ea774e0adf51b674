#include "properties/description/shrink_graphs.hpp"

#include "properties/description/expression.hpp"
#include "properties/description/graph.hpp"

namespace gabarito::description {
namespace {

/// The name that an upper bound follows.
Slot bounding_name(const Element& number) {
  Slot slot = no_slot;
  for_each_term(number.high, [&](const Expression& term) { slot = term.op == Op::name ? term.slot : slot; });
  return slot;
}

struct VertexRemoval {
  /// The number of vertices, and the edges' repeat.
  std::size_t count;
  std::size_t list;
  Integer first;
  Integer gone;
  Integer kept;
  std::optional<std::size_t> round;

  void operator()(const Outline& edited) const {
    const Slot slot = edited[count].element->slot;
    for (std::size_t index = count + 1; index < edited.size() && edited[index].element->slot != slot;
         ++index) {
      Node& node = edited[index];
      if (node.element->kind != Kind::number || bounding_name(*node.element) != slot ||
          !edited.governed_by(index).empty())
        continue;
      node.number = node.number == gone ? kept : node.number - (node.number > gone ? 1 : 0);
    }
    std::set<std::size_t, std::greater<>> lists{list};
    for (const std::size_t index : edited.governed_by(count)) lists.insert(index);
    --edited[count].number;
    for (const std::size_t governor : edited.governors(list))
      edited[governor].number -= round && governor != count ? 1 : 0;
    for (const std::size_t index : lists) {
      if (index != list || round) edited.cut(index, index == list ? *round : to_count(gone - first), 1);
    }
  }
};

}  // namespace

std::vector<std::function<void(const Outline&)>> vertex_removals(const Outline& outline, std::size_t most) {
  std::vector<std::function<void(const Outline&)>> edits;
  for (const std::size_t list : outline.of_kind(Kind::repeat)) {
    if (outline[list].element->edges.empty() || edits.size() > 2 * most) continue;
    const Element& edge = *outline[list].element->edges.front();
    const Slot slot = bounding_name(edge.parts[0]);
    std::size_t count = list;
    while (count > 0 && outline[count].element->slot != slot) --count;
    if (slot == no_slot || count == 0) continue;
    const Integer first = edge.parts[0].range.low;
    std::set<Integer> linked;
    for (std::size_t round = 0; round < outline[list].parts.size(); ++round) {
      const Node* ends = edge_in(outline[list].parts[round], edge);
      if (ends == nullptr) continue;
      const auto [kept, gone] = std::minmax(ends->parts[0].number, ends->parts[1].number);
      linked.insert({kept, gone});
      if (kept != gone && round < most)
        edits.emplace_back(VertexRemoval{count, list, first, gone, kept, round});
    }
    for (Integer gone = first; gone < first + std::min<Integer>(outline[count].number, most); ++gone) {
      if (!linked.contains(gone))
        edits.emplace_back(VertexRemoval{count, list, first, gone, first, std::nullopt});
    }
  }
  return edits;
}

}  // namespace gabarito::description
