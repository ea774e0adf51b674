#include "properties/description/build.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "properties/description/analyse.hpp"
#include "properties/description/cells.hpp"
#include "properties/description/dates.hpp"
#include "properties/description/graph.hpp"
#include "properties/description/nearest.hpp"
#include "properties/description/people.hpp"
#include "properties/description/syntax.hpp"
#include "properties/description/writer.hpp"

namespace gabarito::description {
namespace {

/// How often a text or a round is drawn again before the whole case is given up.
int most_redraws(const Element& element) { return element.distinct ? 400 : 12; }

const Node* part_of(const Node* hint, std::size_t index) {
  return hint != nullptr && index < hint->parts.size() ? &hint->parts[index] : nullptr;
}

/// Moves numbers as little as it can to make them all differ, and keeps their order.
void spread(std::vector<Node>& numbers, const Range& range) {
  std::vector<Node*> ranked;
  ranked.reserve(numbers.size());
  for (Node& number : numbers) ranked.push_back(&number);
  std::ranges::stable_sort(ranked,
                           [](const Node* one, const Node* other) { return one->number < other->number; });
  for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
    Integer& number = ranked[rank]->number;
    if (rank > 0 && number <= ranked[rank - 1]->number) number = ranked[rank - 1]->number + 1;
    number = std::min<Integer>(number, range.high - (ranked.size() - 1 - rank));
  }
}

class Builder {
 public:
  Builder(const Program& program, Drawer& drawer, Limits limits, Aim aim)
      : program_(program),
        drawer_(drawer),
        limits_(limits),
        aim_(aim),
        values_(program.names),
        states_(program.elements.size()) {
    for (const Element* element : program.elements) {
      if (aim.predicate != nullptr)
        states_[element->id].decides_aim = decides(*element, aim.predicate->deciding, program);
    }
  }

  tl::expected<Built, Stuck> whole(const Node* hint) {
    Node root;
    if (element(program_.root, hint, root)) return Built{std::move(root), writer_.text(), weight()};
    stuck_.work = values_.work;
    return tl::unexpected(stuck_);
  }

 private:
  struct State {
    bool decides_aim = false;
    /// For a repeat: the rounds after this one, and this one's index.
    Range left{};
    std::size_t round = 0;
    /// For what is sorted or distinct: a value for each round.
    std::vector<Node> plan{};
    const Element* planner = nullptr;
  };

  struct Mark {
    Writer::Mark text;
    std::size_t values;
    std::size_t rounds;
  };

  Mark mark() const { return {writer_.mark(), values_.mark(), rounds_}; }
  void rewind(const Mark& to) {
    writer_.rewind(to.text);
    values_.rewind(to.values);
    rounds_ = to.rounds;
  }

