#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/chess/rules.hpp"
#include "engine/text/decoder.hpp"
#include "engine/text/problem.hpp"

namespace gabarito::chess {

/// What `read` and then `play` give, errors too, but much faster on clean text.
input::Parsed<Counts> solve(std::string_view text);

/// The same for a stream. It has a name of its own, so that `solve` can be passed as a function.
input::Parsed<Counts> solve_stream(input::Source source);

/// The fast path alone, which allocates nothing. It answers only a board spelt as 8 lines of 8, and only
/// on a processor with vectors.
std::optional<Counts> solve_clean(std::string_view text);

using OutputBuffer = std::array<char, 192>;

/// The output of X3 for the counts of a board, written on `buffer`.
std::string_view write(const Counts& counts, OutputBuffer& buffer);

}  // namespace gabarito::chess
