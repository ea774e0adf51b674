#include "engine/checkers/board.hpp"

#include <algorithm>

namespace gabarito::checkers {

std::vector<Square> Board::occupied() const {
  std::vector<Square> squares;
  squares.reserve(most_squares / 2);
  for (int row = 0; row < size_; ++row) {
    for (int column = 0; column < size_; ++column) {
      if (at({row, column})) squares.push_back({row, column});
    }
  }
  return squares;
}

int Board::count(Colour colour) const {
  return static_cast<int>(std::ranges::count_if(
      cells_, [colour](const std::optional<Piece>& cell) { return cell && cell->colour == colour; }));
}

}  // namespace gabarito::checkers
