#include "solution.hpp"

#include <array>
#include <cstddef>
#include <istream>
#include <map>
#include <ostream>

namespace reference::chess {
namespace {

constexpr int squares = 64;  // X1

/// X2. A kind's place in this table is its code.
constexpr std::array names = {"Vazio", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};

}  // namespace

void solve(std::istream& in, std::ostream& out) {
  // X4: each code picks its own counter, so there is nothing to decide. Empty squares are counted like
  // the rest and never printed.
  std::map<std::size_t, int> counts;
  for (int square = 0; square < squares; ++square) {
    std::size_t code = 0;
    in >> code;
    ++counts[code];
  }

  for (std::size_t code = 1; code < names.size(); ++code) {
    out << names[code] << ": " << counts[code] << " peça(s)\n";  // X3
  }
}

}  // namespace reference::chess
