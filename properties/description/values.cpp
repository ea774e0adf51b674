#include "properties/description/values.hpp"

#include <ranges>
#include <utility>

namespace gabarito::description {
namespace {

std::string key_of(const Value& value) { return value.text.empty() ? spell(value.number) : '"' + value.text; }

bool precedes(const Value& one, const Value& other, Type type) {
  return type == Type::text ? one.text < other.text : one.number < other.number;
}

Range operate(Op op, const Range& one, const Range& other) {
  switch (op) {
    case Op::add:
      return one + other;
    case Op::subtract:
      return one - other;
    case Op::multiply:
      return one * other;
    case Op::divide:
      return one / other;
    case Op::modulo:
      return one % other;
    case Op::raise:
      return raised(one, other);
    case Op::lesser:
      return lesser(one, other);
    case Op::greater:
      return greater(one, other);
    case Op::less:
      return truth(one.high < other.low, one.low < other.high);
    default:
      return truth(one.is_point() && other.is_point() && one.low == other.low,
                   one.low <= other.high && other.low <= one.high);
  }
}

/// The least or greatest of what is `known` and of `more` values within `each`. Of nothing, it is 0.
Range extreme(Op op, const std::optional<Range>& known, const Range& more, const Range& each) {
  Range without = known.value_or(Range{});
  if (more.high == 0) return without;
  Range with = known ? operate(op, *known, each) : each;
  return more.low > 0 ? with : hull(with, without);
}

}  // namespace

void Values::set_span(Slot slot, Span span) {
  trail_.push_back({slot, held_[slot].all.size(), held_[slot].span, held_[slot].grid_begin});
  held_[slot].span = span;
}

void Values::open(const Element& repeat) {
  for (const Element* column : repeat.columns) {
    const std::size_t size = all(column->slot).size();
    set_span(column->slot, {size, size, false});
  }
}

void Values::start_grids(const Element& repeat) {
  for (const Slot slot : repeat.grids) {
    set_span(slot, span(slot));
    held_[slot].grid_begin = all(slot).size();
  }
}

void Values::close(const Element& repeat) {
  const Slot slot = repeat.parts[0].slot;
  if (slot != no_slot) set_span(slot, {span(slot).begin, span(slot).end, true});
}

bool Values::add(const Element& element, Value value) {
  Held& held = held_[element.slot];
  set_span(element.slot, {held.span.begin, held.all.size() + 1, !names_[element.slot].is_list});
  held.all.push_back(std::move(value));
  if (!element.sorted && !element.distinct) return true;
  const Running& running = summarise(element.slot, false);
  return (running.sorted || !element.sorted) && (running.distinct || !element.distinct);
}

void Values::forget(const Element& sequence) {
  for (const Slot slot : sequence.names) {
    const Span old = span(slot);
    set_span(slot, {names_[slot].is_list ? old.end : old.begin, old.end, false});
  }
}

void Values::rewind(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) {
    const Change& change = trail_.back();
    Held& held = held_[change.slot];
    held.all.resize(change.size);
    held.span = change.span;
    held.grid_begin = change.grid_begin;
    for (Summary* summary : {&held.of_span, &held.of_all}) {
      const std::size_t left = change.size - std::min(change.size, summary->begin);
      if (summary->running.size() > left) summary->running.resize(left);
    }
  }
}

/// There must be a value to summarise.
const Values::Running& Values::summarise(Slot slot, bool all_rounds) {
  Held& held = held_[slot];
  Summary& summary = all_rounds ? held.of_all : held.of_span;
  if (!all_rounds && summary.begin != held.span.begin) summary = {.begin = held.span.begin};
  const std::size_t end = all_rounds ? held.all.size() : held.span.end;
  for (std::size_t index = summary.begin + summary.running.size(); index < end; ++index, ++work) {
    const Value& value = held.all[index];
    Running next = index == summary.begin ? Running{.min = index, .max = index} : summary.running.back();
    next.sum += value.number;
    if (value.number < held.all[next.min].number) next.min = index;
    if (value.number > held.all[next.max].number) next.max = index;
    if (index > summary.begin && precedes(value, held.all[index - 1], names_[slot].type)) next.sorted = false;
    if (next.distinct) {
      // An entry may be left from a value that was taken back.
      const auto entry = summary.first_seen.try_emplace(key_of(value), index).first;
      next.distinct = entry->second >= index || key_of(held.all[entry->second]) != entry->first;
      if (next.distinct) entry->second = index;
    }
    summary.running.push_back(std::move(next));
  }
  return summary.running[end - summary.begin - 1];
}

bool Values::has(Slot slot, const Integer& number) {
  const Held& held = held_[slot];
  if (held.span.begin == held.span.end) return false;
  summarise(slot, false);
  const auto entry = held.of_span.first_seen.find(spell(number));
  return entry != held.of_span.first_seen.end() && entry->second < held.span.end &&
         held.all[entry->second].number == number;
}

Range Values::bounds(const Element& element, const Outlook* outlook) {
  if (is_refining_ || (element.low.op == Op::constant && element.high.op == Op::constant))
    return element.range;
  is_refining_ = true;
  Range range{evaluate(element.low, outlook).low, evaluate(element.high, outlook).high};
  is_refining_ = false;
  return element.has_count() ? greater(range, {}) : range;
}

Range Values::unknown(Slot slot, const Outlook* outlook) {
  const Name& name = names_[slot];
  if (outlook == nullptr || name.type != Type::number || name.sites.size() != 1) return name.range;
  Range range = bounds(*name.sites[0], outlook);
  return range.is_empty() ? name.range : range;
}

