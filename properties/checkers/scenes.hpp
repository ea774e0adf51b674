#pragma once

#include <optional>
#include <vector>

#include "properties/checkers/witness.hpp"

namespace gabarito::checkers {

/// One move, with all that decides its fate, wherever on the board it happens.
struct Scene {
  std::optional<Piece> mover;
  Square offset;
  std::optional<Piece> between{};
  std::optional<Piece> target{};
  bool to_far_row = false;
  bool operator==(const Scene&) const = default;
};

/// The scene of a move between two squares of the board.
Scene scene_of(const Board& board, Move move);

/// Every scene in which `rule` is the one that matters, crossed with colour, direction, man or king, and
/// step or capture: those that it alone forbids, and those that it allows.
const std::vector<Scene>& scenes_of(Rule rule);

/// Where on the board to try a scene first.
enum class Spot : std::uint8_t { anywhere, near_crowning, left, right, top, bottom };

/// Sets the scene up with its origin on `from`, and plays its move and witnesses. False, with the script
/// unchanged, if there is no room.
bool stage_at(Script& script, Dice& dice, const Scene& scene, Square from, ErrandPlan plan = {});

/// The same, wherever there is room.
bool stage(Script& script, Dice& dice, const Scene& scene, Spot spot, ErrandPlan plan = {});

}  // namespace gabarito::checkers
