#pragma once

#include <string>

#include "engine/diagonal6/chips.hpp"

namespace gabarito::diagonal6 {

enum class Spelling : std::uint8_t { packed, spaced, chip_per_line, raw };

/// Player, colour and tower, as in `3A2`.
std::string write(Chip chip);

/// The file of D1. Only the spellings that are made of lines end in a newline.
std::string write(const Deal& deal, Spelling spelling = Spelling::packed);

/// The output of D11.
std::string write(const Outcome& outcome);

}  // namespace gabarito::diagonal6
