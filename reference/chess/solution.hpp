#pragma once

#include <iosfwd>

namespace reference::chess {

/// Reads the 64 codes of a board (X1) and writes how many pieces of each kind it holds (X3).
void solve(std::istream& in, std::ostream& out);

}  // namespace reference::chess
