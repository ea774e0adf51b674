#include "properties/description/analyse.hpp"

#include <algorithm>
#include <ranges>

#include "properties/description/expression.hpp"
#include "properties/description/features.hpp"
#include "properties/description/graph.hpp"

namespace gabarito::description {
namespace {

void add_slots(const Expression& expression, std::set<Slot>& slots) {
  for_each_term(expression, [&](const Expression& term) {
    if (term.slot != no_slot) slots.insert(term.slot);
  });
}

/// The names in the test, and those in their bounds and counts.
std::set<Slot> deciding(const Expression& test, const Program& program) {
  std::set<Slot> slots;
  add_slots(test, slots);
  for (const Slot slot : std::set(slots)) {
    for (const Element* site : program.names[slot].sites) {
      for (const Element* element = site; element != nullptr; element = element->parent) {
        add_slots(element->low, slots);
        add_slots(element->high, slots);
      }
    }
  }
  return slots;
}

Range checked_range(const Expression& expression, const Program& program, input::Place place) {
  constexpr std::size_t most_work = 500'000;
  Values none(program.names);
  const Outlook outlook = any_input(program);
  Range range;
  for_each_term(expression, [&](const Expression& term) {
    range = none.evaluate(term, &outlook);
    if (range.width() > most_bits || none.work > most_work)
      throw Refusal{{.cause = "spec.number-too-long", .place = place}};
  });
  return range;
}

class Analyser {
 public:
  explicit Analyser(Program& program) : program_(program) {}

  void run() {
    visit(program_.root, nullptr, 1);
    for (Element* element : elements_) add_test(*element);
    for (const Element* element : elements_) watch(*element);
    for (const Element* element : elements_) {
      if (element->has_count()) mark(*element, Role::count);
      if (element->graph) mark(element->parts[0], Role::count);
    }
    for (const Element* element : std::views::reverse(elements_)) {
      const Slot slot = element->slot;
      if (slot != no_slot && program_.names[slot].role != Role::value) mark(*element, Role::bounds_a_count);
    }
  }

 private:
  void visit(Element& element, Element* repeat, const Integer& times) {
    constexpr std::size_t most_elements = 3000;
    element.id = elements_.size();
    if (element.id == most_elements) throw Refusal{{.cause = "spec.too-complex", .place = element.place}};
    elements_.push_back(&element);
    program_.elements.push_back(&element);
    if (element.kind == Kind::number || element.has_count()) set_range(element);
    if (element.kind == Kind::where) check_where(element);
    const bool repeats = element.kind == Kind::repeat;
    for (Element& part : element.parts) {
      part.parent = &element;
      visit(part, repeats ? &element : repeat,
            repeats ? Integer(to_count(times * element.range.high)) : times);
    }
    element.end = elements_.size();
    if (element.slot != no_slot) add_site(element, repeat, times);
    if (element.graph) add_edge(element, *repeat);
  }

  void mention(const Expression& expression) {
    for_each_term(expression, [&](const Expression& term) {
      if (term.slot != no_slot) program_.names[term.slot].is_mentioned = true;
    });
  }

  void set_range(Element& element) {
    element.range = {checked_range(element.low, program_, element.place).low,
                     checked_range(element.high, program_, element.place).high};
    mention(element.low);
    mention(element.high);
    const auto refuse = [&](const char* cause) {
      throw Refusal{{cause, element.place, excerpt(spell(element.range.low, element.decimals)),
                     excerpt(spell(element.range.high, element.decimals))}};
    };
    if (element.range.is_empty()) refuse("spec.empty-range");
    if (!element.has_count()) return;
    if (element.range.high < 0) refuse("spec.negative-count");
    element.range = greater(element.range, {});
  }

  void check_where(const Element& where) {
    if (checked_range(*where.test, program_, where.place).high == 0)
      throw Refusal{{.cause = "spec.never-true", .place = where.place, .found = excerpt(where.text)}};
    mention(*where.test);
    collect_constants(*where.test, program_.constants);
  }

  void add_site(const Element& element, Element* repeat, const Integer& times) {
    Name& name = program_.names[element.slot];
    const bool is_plain = element.kind == Kind::number || (element.kind == Kind::run && !element.unbounded);
    Values none(program_.names);
    const Range range = is_plain ? element.range : Range{0, weight_of(element, none).high};
    const Range listed = name.is_list ? repeat->range : Range{};
    name.range = name.sites.empty() ? range : hull(name.range, range);
    name.listed = name.sites.empty() ? listed : hull(name.listed, listed);
    name.most_values += times;
    name.is_mentioned = name.is_mentioned || element.sorted || element.distinct;
    name.sites.push_back(&element);
    if (repeat == nullptr) return;
    repeat->columns.push_back(&element);
    const Element* grid = name.is_choice ? repeat_around(*repeat) : repeat;
    if (name.is_row && grid != nullptr) elements_[grid->id]->grids.push_back(element.slot);
  }

  /// The whole graph is made as its repeat starts.
  void add_edge(const Element& edge, Element& repeat) const {
    constexpr std::size_t most_vertices = 2'000'000;
    const Element& vertex = edge.parts[0];
    std::set<Slot> slots;
    add_slots(vertex.low, slots);
    add_slots(vertex.high, slots);
    bool is_optional = false;
    for (const Element* outer = edge.parent; outer != &repeat; outer = outer->parent)
      is_optional = is_optional || outer->kind == Kind::either;
    for (const Slot slot : slots) {
      const auto is_inside = [&](const Element* site) { return site->id > repeat.id; };
      if (std::ranges::any_of(program_.names[slot].sites, is_inside))
        throw Refusal{{.cause = "spec.edge-bounds", .place = edge.place}};
    }
    if (is_optional && edge.graph->connected)
      throw Refusal{{.cause = "spec.edge-optional", .place = edge.place}};
    if (vertex.range.high - vertex.range.low >= most_vertices) {
      throw Refusal{
          {.cause = "spec.many-vertices", .place = edge.place, .expected = std::to_string(most_vertices)}};
    }
    repeat.edges.push_back(&edge);
    if (!is_optional) repeat.edge_counts.push_back(edge_counts(edge));
  }

