// What a case holds besides its named values: its graphs and its commands.
#include "properties/description/commands.hpp"
#include "properties/description/features.hpp"
#include "properties/description/graph.hpp"
#include "properties/description/outline.hpp"

namespace gabarito::description {

std::vector<Graph> Description::graphs(const Case& of) const {
  std::vector<Graph> found;
  if (std::ranges::none_of(program_->elements,
                           [](const Element* element) { return element->graph.has_value(); }))
    return found;
  const Outline outline(of.choices->root);
  Values values(program_->names);
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Node& node = outline[index];
    if (node.element->slot != no_slot) values.add(*node.element, {node.number});
    for (const Element* edge : node.element->edges) {
      const Vertices vertices{values.bounds(edge->parts[0])};
      Graph& graph = found.emplace_back(Graph{vertices.size(), edge->graph->directed});
      for (const Node& round : node.parts) {
        const Node* ends = edge_in(round, *edge);
        if (ends == nullptr) continue;
        graph.links.push_back(vertices.link_of(ends->parts[0], ends->parts[1]));
        // A bound that follows a pattern's length is not known here.
        graph.vertices = std::max(graph.vertices, std::ranges::max(graph.links.back()) + 1);
      }
    }
  }
  return found;
}

std::vector<Command> Description::commands(const Case& of) const {
  const Commands known = commands_of(*program_);
  if (known.menu == nullptr) return {};
  const Outline outline(of.choices->root);
  const std::vector<std::string_view> pieces = pieces_of(of);
  std::vector<Command> found;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Element& element = *outline[index].element;
    if (&element == known.menu) {
      const Element& branch = element.parts[to_count(outline[index].number)];
      const auto call =
          std::ranges::find_if(branch.parts, [](const Element& part) { return part.call.has_value(); });
      found.push_back(
          {call != branch.parts.end() ? program_->calls[*call->call].function : leading_text(branch)});
    }
    const bool is_value = element.kind == Kind::number || element.kind == Kind::run;
    if (is_value && known.rounds->contains(element) && !found.empty() && element.id > known.menu->id &&
        found.back().key.empty())
      found.back().key = pieces[index];
  }
  return found;
}

}  // namespace gabarito::description