  std::size_t weight() const { return writer_.text().size() + rounds_ * round_weight; }
  bool is_spent() const {
    return stuck_.is_too_heavy || values_.work > std::min(limits_.work, 100'000 + 300 * weight());
  }
  bool fail(const Element& at, bool is_too_heavy = false) {
    if (!stuck_.is_too_heavy) stuck_ = {&at, is_too_heavy};
    return false;
  }

  /// How many values a function will be given after the choice at `at` and before the test at `until`.
  Range to_come(const Expression& call, const Element& at, const Element* until, const Outlook& outlook) {
    if (!call.all_rounds && values_.span(call.slot).is_known) return {};
    const Name& name = program_.names[call.slot];
    if (!call.all_rounds && name.sites.size() > 1 &&
        std::ranges::none_of(name.sites, [&](const Element* site) { return site->parent->contains(at); }))
      return name.listed;
    Range total;
    for (const Element* site : name.sites) {
      if (!call.all_rounds && name.sites.size() > 1 && !site->parent->contains(at)) continue;
      if (site != &at && site->contains(at)) total = total + point(1);
      // What one pass through `child` gives: in the round at hand, and in any later one.
      Range now = point(1);
      Range later = point(1);
      for (const Element *child = site, *parent = site->parent; parent != nullptr;
           child = std::exchange(parent, parent->parent)) {
        const bool is_open = parent->contains(at);
        if (parent->kind == Kind::either) now.low = later.low = 0;
        if (parent->kind == Kind::sequence && is_open && child->id > at.id &&
            (until == nullptr || child->id < until->id))
          total = total + now;
        if (parent->kind != Kind::repeat) continue;
        if (is_open && (until == nullptr || !parent->contains(*until)))
          total = total + states_[parent->id].left * later;
        if (!is_open) now = values_.bounds(*parent, &outlook) * later;
        if (!call.all_rounds) {
          if (!is_open) total = now;
          break;
        }
        later = later * parent->range;
      }
    }
    return total;
  }

  bool is_watched(const Element& at) const { return !at.watchers.empty() || states_[at.id].decides_aim; }

  /// Whether the tests ahead can still hold, with the element's value or length in `tried`.
  bool may_hold(const Element& at, const Range* tried, bool aiming) {
    const Element* until = nullptr;
    Outlook outlook;
    if (tried != nullptr && at.kind == Kind::repeat) {
      states_[at.id].left = *tried;
    } else if (tried != nullptr) {
      outlook = {at.slot, *tried};
    }
    outlook.to_come = [&](const Expression& call) { return to_come(call, at, until, outlook); };
    for (const Element* watcher : at.watchers) {
      until = watcher;
      if (values_.evaluate(*watcher->test, &outlook).high == 0) return fail(*watcher);
    }
    until = nullptr;
    return !aiming || values_.evaluate(aim_.predicate->test, &outlook).has(aim_.wanted ? 1 : 0);
  }

  bool is_aiming(const Element& at) const { return states_[at.id].decides_aim && aims_here_; }

  /// The legal number or count nearest to `wanted`. If that was drawn, `redraw` gives another from a range.
  std::optional<Integer> settle(const Element& at, const Range& range, Integer wanted,
                                const std::function<Integer(const Range&)>& redraw) {
    if (!range.has(wanted)) wanted = range.nearest(wanted);
    const bool avoids = at.distinct && at.kind == Kind::number;
    if (!is_watched(at) && !avoids) return wanted;
    for (const bool aiming : {true, false}) {
      if (aiming && !is_aiming(at)) continue;
      const MayFit may_fit = [&](const Range& tried) {
        ++values_.work;
        return !is_spent() && !(avoids && tried.is_point() && values_.has(at.slot, tried.low)) &&
               may_hold(at, &tried, aiming);
      };
      std::optional<Integer> found = nearest_fit(range, wanted, may_fit);
      if (!found) continue;
      // The nearest is at the very edge of what the conditions allow, and the inside needs cases too.
      if (*found == wanted || !redraw || drawer_.dice.one_in(3)) return found;
      const Integer again = redraw(*found < wanted ? Range{range.low, *found} : Range{*found, range.high});
      return nearest_fit(range, again, may_fit).value_or(*found);
    }
    if (at.watchers.empty()) fail(at);
    return std::nullopt;
  }

  bool number(const Element& at, const Node* hint, Node& out) {
    Range range = values_.bounds(at);
    if (const Span held = at.sorted ? values_.span(at.slot) : Span{}; held.begin < held.end)
      range.low =
          std::max<Integer>(range.low, values_.all(at.slot)[held.end - 1].number + (at.distinct ? 1 : 0));
    if (at.sorted && at.distinct && at.parent->kind == Kind::repeat)
      range.high -= states_[at.parent->id].left.low;
    if (range.is_empty() || range.width() > most_bits) return fail(at);
    const Role role = at.slot == no_slot ? Role::value : program_.names[at.slot].role;
    std::function<Integer(const Range&)> redraw;
    const auto counts_edges = [](const Element* watcher) { return !watcher->edge_counts.empty(); };
    if (hint == nullptr &&
        (role == Role::value ? is_watched(at) : std::ranges::any_of(at.watchers, counts_edges)))
      redraw = [&](const Range& part) { return drawer_.number(at, role, part); };
    std::optional<Integer> value =
        settle(at, range, hint != nullptr ? hint->number : drawer_.number(at, role, range), redraw);
    if (!value) return false;
    out.number = std::move(*value);
    values_.work += 4 + bits(out.number) / 16;
    writer_.put(spelled(at, out.number));
    drawer_.remember(out);
    return true;
  }

  bool run(const Element& at, const Node* hint, Node& out) {
    Range lengths = values_.bounds(at);
    if (at.unbounded && hint != nullptr) lengths.high = most_weight;
    if (lengths.is_empty()) return fail(at);
    out = hint != nullptr ? *hint : drawer_.run(at, lengths);
    const std::optional<Integer> length = settle(at, lengths, out.number, nullptr);
    if (!length) return false;
    if (*length + weight() > limits_.weight) return fail(at, true);
    out.number = *length;
    const std::size_t count = to_count(*length);
    out.text = out.text.size() >= count ? out.text.substr(0, count)
                                        : out.text + drawer_.characters(at, count - out.text.size());
    values_.work += 8 + count / 16;
    if (at.is_name) out.text = tidy_name(std::move(out.text), to_count(lengths.high));
    writer_.put(at.is_name ? name_in_utf8(out.text) : out.text);
    drawer_.remember(out);
    return true;
  }

  /// Draws all of a column at once, since its order cannot be met one value at a time.
  void plan(const Element& column, const Element& repeat, std::size_t rounds) {
    State& state = states_[column.id];
    state.plan.clear();
    state.planner = &repeat;
    std::vector<Node> nodes(rounds, Node{&column});
    if (column.kind == Kind::number) {
      const Outlook outlook = any_input(program_);
      const Range range = values_.bounds(column, &outlook);
      if (range.is_empty()) return;
      values_.work += rounds * (4 + range.width() / 16);
      for (Node& node : nodes) node.number = drawer_.number(column, program_.names[column.slot].role, range);
      if (column.distinct) spread(nodes, range);
      if (column.sorted)
        std::ranges::sort(nodes,
                          [](const Node& one, const Node& other) { return one.number < other.number; });
      state.plan = std::move(nodes);
    } else if (column.sorted && !is_watched(column)) {
      std::multimap<std::string, Node> ordered;
      for (Node& node : nodes) {
        for (int tries = 0; tries < most_redraws(column) && !is_spent(); ++tries) {
          const Mark start = mark();
          const bool was_retrying = std::exchange(drawer_.is_retrying, drawer_.is_retrying || tries > 0);
          const bool is_made = content(column, nullptr, node);
          drawer_.is_retrying = was_retrying;
          std::string text = writer_.since(start.text);
          rewind(start);
          if (!is_made || (column.distinct && ordered.contains(text))) continue;
          ordered.emplace(std::move(text), std::move(node));
          break;
        }
      }
      for (auto& [text, node] : ordered) state.plan.push_back(std::move(node));
    }
  }

  /// The edges that the hint has come first, so that they are the last to be changed.
  void plan_graph(const Element& edge, const Element& repeat, const Node* hint, std::size_t rounds) {
    const Vertices vertices{values_.bounds(edge.parts[0])};
    std::vector<std::size_t> hinted;
    std::vector<std::size_t> open;
    std::vector<Link> links;
    for (std::size_t round = 0; round < rounds; ++round) {
      const Node* given = part_of(hint, round) != nullptr ? edge_in(*part_of(hint, round), edge) : nullptr;
      (given != nullptr ? hinted : open).push_back(round);
      if (given != nullptr) links.push_back(vertices.link_of(given->parts[0], given->parts[1]));
    }
    if (!open.empty() && vertices.size() > 0)
      std::ranges::copy(drawer_.links(vertices.size(), open.size()), std::back_inserter(links));
    links = legalised(*edge.graph, vertices.size(), std::move(links));
    hinted.insert(hinted.end(), open.begin(), open.end());
    State& state = states_[edge.id];
    state = {.decides_aim = state.decides_aim, .plan = std::vector<Node>(rounds), .planner = &repeat};
    for (std::size_t index = 0; index < links.size(); ++index) {
      Node& node = state.plan[hinted[index]] = {&edge};
      for (std::size_t end = 0; end < 2; ++end)
        node.parts.push_back({&edge.parts[end], vertices.range.low + links[index].at(end)});
    }
    values_.work += rounds;
  }

  /// A grid that breaks a condition on its cells is changed, and the block is made again.
  bool sequence(const Element& at, const Node* hint, Node& out) {
    constexpr int most_changes = 8;
    const Mark start = mark();
    out.parts.resize(at.parts.size());
    Node changed;
    int changes = 0;
    for (std::size_t index = 0; index < at.parts.size();) {
      const Element& part = at.parts[index];
      const Node* own = index < changed.parts.size() ? &changed.parts[index] : part_of(hint, index);
      if (element(part, own, out.parts[index])) {
        ++index;
        continue;
      }
      if (part.kind != Kind::where || is_spent() || ++changes > most_changes ||
          !change_cells(program_, *part.test, values_, out, drawer_.dice))
        return false;
      changed = out;
      changed.parts.resize(std::exchange(index, 0));
      rewind(start);
    }
    values_.forget(at);
    return true;
  }

  /// Tries again while what was drawn breaks a condition.
  bool with_redraws(const Element& at, const Node* hint, Node& out) {
    const Mark start = mark();
    const bool was_retrying = drawer_.is_retrying;
    const bool is_text = at.slot != no_slot && at.kind != Kind::number;
    bool is_made = false;
    for (int tries = 0; tries < most_redraws(at); ++tries) {
      const bool is_last = hint != nullptr || tries + 1 == most_redraws(at);
      is_made = named(at, hint, out) &&
                (!is_text || !is_watched(at) || may_hold(at, nullptr, is_aiming(at) && !is_last));
      if (is_made || is_last || is_spent()) break;
      rewind(start);
      drawer_.is_retrying = true;
    }
    drawer_.is_retrying = was_retrying;
    return is_made;
  }

  bool repeat(const Element& at, const Node* hint, Node& out) {
    Range range = values_.bounds(at);
    if (at.unbounded && hint != nullptr) range.high = most_weight;
    for (const auto& [fewest, most] : at.edge_counts) {
      range = {std::max(range.low, values_.evaluate(fewest).low),
               std::min(range.high, values_.evaluate(most).low)};
    }
    if (range.is_empty()) return fail(at);
    values_.open(at);
    values_.start_grids(at);
    // A named repeat is a piece of a regular expression, which is tested once it is whole.
    const Integer wanted = hint != nullptr ? hint->number : drawer_.count(at, range);
    const std::optional<Integer> count =
        at.slot != no_slot ? range.nearest(wanted) : settle(at, range, wanted, nullptr);
    if (!count) return false;
    const Integer least = *count > 16 ? weight_of(at.parts[0], values_).low : 0;
    if (*count * (least + round_weight) + weight() > limits_.weight) return fail(at, true);
    out.number = *count;
    const std::size_t rounds = to_count(*count);
    for (const Element* column : at.columns) {
      if ((column->sorted || column->distinct) && !column->graph)
        plan(*column, at, hint == nullptr || hint->parts.size() < rounds ? rounds : 0);
    }
    for (const Element* edge : at.edges) plan_graph(*edge, at, hint, rounds);
    out.parts.reserve(rounds);
    const bool aimed_outside = aims_here_;
    bool is_made = true;
    for (std::size_t round = 0; round < rounds && is_made; ++round) {
      states_[at.id].left.low = states_[at.id].left.high = rounds - round - 1;
      states_[at.id].round = round;
      if (aim_.rarity > 1) aims_here_ = drawer_.dice.one_in(aim_.rarity);
      if (round > 0) writer_.separate(at.text);
      ++rounds_;
      is_made = element(at.parts[0], part_of(hint, round), out.parts.emplace_back());
    }
    aims_here_ = aimed_outside;
    values_.close(at);
    return is_made;
  }

  bool content(const Element& at, const Node* hint, Node& out) {
    out = {&at};
    switch (at.kind) {
      case Kind::literal:
        writer_.put(at.text);
        return true;
      case Kind::number:
        return number(at, hint, out);
      case Kind::run:
        return run(at, hint, out);
      case Kind::repeat:
        return repeat(at, hint, out);
      case Kind::where:
        return values_.evaluate(*at.test).low == 1 || fail(at);
      case Kind::either: {
        const std::size_t branch =
            hint != nullptr ? std::min(to_count(hint->number), at.parts.size() - 1) : drawer_.branch(at);
        out.number = branch;
        return element(at.parts[branch], part_of(hint, 0), out.parts.emplace_back());
      }
      default:
        return sequence(at, hint, out);
    }
  }

  /// The values of other names are not kept, which in a long list would take more memory than its choices.
  bool is_consulted(const Element& at) const {
    return aim_.predicate != nullptr || program_.names[at.slot].is_mentioned;
  }

  bool named(const Element& at, const Node* hint, Node& out) {
    const Writer::Mark start = writer_.mark();
    if (!content(at, hint, out)) return false;
    if (at.slot == no_slot || !is_consulted(at)) return true;
    if (at.kind == Kind::number) return values_.add(at, {out.number}) || fail(at);
    std::string text = writer_.since(start);
    return values_.add(at, {characters_in(text), std::move(text)}) || fail(at);
  }

  bool element(const Element& at, const Node* hint, Node& out) {
    ++values_.work;
    if (weight() > limits_.weight) return fail(at, true);
    if (is_spent()) return stuck_.at == nullptr && fail(at);
    if (hint != nullptr && hint->element != &at) hint = nullptr;
    if (const State& state = states_[at.id];
        state.planner != nullptr && (at.graph || (hint == nullptr && !drawer_.is_retrying))) {
      if (const std::size_t round = states_[state.planner->id].round; round < state.plan.size())
        hint = &state.plan[round];
    }
    if (at.graph && hint->element == nullptr) return fail(at);
    if (at.after_space) writer_.space();
    writer_.put(at.opening);
    const bool is_round = at.parent != nullptr && at.parent->kind == Kind::repeat && !at.parts.empty();
    const bool can_differ = is_round || (at.slot != no_slot && at.kind != Kind::number);
    if (!(can_differ ? with_redraws(at, hint, out) : named(at, hint, out))) return false;
    writer_.put(at.closing);
    if (at.ends_line) writer_.end_line();
    return true;
  }

  const Program& program_;
  Drawer& drawer_;
  Limits limits_;
  Aim aim_;
  Values values_;
  std::vector<State> states_;
  Writer writer_;
  std::size_t rounds_ = 0;
  bool aims_here_ = true;
  Stuck stuck_;
};

}  // namespace

tl::expected<Built, Stuck> build(const Program& program, const Node* hint, Drawer& drawer, Limits limits,
                                 Aim aim) {
  return Builder(program, drawer, limits, aim).whole(hint);
}

tl::expected<Built, Stuck> replay(const Program& program, const Node& hint, Limits limits) {
  const Dictionary none({});
  Drawer simplest({}, 0, none);
  return build(program, &hint, simplest, limits);
}

Case to_case(std::shared_ptr<const Program> program, Built built, std::string family, Step step) {
  const bool is_left_out =
      program->final_newline == FinalNewline::never ||
      (program->final_newline == FinalNewline::optional && built.root.parts.back().number == 1);
  if (is_left_out && !built.text.empty()) built.text.pop_back();
  return {std::move(built.text), std::move(family),
          std::make_shared<Choices>(Choices{std::move(program), std::move(built.root), step})};
}

}  // namespace gabarito::description