Range Values::of_name(Slot slot, const Outlook* outlook) {
  if (outlook != nullptr && outlook->slot == slot) return outlook->tried;
  return span(slot).is_known ? point(all(slot)[span(slot).end - 1].number) : unknown(slot, outlook);
}

const std::string* Values::text_of(const Expression& expression) const {
  if (expression.op == Op::constant) return &expression.text;
  const Span held = span(expression.slot);
  return held.is_known ? &all(expression.slot)[held.end - 1].text : nullptr;
}

Range Values::of_texts(const Expression& expression) {
  const std::string* one = text_of(expression.operands[0]);
  const std::string* other = text_of(expression.operands[1]);
  if (one == nullptr || other == nullptr) return {0, expression.op == Op::substrings ? most_weight : 1};
  work += one->size() / 16;
  if (expression.op == Op::less) return point(*one < *other ? 1 : 0);
  if (expression.op == Op::equal) return point(*one == *other ? 1 : 0);
  std::size_t count = 0;
  for (std::size_t at = one->find(*other); at != std::string::npos; at = one->find(*other, at + 1)) ++count;
  return point(count);
}

Range Values::occurrences(const Expression& call, const Range* tried, const Range& more,
                          const Outlook* outlook) {
  const std::vector<Value>& values = all(call.slot);
  const Span seen = call.all_rounds ? Span{0, values.size()} : span(call.slot);
  const bool is_text = names_[call.slot].type == Type::text;
  const std::string* text = is_text ? text_of(call.operands[0]) : nullptr;
  const Range sought = is_text ? Range{} : evaluate(call.operands[0], outlook);
  std::size_t found = 0;
  work += (seen.end - seen.begin) / 8;
  for (std::size_t index = seen.begin; index < seen.end; ++index) {
    if (is_text ? text == nullptr || *text == values[index].text : sought.has(values[index].number)) ++found;
  }
  const bool is_sure = is_text ? text != nullptr : sought.is_point();
  Range count{is_sure ? found : 0, found + more.high};
  if (tried == nullptr) return count;
  return count + (is_text ? Range{0, 1} : operate(Op::equal, *tried, sought));
}

Range Values::cells(const Expression& call) {
  std::ptrdiff_t count = 0;
  for (const Value& row : all(call.slot) | std::views::drop(held_[call.slot].grid_begin)) {
    count += std::ranges::count(row.text, call.text[0]);
    work += 1 + row.text.size() / 64;
  }
  return point(count);
}

Range Values::of_values(const Expression& call, const Outlook* outlook) {
  // Cells are not steered, which would crowd the first rows, but changed once the grid is whole.
  if (call.op == Op::cells) return outlook != nullptr ? Range{0, most_weight} : cells(call);
  const Name& name = names_[call.slot];
  const Range* tried = outlook != nullptr && outlook->slot == call.slot ? &outlook->tried : nullptr;
  const Range more = outlook != nullptr ? outlook->to_come(call) : Range{};
  if (call.op == Op::occurrences) return occurrences(call, tried, more, outlook);

  const std::vector<Value>& values = all(call.slot);
  const Span seen = call.all_rounds ? Span{0, values.size()} : span(call.slot);
  const bool any = seen.begin < seen.end;
  if (call.op == Op::count) return point(seen.end - seen.begin + (tried != nullptr ? 1 : 0)) + more;

  const Running none;
  const Running& running = any ? summarise(call.slot, call.all_rounds) : none;
  const Range each = more.high == 0 ? Range{} : call.all_rounds ? name.range : unknown(call.slot, outlook);
  const bool is_whole = more.high == 0 && tried == nullptr;
  const auto known = [&](std::size_t index) {
    return any ? std::optional(point(values[index].number)) : std::nullopt;
  };
  switch (call.op) {
    case Op::sum:
      return point(running.sum) + more * each + (tried != nullptr ? *tried : Range{});
    case Op::min:
    case Op::max: {
      const Op op = call.op == Op::min ? Op::lesser : Op::greater;
      std::optional<Range> so_far = known(call.op == Op::min ? running.min : running.max);
      if (tried != nullptr) so_far = so_far ? operate(op, *so_far, *tried) : *tried;
      return extreme(op, so_far, more, each);
    }
    case Op::first:
      return known(seen.begin).value_or(tried != nullptr ? *tried : hull(each, {}));
    case Op::last: {
      Range so_far = tried != nullptr ? *tried : known(seen.end - 1).value_or(Range{});
      return more.high == 0 ? so_far : hull(so_far, each);
    }
    default:
      break;
  }
  bool holds = call.op == Op::sorted ? running.sorted : running.distinct;
  if (holds && any && tried != nullptr && name.type == Type::number) {
    const Integer& latest = values[seen.end - 1].number;
    holds = call.op == Op::sorted ? tried->high >= latest : !tried->is_point() || tried->low != latest;
  }
  return truth(holds && is_whole, holds);
}

Range Values::evaluate(const Expression& expression, const Outlook* outlook) {
  ++work;
  const std::vector<Expression>& operands = expression.operands;
  if (expression.op == Op::constant) return point(expression.number);
  if (expression.op == Op::name) return of_name(expression.slot, outlook);
  if (expression.op >= Op::count) return of_values(expression, outlook);
  // A text's number is its length.
  if (expression.op == Op::length) return evaluate(operands[0], outlook);
  if (operands[0].type == Type::text) return of_texts(expression);
  const Range one = evaluate(operands[0], outlook);
  if (expression.op == Op::absolute) return absolute(one);
  if (expression.op == Op::negation) return point(1) - one;
  Range result = operate(expression.op, one, evaluate(operands[1], outlook));
  work += (one.width() + result.width()) / 128;
  return result;
}

}  // namespace gabarito::description
