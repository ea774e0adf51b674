// The solution's labels may be left out or reworded, but may not stand on other values.
#pragma once

#include "harness/compare/key.hpp"

namespace gabarito::compare {

/// The words that name a value, as they were printed; empty if it has none.
std::string label_of(const Layout& layout, const Value& value);

/// A label of the solution's that the program has on another value, if any. Both have as many values.
std::optional<std::string> misplaced_label(const RightAnswer& right, const Layout& layout,
                                           const Reading& reading);

/// Whether the program's value has a word that labels only this value in the solution.
bool shares_label(const RightAnswer& right, std::size_t index, const Layout& layout, const Value& value);

}  // namespace gabarito::compare