  /// What earlier values must meet for an element to have a value at all.
  void add_test(Element& element) const {
    if (element.kind != Kind::number && !element.has_count()) return;
    Expression test = element.exact ? constant(1) : at_most(element.low, element.high);
    if (element.has_count() && !element.exact)
      test = combine(Op::greater, std::move(test), at_most(element.low, constant(0)));
    for (const Element* column : element.columns) {
      const bool in_every_round = column->parent == &element || column->parent->parent == &element;
      if (column->kind != Kind::number || !in_every_round) continue;
      Expression room = combine(Op::add, combine(Op::subtract, column->high, column->low), constant(1));
      Expression needed = column->distinct ? element.low : combine(Op::lesser, element.low, constant(1));
      test = combine(Op::lesser, std::move(test),
                     at_most(std::move(needed), combine(Op::greater, std::move(room), constant(0))));
    }
    for (const auto& [fewest, most] : element.edge_counts) {
      test = combine(Op::lesser, std::move(test),
                     combine(Op::lesser, at_most(fewest, element.high), at_most(element.low, most)));
    }
    const Outlook outlook = any_input(program_);
    const Range holds = Values(program_.names).evaluate(test, &outlook);
    if (holds.high == 0)
      throw Refusal{{.cause = element.edge_counts.empty() ? "spec.too-few-values" : "spec.edge-count",
                     .place = element.place}};
    if (holds.low == 0) element.test = std::move(test);
  }

  void watch(const Element& tested) {
    if (!tested.test || tested.parent->kind != Kind::sequence) return;
    const std::set<Slot> slots = deciding(*tested.test, program_);
    for (std::size_t id = tested.parent->id; id < tested.id; ++id) {
      if (decides(*elements_[id], slots, program_)) elements_[id]->watchers.push_back(&tested);
    }
  }

  void mark(const Element& element, Role role) {
    std::set<Slot> slots;
    add_slots(element.low, slots);
    add_slots(element.high, slots);
    for (const Slot slot : slots) program_.names[slot].role = std::max(program_.names[slot].role, role);
  }

  Program& program_;
  std::vector<Element*> elements_;
};

}  // namespace

void analyse(Program& program) { Analyser(program).run(); }

Predicate analyse_condition(const Program& program, Expression test, input::Place place) {
  checked_range(test, program, place);
  Predicate predicate{.test = std::move(test)};
  predicate.deciding = deciding(predicate.test, program);
  for_each_term(predicate.test, [&](const Expression& term) {
    if (term.slot != no_slot && !term.all_rounds) predicate.needed.insert(term.slot);
  });
  collect_constants(predicate.test, predicate.constants);
  return predicate;
}

bool decides(const Element& element, const std::set<Slot>& slots, const Program& program) {
  if (slots.contains(element.slot)) return true;
  return element.kind == Kind::repeat && std::ranges::any_of(slots, [&](Slot slot) {
           return std::ranges::any_of(program.names[slot].sites,
                                      [&](const Element* site) { return element.contains(*site); });
         });
}

Range weight_of(const Element& element, Values& values) {
  // Bounds over all rounds are not known until the element is reached.
  const auto bounds = [&] {
    bool looks_ahead = false;
    const auto note = [&](const Expression& term) { looks_ahead = looks_ahead || term.op >= Op::count; };
    for_each_term(element.low, note);
    for_each_term(element.high, note);
    return lesser(looks_ahead ? element.range : values.bounds(element), point(most_weight + 1));
  };
  Range weight;
  switch (element.kind) {
    case Kind::literal:
      weight = point(element.text.size());
      break;
    case Kind::number: {
      const std::size_t digits = mpz_sizeinbase(absolute(element.range).high.get_mpz_t(), 10);
      const auto padded =
          static_cast<std::size_t>(element.width) + static_cast<std::size_t>(element.decimals);
      weight = {padded,
                std::max(digits, padded) + (element.decimals > 0 ? 1 : 0) + (element.range.low < 0 ? 1 : 0)};
      if (!element.layout.empty()) weight = {element.layout.size(), element.layout.size() + 2};
      break;
    }
    case Kind::run:
      weight = bounds();
      break;
    case Kind::repeat:
      weight = bounds() * (weight_of(element.parts[0], values) +
                           Range{round_weight, round_weight + element.text.size()});
      break;
    default:
      for (const Element& part : element.parts) {
        const Range more = weight_of(part, values);
        weight = element.kind == Kind::sequence || &part == element.parts.data() ? weight + more
                                                                                 : hull(weight, more);
      }
  }
  const std::size_t line_end = element.opening.size() + element.closing.size() + (element.ends_line ? 1 : 0);
  return lesser(weight + Range{line_end, line_end + (element.after_space ? 1 : 0)}, point(most_weight + 1));
}

Outlook any_input(const Program& program) {
  return {.to_come = [&program](const Expression& call) {
    const Name& name = program.names[call.slot];
    return call.all_rounds ? Range{0, name.most_values} : name.listed;
  }};
}

}  // namespace gabarito::description
