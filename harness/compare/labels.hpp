// The solution's labels may be left out or reworded, but may not stand on other values.
#pragma once

#include "harness/compare/key.hpp"

namespace gabarito::compare {

/// Some known words of one line, from the first to the last, as they were printed.
std::string as_printed(const Layout& layout, const Values& values, const std::vector<std::size_t>& unit);

/// The words that name a value, as they were printed; empty if it has none.
std::string label_of(const Layout& layout, const Value& value);

/// A label of the solution's that the program has on another value, if any. Both have as many values.
std::optional<std::string> misplaced_label(const AnswerKey& key, const RightAnswer& right,
                                           const Layout& layout, const Reading& reading);

/// Whether the program's value has a word that labels only this value in the solution.
bool shares_label(const RightAnswer& right, std::size_t index, const Layout& layout, const Value& value);

}  // namespace gabarito::compare
