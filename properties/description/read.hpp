// The interpreter that turns text back into choices.
#pragma once

#include "properties/description/build.hpp"

namespace gabarito::description {

/// If `loosely`, a line break and a space may stand for each other.
input::Parsed<Built> read_text(const Program& program, std::string_view text, bool loosely);

}  // namespace gabarito::description
