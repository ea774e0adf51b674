// Turns a regular expression into elements.
#pragma once

#include "properties/description/expression.hpp"

namespace gabarito::description {

/// From the plainest on.
inline constexpr std::string_view printable_characters =
    R"(abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.,-_!?:;+*/=#$%&@'"()<>[]{}\^`|~ )";

/// Both throw `Refusal`.
Element compile_pattern(const Syntax& pattern, const Scope& scope);
/// Gives a run or a repeat a count, which is exact if `low` and `high` are the same piece of syntax.
void set_count(Element& element, const Syntax& low, const Syntax& high, const Scope& scope);

/// An element with these parts, or the only part.
Element gathered(Kind kind, std::vector<Element> parts, input::Place place);

}  // namespace gabarito::description
