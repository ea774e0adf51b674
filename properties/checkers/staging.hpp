// Puts a few pieces and moves, drawn around one square, somewhere on a board.
#pragma once

#include <optional>
#include <vector>

#include "properties/checkers/script.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::checkers {

/// A small game, with squares counted from a dark one. Its kings are crowned and walked to their places
/// first.
struct Diagram {
  std::vector<std::pair<Square, Piece>> pieces{};
  std::vector<Move> moves{};

  /// This one's pieces and moves, and then the other's.
  Diagram operator+(const Diagram& other) const;
  bool operator==(const Diagram&) const = default;
};

struct Placing {
  int size = 8;
  /// The board's row and column for the diagram's square (0, 0), where they matter. Elsewhere moves keep off
  /// the edges, which have proofs of their own.
  std::optional<int> row{};
  std::optional<int> column{};
  /// The first take gives kings their shortest walks; later ones stand elsewhere.
  std::size_t take = 0;
  /// Men that no move involves, besides the one that keeps a side from being wiped out.
  int bystanders = 0;
  bool may_wipe_out = false;
  /// Adds a game for each king of the first diagram, in which it shows that it has come to its place.
  bool shows_kings = false;

  bool operator==(const Placing&) const = default;
};

/// A game for each diagram, all in one place; none if there is no room.
std::vector<Game> stage_together(const std::vector<Diagram>& diagrams, const Placing& placing,
                                 properties::Dice& dice, Reading reading);

}  // namespace gabarito::checkers
