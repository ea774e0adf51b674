#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/diagonal6/rules.hpp"
#include "engine/text/decoder.hpp"
#include "engine/text/problem.hpp"

namespace gabarito::diagonal6 {

/// What `read` and then `play` give, errors too, but much faster on clean text.
input::Parsed<Outcome> solve_stream(input::Source source, Reading reading = {});

/// Room for hands that hold a whole deal between them.
using OutputBuffer = std::array<char, 512>;

/// The output of D11 for a game that was played, written on `buffer`.
std::string_view write(const Outcome& outcome, OutputBuffer& buffer);

}  // namespace gabarito::diagonal6
