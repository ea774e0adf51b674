#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/chess/rules.hpp"
#include "engine/text/decoder.hpp"
#include "engine/text/problem.hpp"

namespace gabarito::chess {

/// What `read` and then `play` give, errors too, but much faster on clean text.
input::Parsed<Counts> solve_stream(input::Source source);

using OutputBuffer = std::array<char, 192>;

/// The output of X3 for the counts of a board, written on `buffer`.
std::string_view write(const Counts& counts, OutputBuffer& buffer);

}  // namespace gabarito::chess
