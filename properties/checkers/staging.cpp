#include "properties/checkers/staging.hpp"

#include <algorithm>

#include "properties/checkers/witness.hpp"

namespace gabarito::checkers {
namespace {

/// How far the diagrams are from their best place when drawn around `origin`; nothing if they do not fit.
std::optional<int> awkwardness(const std::vector<Diagram>& diagrams, const Placing& placing,
                               const Script& blank, Square origin) {
  const int last = placing.size - 1;
  int total = 0;
  for (const Diagram& diagram : diagrams) {
    for (const auto& [offset, piece] : diagram.pieces) {
      const Square square = origin + offset;
      if (piece.king ? !blank.is_free(square) : !blank.can_place(square, piece.colour)) return std::nullopt;
      if (piece.king && placing.take == 0)
        total += 2 * std::abs(square.row - blank.board().far_row(piece.colour));
    }
    for (const Move move : diagram.moves) {
      const Square to = origin + move.to;
      if (!blank.is_open(origin + move.from) || !blank.is_open(to)) return std::nullopt;
      if (!placing.row && (to.row == 0 || to.row == last)) return std::nullopt;
      if (to.row == 1 || to.row == last - 1) ++total;
      if (to.column == 0 || to.column == last) total += 3;
    }
  }
  return total;
}

/// The dark squares that no move of the games starts on, passes or ends on, and that no piece stands beside.
std::vector<Square> quiet_squares(const std::vector<Script>& scripts, Colour colour) {
  std::bitset<most_squares> busy;
  const Board& board = scripts.front().board();
  for (const Script& script : scripts) {
    const Game game = located(script.finish(), script.reading());
    std::vector<Square> used = game.board.occupied();
    for (const Move move : game.moves) used.insert(used.end(), {move.from, move.between(), move.to});
    for (const Square square : used) {
      busy.set(index_of(square));
      for (const Square way : diagonals) {
        if (board.contains(square + way)) busy.set(index_of(square + way));
      }
    }
  }
  std::vector<Square> quiet;
  for (int row = 1; row + 1 < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      if (!busy[index_of({row, column})] && scripts.front().can_place({row, column}, colour))
        quiet.push_back({row, column});
    }
  }
  return quiet;
}

/// Whether a side has no piece at some moment before the last move.
bool runs_out(const Script& script, Colour colour) {
  Game game = script.finish();
  game.moves.pop_back();
  // NOLINTNEXTLINE(readability-container-contains): Board::contains takes a square.
  return play(game, script.reading()).board.count(colour) == 0;
}

void add_bystanders(std::vector<Script>& scripts, const Placing& placing, Dice& dice) {
  for (const Colour colour : colours) {
    const bool lacking = std::ranges::any_of(scripts, [&](const Script& s) { return runs_out(s, colour); });
    if (lacking && placing.may_wipe_out) continue;
    const int wanted = std::max(placing.bystanders, lacking ? 1 : 0);
    for (int placed = 0; placed < wanted; ++placed) {
      const std::vector<Square> quiet = quiet_squares(scripts, colour);
      if (quiet.empty()) break;
      const Square square = dice.pick(quiet);
      for (Script& script : scripts) script.place(square, colour);
    }
  }
}

bool act_out(Script& script, const Diagram& diagram, Square origin, Dice dice) {
  for (const auto& [offset, piece] : diagram.pieces) {
    if (!piece.king && !script.place(origin + offset, piece.colour)) return false;
  }
  for (const auto& [offset, piece] : diagram.pieces) {
    if (piece.king && !bring_king(script, dice, origin + offset, piece.colour)) return false;
  }
  for (const Move move : diagram.moves) script.play({origin + move.from, origin + move.to});
  return true;
}

bool show_kings(std::vector<Script>& scripts, const Script& blank, const Diagram& diagram, Square origin,
                Dice walks) {
  for (const auto& [offset, piece] : diagram.pieces) {
    if (!piece.king) continue;
    Script& script = scripts.emplace_back(blank);
    Dice dice = walks;
    if (!act_out(script, {diagram.pieces}, origin, walks) ||
        (!strike_backward(script, dice, origin + offset) && !run_errand(script, dice, origin + offset)))
      return false;
  }
  return true;
}

}  // namespace

Diagram Diagram::operator+(const Diagram& other) const {
  Diagram both = *this;
  both.pieces.insert(both.pieces.end(), other.pieces.begin(), other.pieces.end());
  both.moves.insert(both.moves.end(), other.moves.begin(), other.moves.end());
  return both;
}

std::vector<Game> stage_together(const std::vector<Diagram>& diagrams, const Placing& placing, Dice& dice,
                                 Reading reading) {
  const Script blank(placing.size, reading);
  std::vector<std::pair<int, Square>> origins;
  for (int row = 0; row < placing.size; ++row) {
    for (int column = 1 - row % 2; column < placing.size; column += 2) {
      if (placing.row.value_or(row) != row || placing.column.value_or(column) != column) continue;
      if (const auto cost = awkwardness(diagrams, placing, blank, {row, column}))
        origins.emplace_back(*cost, Square{row, column});
    }
  }
  dice.shuffle(origins);
  std::ranges::stable_sort(origins, {}, &std::pair<int, Square>::first);
  for (const auto& [cost, origin] : origins) {
    std::vector<Script> scripts(diagrams.size(), blank);
    const Dice walks(dice.next());
    std::size_t staged = 0;
    while (staged < diagrams.size() && act_out(scripts[staged], diagrams[staged], origin, walks)) ++staged;
    if (staged < diagrams.size()) continue;
    if (placing.shows_kings && !show_kings(scripts, blank, diagrams.front(), origin, walks)) continue;
    add_bystanders(scripts, placing, dice);
    std::vector<Game> games;
    games.reserve(scripts.size());
    for (const Script& script : scripts) games.push_back(script.finish());
    return games;
  }
  return {};
}

}  // namespace gabarito::checkers
