#pragma once

#include <string>
#include <string_view>

namespace gabarito::text {

/// Somebody else's bytes as one line that a terminal only shows: control characters, direction overrides
/// and bytes that are not UTF-8 are written as escapes such as \x1b.
std::string printable(std::string_view bytes);

/// The same for each line; tabs become spaces.
std::string printable_lines(std::string_view bytes);

/// The columns that printable text takes on a terminal.
std::size_t width(std::string_view text);

/// Printable text cut to that many columns, ending in an ellipsis if it was longer.
std::string clip(std::string_view text, std::size_t columns);

}  // namespace gabarito::text
