// Turns a description's lines into its elements and names.
#pragma once

#include "properties/description/program.hpp"

namespace gabarito::description {

/// Throws `Refusal`.
void compile(std::string_view source, Program& program);

}  // namespace gabarito::description
