#include <algorithm>
#include <set>

#include "properties/checkers/mistake_list.hpp"
#include "properties/checkers/proofs.hpp"
#include "properties/checkers/script.hpp"
#include "properties/checkers/shrink.hpp"

namespace gabarito::checkers {
namespace {

using properties::Skill;

/// In a game of up to so many moves, each is tried for whether it matters.
constexpr std::size_t moves_told_apart = 24;

Game lacking_move(Game game, std::size_t index) {
  game.moves.erase(game.moves.begin() + static_cast<std::ptrdiff_t>(index));
  return game;
}

Rule rule_of_scope(const Scope& scope) {
  if (scope.king == true) return Rule::kings;
  if (scope.jump) return *scope.jump ? Rule::capture : Rule::diagonal;
  return scope.colour ? Rule::men_go_forward : Rule::diagonal;
}

template <class Add>
void add_skills_of_move(const Turn& turn, int size, Add add) {
  const bool jump = std::abs(turn.move.rows()) == 2;
  const Colour colour = turn.piece->colour;
  for (const auto by_colour : {std::optional<Colour>(), std::optional(colour)}) {
    for (const auto by_rank : {std::optional<bool>(), std::optional(turn.piece->king)}) {
      for (const auto by_length : {std::optional<bool>(), std::optional(jump)}) {
        for (const auto by_side : {std::optional<bool>(), std::optional(turn.move.columns() > 0)}) {
          Scope scope{by_colour, by_rank, by_length, std::nullopt, by_side};
          if (by_colour || by_rank == true || by_length || by_side) add(rule_of_scope(scope), scope.name());
          scope.down = turn.move.rows() > 0;
          if (by_rank == true) add(Rule::kings, scope.name());
        }
      }
    }
    if (turn.crowned) add(Rule::crowning, "crowns " + Scope{by_colour}.name());
  }
  add(Rule::diagonal, turn.move.rows() > 0 ? "any piece going down" : "any piece going up");
  add(Rule::diagonal,
      "any piece going " + Scope{.down = turn.move.rows() > 0, .right = turn.move.columns() > 0}.name());
  for (const Square square : {turn.move.from, turn.move.to}) {
    if (square.row == 0 || square.row == size - 1)
      add(Rule::input, square.row == 0 ? "first row" : "last row");
    if (square.column == 0 || square.column == size - 1)
      add(Rule::input, square.column == 0 ? "first column" : "last column");
  }
}

/// The game with a man more, on a square that no move involves.
std::optional<Game> with_bystander(const Game& game, Colour colour, Reading reading) {
  const std::vector<Turn> turns = trace(game, reading);
  for (int place = game.board.size(); place < game.board.size() * (game.board.size() - 1); ++place) {
    const Square square{place / game.board.size(), place % game.board.size()};
    const auto involves = [&](const Turn& turn) {
      return turn.move.from == square || turn.move.to == square || turn.move.between() == square;
    };
    if (!game.board.is_dark(square) || game.board.at(square) || std::ranges::any_of(turns, involves))
      continue;
    Game fuller = game;
    fuller.board.put(square, {colour});
    return fuller;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Skill> skills(const Game& game, Reading reading) {
  std::set<Skill> found;
  const auto add = [&](Rule rule, std::string name) {
    found.insert({static_cast<int>(rule), std::move(name)});
  };
  const Score score = play(game, reading).score;
  const std::vector<Turn> turns = trace(game, reading);
  bool after_ignored = false;
  bool after_ignored_piece = false;
  for (std::size_t index = 0; index < turns.size(); ++index) {
    const Turn& turn = turns[index];
    if (turn.objection) {
      add(*turn.objection, "forbids");
      after_ignored = true;
      after_ignored_piece = after_ignored_piece || turn.piece;
    } else if (turns.size() > moves_told_apart || play(lacking_move(game, index), reading).score != score) {
      add(Rule::input, "plays");
      if (after_ignored) add(Rule::free_play, "goes on");
      if (after_ignored_piece) add(Rule::free_play, "keeps the piece");
      add_skills_of_move(turn, game.board.size(), add);
      const auto goes_on = [&](const Turn& later) {
        return !later.objection && later.move.from == turn.move.to;
      };
      const bool moves_again =
          std::any_of(turns.begin() + static_cast<std::ptrdiff_t>(index), turns.end(), goes_on);
      for (const Scope& scope : {Scope{}, Scope{turn.piece->colour}}) {
        if (moves_again) add(Rule::origin_holds_piece, "moves on from there " + scope.name());
        if (moves_again || turn.crowned)
          add(Rule::origin_holds_piece, "arrives at its destination " + scope.name());
      }
    }
  }
  if (game.terminator != 0) add(Rule::terminator, "any four equal numbers");
  return {found.begin(), found.end()};
}

std::vector<properties::Experiment<Game>> experiments(const Game& game, Reading reading) {
  std::vector<properties::Experiment<Game>> all;
  const auto add = [&](Rule rule, std::string change, std::optional<Game> changed, std::size_t number = 0) {
    if (!changed || *changed == game) return;
    // A game has a move at least, and this one starts on a light square.
    if (changed->moves.empty()) changed->moves.push_back({{2, 2}, {3, 3}});
    all.push_back({static_cast<int>(rule), std::move(change), number, std::move(*changed)});
  };
  const std::vector<Turn> turns = trace(game, reading);
  const auto add_moves = [&](auto rule_of_turn) {
    for (std::size_t index = turns.size(); index-- > 0;) {
      if (const std::optional<Rule> rule = rule_of_turn(turns[index]))
        add(*rule, "without-move", lacking_move(game, index), index + 1);
    }
  };
  const auto when = [](bool applies, Rule rule) { return applies ? std::optional(rule) : std::nullopt; };
  const State end = play(game, reading);

  add(Rule::terminator, "zeros-end", Game{game.board, game.moves});
  if (std::ranges::max(end.score.points) >= 10 && turns.size() <= 2 * moves_told_apart)
    add(Rule::output, "without-move", lacking_move(game, turns.size() - 1), turns.size());
  if (turns.size() > moves_told_apart) {
    Game half = game;
    half.moves.resize(turns.size() / 2);
    add(Rule::free_play, "first-moves", half, half.moves.size());
    return all;
  }
  if (const std::optional<Game> smaller = on_smaller_board(located(game, reading)))
    add(Rule::input, "smaller-board", notated(*smaller, reading));
  for (const Colour colour : colours) {
    // NOLINTNEXTLINE(readability-container-contains): Board::contains takes a square.
    if (end.board.count(colour) == 0)
      add(Rule::free_play, "bystander", with_bystander(game, colour, reading));
  }
  add_moves([](const Turn& turn) { return turn.objection; });
  add_moves([&](const Turn& turn) { return when(turn.captured && turn.captured->king, Rule::capture); });
  add_moves([&](const Turn& turn) { return when(!turn.objection && turn.piece->king, Rule::kings); });
  add_moves([&](const Turn& turn) { return when(turn.crowned, Rule::crowning); });
  add_moves([&](const Turn& turn) { return when(turn.captured.has_value(), Rule::capture); });
  add_moves([&](const Turn& turn) { return when(!turn.objection, Rule::diagonal); });
  return all;
}

}  // namespace gabarito::checkers
