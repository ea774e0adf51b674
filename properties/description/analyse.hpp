// Works out what holds for all of a description's inputs: each value's range, what decides each condition,
// and how large an input can be.
#pragma once

#include "properties/description/values.hpp"

namespace gabarito::description {

/// Fills in the rest of the elements and names. Throws `Refusal` for what no input can meet.
void analyse(Program& program);

/// Throws `Refusal` if the condition can reach a number that is too long.
Predicate analyse_condition(const Program& program, Expression test, input::Place place);

/// Whether a choice at the element gives a value to one of the names, or says how many they have.
bool decides(const Element& element, const std::set<Slot>& slots, const Program& program);

/// The least and the most that the element can weigh, given the values so far.
Range weight_of(const Element& element, Values& values);

/// Tells an expression only what holds for every input.
Outlook any_input(const Program& program);

}  // namespace gabarito::description
