// What telling a case's features and sketching one must agree on.
#pragma once

#include "properties/description/program.hpp"

namespace gabarito::description {

/// The first choice among fixed texts that stands for an operation; null if there is none.
/// One of more than `most` texts is taken for data.
const Element* menu_of(const Program& program, std::size_t most = 10);

/// The fixed text that it starts with, if any.
std::string leading_text(const Element& element);

/// Tells each call which branch of that choice it is in.
void number_operations(Program& program);
/// The first `repeat` that is in no other block; null if there is none.
const Element* outermost_repeat(const Program& program);

/// The choice whose second branch leaves out the final newline; null if there is none.
inline const Element* ending_of(const Program& program) {
  return program.final_newline == FinalNewline::optional ? &program.root.parts.back() : nullptr;
}

/// The nearest; null if there is none.
const Element* repeat_around(const Element& element);

/// Whether a count that is drawn for the element is that of the repeat's rounds.
inline bool gives_rounds(const Element& element, const Element& repeat) {
  return &element == &repeat ||
         (repeat.exact && repeat.low.op == Op::name && repeat.low.slot == element.slot);
}

/// Whether a value that one has chosen may serve the other.
inline bool are_alike(const Element& one, const Element& other) {
  return one.kind == other.kind && one.decimals == other.decimals && one.text == other.text &&
         one.layout.empty() == other.layout.empty();
}

/// Where a range has a few members, each is a case of its own and none is an edge.
inline bool has_edges(const Range& range) { return range.high - range.low >= 4; }

/// Whether the number says nothing of the input's size, and is neither a date nor a vertex.
inline bool is_plain_value(const Element& number, const Program& program) {
  return number.layout.empty() && !number.parent->graph &&
         (number.slot == no_slot || program.names[number.slot].role == Role::value);
}

/// Whether the alphabet has the lower-case letters, so that its ordinary texts are words.
bool is_for_words(std::string_view alphabet);

}  // namespace gabarito::description
