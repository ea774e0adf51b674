#pragma once

#include <optional>
#include <string_view>

#include "engine/diagonal6/chips.hpp"
#include "engine/text/lines.hpp"

namespace gabarito::diagonal6 {

/// How the hands break D1, if they do. The problem has a record where one is to blame, but no line.
std::optional<input::Problem> illegality(const Deal& deal);

/// Reads a legal deal in any spelling.
input::Parsed<Deal> read(input::Source source);
input::Parsed<Deal> read(std::string_view text);

}  // namespace gabarito::diagonal6
