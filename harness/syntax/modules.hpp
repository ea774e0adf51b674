#pragma once

#include <set>

#include "harness/syntax/tree.hpp"

namespace gabarito::syntax {

/// The lines of a module that no call runs: its own `main`, and in Python the try-outs between its functions.
std::set<int> lines_left_aside(const Tree& tree);

}  // namespace gabarito::syntax
