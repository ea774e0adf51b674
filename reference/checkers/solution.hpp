#pragma once

#include <iosfwd>

namespace reference::checkers {

/// Reads a board and its moves (C1), plays them and writes the score (C13).
///
/// Coordinates are row then column, from 0. A piece that starts on its far row is a king, and there is no
/// turn order. The input is trusted to be well formed.
void solve(std::istream& in, std::ostream& out);

}  // namespace reference::checkers
