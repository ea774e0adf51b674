#include "properties/description/graph.hpp"

#include <algorithm>
#include <numeric>

#include "properties/description/expression.hpp"
#include "properties/description/outline.hpp"

namespace gabarito::description {
namespace {

enum class Figure : std::uint8_t { any_tree, path, star, balanced, tournament, broom, halves, scattered };

/// The edge that joins a vertex, from 1 on, to the rest.
Link tree_link(Figure figure, std::size_t vertex, std::size_t used, properties::Dice& dice) {
  switch (figure) {
    case Figure::path:
      return {vertex - 1, vertex};
    case Figure::star:
      return {0, vertex};
    case Figure::balanced:
      return {(vertex - 1) / 2, vertex};
    case Figure::tournament:
      return {vertex & (vertex - 1), vertex};
    case Figure::broom:
      return {std::min(vertex - 1, used / 2), vertex};
    case Figure::halves:
      return {vertex < 2 ? vertex : vertex - 2 - 2 * dice.below(vertex / 2), vertex};
    case Figure::scattered:
      return {dice.below(used), dice.below(used)};
    default:
      return {dice.below(vertex), vertex};
  }
}

class Partition {
 public:
  explicit Partition(std::size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

  /// False if they were in one part already.
  bool join(Link link) {
    for (std::size_t& end : link) {
      while (parents_[end] != end) end = parents_[end] = parents_[parents_[end]];
    }
    parents_[link[0]] = link[1];
    return link[0] != link[1];
  }

 private:
  std::vector<std::size_t> parents_;
};

class Legaliser {
 public:
  Legaliser(GraphKind kind, std::size_t vertices, std::vector<Link> links)
      : kind_(kind), size_(vertices), links_(std::move(links)), order_(vertices), parts_(vertices) {
    std::iota(order_.begin(), order_.end(), 0);
  }

  std::vector<Link> run() {
    if (kind_.acyclic && kind_.directed) follow_an_order();
    for (const Link& link : links_) is_kept_.push_back(admit(link));
    if (kind_.connected) span();
    std::size_t done = 0;
    while (done < links_.size() && (is_kept_[done] || replace(links_[done]))) ++done;
    links_.resize(done);
    return std::move(links_);
  }

 private:
  std::vector<std::vector<std::size_t>> edges_by_vertex() const {
    std::vector<std::vector<std::size_t>> edges(size_);
    for (std::size_t index = 0; index < links_.size(); ++index) {
      if (!is_kept_.empty() && !is_kept_[index]) continue;
      edges[links_[index][0]].push_back(index);
      if (!kind_.directed) edges[links_[index][1]].push_back(index);
    }
    return edges;
  }

  /// Turns round the edges that go against an order of the vertices, which is topological if one can be.
  void follow_an_order() {
    const auto edges = edges_by_vertex();
    std::vector<std::size_t> next(size_);
    std::vector<bool> is_seen(size_);
    std::size_t last = size_;
    for (std::size_t start = 0; start < size_; ++start) {
      if (is_seen[start]) continue;
      is_seen[start] = true;
      for (std::vector<std::size_t> path{start}; !path.empty();) {
        const std::size_t here = path.back();
        if (next[here] == edges[here].size()) {
          order_[--last] = here;
          path.pop_back();
        } else if (const std::size_t there = links_[edges[here][next[here]++]][1]; !is_seen[there]) {
          is_seen[there] = true;
          path.push_back(there);
        }
      }
    }
    if (kind_.connected)
      std::ranges::stable_partition(order_, [](std::size_t vertex) { return vertex == 0; });
    std::vector<std::size_t> places(size_);
    for (std::size_t place = 0; place < size_; ++place) places[order_[place]] = place;
    for (Link& link : links_) {
      if (places[link[0]] > places[link[1]]) std::swap(link[0], link[1]);
    }
  }

  bool admit(Link link) {
    if (link[0] == link[1]) return !kind_.simple && !kind_.acyclic;
    if (kind_.acyclic && !kind_.directed) return parts_.join(link);
    if (!kind_.directed) std::ranges::sort(link);
    return !kind_.simple || seen_.insert(link).second;
  }

  /// What the first vertex does not reach gets an edge that was refused, or that is not needed.
  void span() {
    const auto edges = edges_by_vertex();
    std::vector<bool> is_reached(size_);
    std::vector<bool> is_needed(links_.size());
    std::vector<Link> missing;
    std::size_t latest = 0;
    for (const std::size_t start : order_) {
      if (is_reached[start]) continue;
      is_reached[start] = true;
      if (start != 0) missing.push_back({kind_.acyclic && kind_.directed ? 0 : latest, start});
      for (std::vector<std::size_t> left{start}; !left.empty();) {
        latest = left.back();
        left.pop_back();
        for (const std::size_t index : edges[latest]) {
          const std::size_t there = links_[index][0] + links_[index][1] - latest;
          if (is_reached[there]) continue;
          is_reached[there] = is_needed[index] = true;
          left.push_back(there);
        }
      }
    }
    for (const bool takes_kept : {false, true}) {
      for (std::size_t index = links_.size(); index-- > 0 && !missing.empty();) {
        if (is_needed[index] || is_kept_[index] != takes_kept) continue;
        if (takes_kept) seen_.erase(key_of(links_[index]));
        links_[index] = missing.back();
        missing.pop_back();
        is_kept_[index] = is_needed[index] = true;
        admit(links_[index]);
      }
    }
    if (!missing.empty()) links_.clear();
  }

