#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/checkers/play.hpp"
#include "engine/checkers/write.hpp"
#include "properties/common/mistakes.hpp"

namespace gabarito::checkers {

/// The rules with each step replaceable. A step may remember things, so play each game on a new copy.
struct Variant {
  /// What the program makes of its input.
  std::function<Game(const Game&, Reading)> hear = [](const Game& game, Reading) { return game; };
  std::function<State(const Board&, Reading)> set_up = Rules::set_up;
  std::function<bool(Move)> ends = Rules::ends;
  std::function<bool(const Board&, Move)> on_board = Rules::on_board;
  std::function<std::optional<Piece>(const Board&, Square)> mover = Rules::mover;
  std::function<bool(const Attempt&)> is_diagonal = Rules::is_diagonal;
  std::function<bool(const Attempt&)> lands_free = Rules::lands_free;
  std::function<bool(const Attempt&)> may_head = Rules::may_head;
  std::function<Square(const Attempt&)> jumped = Rules::jumped;
  std::function<bool(const Attempt&, std::optional<Piece>)> may_jump = Rules::may_jump;
  std::function<bool(const State&, const Attempt&, Reading)> has_turn = Rules::has_turn;
  std::function<void(State&, Move)> ignore = Rules::ignore;
  std::function<void(State&, const Attempt&)> carry = Rules::carry;
  std::function<void(State&, const Attempt&, Square)> capture = Rules::capture;
  std::function<bool(const Attempt&)> earns_crown = Rules::earns_crown;
  std::function<void(State&, const Attempt&)> crown = Rules::crown;
  std::function<std::string(Score)> announce = [](Score score) { return write(score); };
  /// Whether the program hangs or crashes on this input.
  std::function<bool(const Game&)> breaks_down = [](const Game&) { return false; };
};

using Mistake = properties::Mistake<Variant>;

/// Broad mistakes stand before their narrower variations.
const std::vector<Mistake>& mistakes();

/// What a program with these rules prints, or `properties::no_answer`.
std::string output(Variant variant, const Game& game, Reading reading);

}  // namespace gabarito::checkers
