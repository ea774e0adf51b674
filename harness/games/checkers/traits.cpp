#include "harness/games/checkers/traits.hpp"

#include "engine/checkers/play.hpp"

namespace gabarito::checkers {
namespace {

/// Why an ignored move is ignored, as the end of a key.
std::string refusal_of(const Turn& turn, const Board& board) {
  const bool is_jump = std::abs(turn.move.rows()) == 2;
  switch (*turn.objection) {
    case Rule::on_board:
      return "off-board";
    case Rule::origin_holds_piece:
      return "empty-origin";
    case Rule::diagonal:
      return "not-diagonal";
    case Rule::empty_destination:
      return is_jump ? "jump-blocked" : "step-blocked";
    case Rule::men_go_forward:
      return is_jump ? "jump-backward" : "step-backward";
    case Rule::capture:
      return board.at(turn.move.between()) ? "jumps-friend" : "jumps-nothing";
    default:
      return "ignored";
  }
}

/// What a move does, as the ends of keys.
std::vector<std::string> events_of(const Turn& turn, const Board& after) {
  std::vector<std::string> events;
  const auto add = [&](bool holds, const std::string& event) {
    if (holds) events.push_back(event);
  };
  const std::string colour = turn.piece && turn.piece->colour == Colour::black ? "black" : "white";
  const bool is_king = turn.piece && turn.piece->king;
  add(std::max({turn.move.from.row, turn.move.from.column, turn.move.to.row, turn.move.to.column}) >= 10,
      "two-digits");
  if (turn.objection) {
    const std::string refusal = refusal_of(turn, after);
    events.insert(events.end(), {"ignored", refusal});
    add(refusal.ends_with("backward"), "backward");
    add(refusal.ends_with("backward"), colour + "-backward");
    add(refusal.ends_with("blocked"), "blocked");
    add(refusal.starts_with("jumps-"), "jumps-no-opponent");
    add(is_king, "king-ignored");
    add(turn.piece && !is_king && turn.move.to.row == after.far_row(turn.piece->colour),
        "ignored-to-far-row");
    return events;
  }
  add(turn.captured.has_value(), "capture");
  add(turn.captured.has_value(), colour + "-captures");
  add(turn.crowned, "crowning");
  add(turn.crowned, colour + "-crowned");
  add(turn.crowned && turn.captured, "capture-crowns");
  add(is_king, "king-moves");
  add(is_king && turn.captured, "king-captures");
  add(is_king && turn.move.rows() * forward(turn.piece->colour) < 0, "king-backward");
  add(is_king && turn.move.to.row == after.far_row(turn.piece->colour), "king-returns");
  add(turn.captured && turn.captured->king, "king-captured");
  // NOLINTNEXTLINE(readability-container-contains): Board::contains takes a square.
  add(turn.captured && after.count(turn.captured->colour) == 0, "side-gone");
  return events;
}

}  // namespace

std::vector<Trait> traits_of(const Game& game, Reading reading) {
  std::vector<Trait> traits;
  std::set<std::string> told;
  const auto add = [&](bool holds, const std::string& key) {
    if (holds && told.insert(key).second) traits.push_back({{"checkers.trait." + key}});
  };
  add(game.board.size() > board_sizes.front(), "larger-board");
  traits.push_back({{"checkers.trait.board", {{"size", std::to_string(game.board.size())}}}});
  add(game.terminator != 0, "other-terminator");
  std::optional<Colour> last;
  const Score score = play(Rules{}, game, reading, [&](const Turn& turn, const State& state) {
                        for (const std::string& event : events_of(turn, state.board)) add(true, event);
                        add(!turn.objection && last == state.last, "moves-twice");
                        last = state.last;
                      }).score;
  add(score[Colour::black] == score[Colour::white], "tie");
  add(score[Colour::black] > score[Colour::white], "black-wins");
  add(score[Colour::black] < score[Colour::white], "white-wins");
  add(score[Colour::black] + score[Colour::white] > 0, "somebody-scores");
  traits.push_back({{"checkers.trait.moves"}, std::to_string(game.moves.size())});
  return traits;
}

}  // namespace gabarito::checkers
