#include "engine/checkers/play.hpp"

namespace gabarito::checkers {

State play(const Game& game, Reading reading) {
  return play(Rules{}, game, reading, [](const Turn&, const State&) {});
}

std::vector<Turn> trace(const Game& game, Reading reading) {
  std::vector<Turn> turns;
  turns.reserve(game.moves.size());
  play(Rules{}, game, reading, [&turns](const Turn& turn, const State&) { turns.push_back(turn); });
  return turns;
}

}  // namespace gabarito::checkers
