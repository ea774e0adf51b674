#pragma once

#include <iosfwd>

namespace reference::diagonal6 {

/// Reads a packed deal (D1), plays it and writes the winners, the leftover chips and the towers (D11).
///
/// Any player may have any colour, and the diagonal falls from the top of tower 1 to the bottom of tower 6.
/// Throws std::runtime_error, having written nothing, when the deal cannot be played to the end.
void solve(std::istream& in, std::ostream& out);

}  // namespace reference::diagonal6