  Link key_of(Link link) const {
    if (!kind_.directed) std::ranges::sort(link);
    return link;
  }

  /// With the first pair that is still free: (0, 1), (1, 2) and so on, and then those further apart.
  bool replace(Link& link) {
    const bool has_both_ways = kind_.directed && !kind_.acyclic;
    const std::size_t widest = kind_.acyclic && !kind_.directed ? 1 : size_;
    for (; gap_ <= widest && gap_ < size_; ++gap_, from_ = 0) {
      for (; from_ + (has_both_ways ? 0 : gap_) < size_; ++from_) {
        link = {order_[from_], order_[(from_ + gap_) % size_]};
        if (admit(link)) return true;
      }
    }
    return false;
  }

  GraphKind kind_;
  std::size_t size_;
  std::vector<Link> links_;
  std::vector<std::size_t> order_;
  Partition parts_;
  std::set<Link> seen_;
  std::vector<bool> is_kept_;
  std::size_t gap_ = 1;
  std::size_t from_ = 0;
};

/// A vertex past the last takes the place of one that has no edge, so that a graph keeps its shape as it
/// shrinks.
void bring_within(std::size_t vertices, std::vector<Link>& links) {
  std::vector<bool> is_used(vertices);
  for (const Link& link : links) {
    for (const std::size_t end : link) {
      if (end < vertices) is_used[end] = true;
    }
  }
  std::map<std::size_t, std::size_t> moved;
  std::size_t free = 0;
  for (Link& link : links) {
    for (std::size_t& end : link) {
      if (end < vertices) continue;
      while (free + 1 < vertices && is_used[free]) ++free;
      end = moved.try_emplace(end, free).first->second;
      is_used[end] = true;
    }
  }
}

}  // namespace

std::vector<Link> draw_links(std::size_t vertices, std::size_t count, properties::Dice& dice) {
  const auto figure = dice.pick(std::array{Figure::any_tree, Figure::any_tree, Figure::path, Figure::path,
                                           Figure::star, Figure::balanced, Figure::tournament, Figure::broom,
                                           Figure::halves, Figure::scattered, Figure::scattered});
  // With few edges, some vertices are left alone, so that the others can still have a cycle.
  const std::size_t used = std::min(vertices, count + 1 - (dice.one_in(2) ? 0 : dice.below(count / 2 + 1)));
  std::vector<Link> links;
  for (std::size_t vertex = 1; vertex < used; ++vertex)
    links.push_back(tree_link(figure, vertex, used, dice));
  if (figure == Figure::tournament)
    std::ranges::stable_sort(links, {}, [](const Link& link) { return link[1] - link[0]; });
  if (links.size() < count && figure != Figure::halves) links.push_back({used - 1, 0});
  const std::size_t reach = dice.one_in(3) ? 4 : used;
  while (links.size() < count) {
    const std::size_t from = dice.below(used);
    Link link{from, (from + 1 + dice.below(reach)) % used};
    if (figure == Figure::halves && link[0] % 2 != link[1] % 2) link[1] = link[1] == 0 ? 1 : link[1] - 1;
    links.push_back(dice.one_in(12) && !links.empty() ? dice.pick(links) : link);
  }
  std::vector<std::size_t> labels(vertices);
  std::iota(labels.begin(), labels.end(), 0);
  const std::size_t labelling = dice.below(5);
  if (labelling == 0) std::ranges::reverse(labels);
  if (labelling > 2) dice.shuffle(labels);
  const std::size_t turned = dice.pick(std::array<std::size_t, 4>{0, 0, 1, 2});
  for (Link& link : links) {
    link = {labels[link[0]], labels[link[1]]};
    if (dice.below(2) < turned) std::swap(link[0], link[1]);
  }
  const std::size_t ordering = figure == Figure::tournament ? 1 : dice.below(5);
  if (ordering == 0) std::ranges::reverse(links);
  if (ordering > 2) dice.shuffle(links);
  return links;
}

std::vector<Link> legalised(GraphKind kind, std::size_t vertices, std::vector<Link> links) {
  if (vertices == 0) return {};
  bring_within(vertices, links);
  return Legaliser(kind, vertices, std::move(links)).run();
}

std::pair<Expression, Expression> edge_counts(const Element& edge) {
  const GraphKind kind = *edge.graph;
  const Element& vertex = edge.parts[0];
  const Expression others = combine(Op::subtract, vertex.high, vertex.low);
  const Expression size = combine(Op::add, others, constant(1));
  Expression most = combine(Op::multiply, kind.acyclic ? others : size, constant(most_weight));
  if (kind.simple) {
    most = combine(Op::divide, combine(Op::multiply, size, others),
                   constant(kind.directed && !kind.acyclic ? 1 : 2));
  }
  if (kind.tree || (kind.acyclic && !kind.directed)) most = others;
  return {combine(Op::greater, kind.connected ? others : constant(0), constant(0)),
          combine(Op::greater, std::move(most), constant(0))};
}

const Node* edge_in(const Node& round, const Element& edge) {
  if (round.element == &edge) return round.parts.size() == 2 ? &round : nullptr;
  for (const Node& part : round.parts) {
    if (part.element != nullptr && part.element->contains(edge)) return edge_in(part, edge);
  }
  return nullptr;
}

}  // namespace gabarito::description
