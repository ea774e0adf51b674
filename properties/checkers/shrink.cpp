#include "properties/checkers/shrink.hpp"

#include <algorithm>
#include <memory>
#include <tuple>

#include "properties/checkers/generate.hpp"
#include "properties/checkers/scenes.hpp"

namespace gabarito::checkers {
namespace {

/// What a student takes in at a glance.
constexpr std::size_t few_pieces = 4;
constexpr std::size_t few_moves = 8;

/// Below this many moves, edits that cost a run per move or per piece are worth trying.
constexpr std::size_t short_game = 48;

/// An edit of a game whose moves are in board squares.
using Edit = std::function<std::optional<Game>(const Game&)>;

std::size_t excess(const Game& game) {
  return std::max(game.board.occupied().size(), few_pieces) - few_pieces +
         std::max(game.moves.size(), few_moves) - few_moves;
}

auto complexity(const Game& game) {
  const std::vector<Square> pieces = game.board.occupied();
  int spread = 0;
  for (const Square square : pieces) spread += std::abs(2 * square.column - 7);
  return std::tuple(excess(game), pieces.size() + game.moves.size(), game.board.size(),
                    std::abs(game.terminator), spread);
}

Reading in_squares(Reading reading) {
  reading.column_first = reading.counts_from_one = false;
  return reading;
}

/// For each move, the starting square of the piece that it moves, if it names one.
std::vector<std::optional<Square>> movers(const Game& game, Reading reading) {
  std::array<Square, most_squares> started{};
  for (const Square square : game.board.occupied()) started[index_of(square)] = square;
  std::vector<std::optional<Square>> result;
  for (const Turn& turn : trace(game, reading)) {
    result.push_back(turn.piece ? std::optional(started[index_of(turn.move.from)]) : std::nullopt);
    if (!turn.objection) started[index_of(turn.move.to)] = *result.back();
  }
  return result;
}

Game without_moves(Game game, std::size_t begin, std::size_t end) {
  game.moves.erase(game.moves.begin() + static_cast<std::ptrdiff_t>(begin),
                   game.moves.begin() + static_cast<std::ptrdiff_t>(end));
  return game;
}

template <class Drop>
Game without_moves_if(Game game, Drop drop) {
  std::vector<Move> kept;
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    if (!drop(index)) kept.push_back(game.moves[index]);
  }
  game.moves = std::move(kept);
  return game;
}

/// The squares that some move starts on, ends on or passes.
std::bitset<most_squares> squares_used(const Game& game) {
  std::bitset<most_squares> used;
  for (const Move move : game.moves) {
    for (const Square square : {move.from, move.to, move.between()}) {
      if (game.board.contains(square)) used.set(index_of(square));
    }
  }
  return used;
}

Game without_bystanders(Game game) {
  const auto used = squares_used(game);
  for (const Square square : game.board.occupied()) {
    if (!used[index_of(square)]) game.board.clear(square);
  }
  return game;
}

/// Starts from the board as it stands after some moves. Kings cannot be written, so they become men or go.
Game starting_after(const Game& game, std::size_t played, Reading reading) {
  Game later = without_moves(game, 0, played);
  later.board = play(without_moves(game, played, game.moves.size()), reading).board;
  for (const Square square : later.board.occupied()) {
    const Colour colour = later.board.at(square)->colour;
    later.board.put(square, {colour});
    if (square.row == later.board.far_row(colour)) later.board.clear(square);
  }
  return later;
}

/// Lets a man start where its first move took it.
std::optional<Game> folded(const Game& game, std::size_t index) {
  const Move move = game.moves[index];
  if (!Rules::on_board(game.board, move) || !game.board.at(move.from)) return std::nullopt;
  Game result = without_moves(game, index, index + 1);
  if (std::abs(move.rows()) == 2) result.board.clear(move.between());
  result.board.put(move.to, *game.board.at(move.from));
  result.board.clear(move.from);
  return result;
}

template <class Map>
std::optional<Game> mapped(const Game& game, int size, Map map) {
  Game result{Board(size), game.moves, game.terminator};
  for (const Square square : game.board.occupied()) {
    if (!result.board.contains(map(square))) return std::nullopt;
    result.board.put(map(square), *game.board.at(square));
  }
  for (Move& move : result.moves) move = {map(move.from), map(move.to)};
  return result;
}

/// The first of two neighbouring lines that nothing uses. Lines go in pairs, so that dark squares stay dark.
std::optional<int> spare_lines(const Game& game, int Square::* axis) {
  std::bitset<largest_size> used;
  for (const Square square : game.board.occupied()) used.set(static_cast<std::size_t>(square.*axis));
  for (const Move move : game.moves) {
    const int low = std::clamp(std::min(move.from.*axis, move.to.*axis), 0, game.board.size() - 1);
    const int high = std::clamp(std::max(move.from.*axis, move.to.*axis), 0, game.board.size() - 1);
    for (int line = low; line <= high; ++line) used.set(static_cast<std::size_t>(line));
  }
  // Inner lines first: without an outer one, a move that stopped short of the far row might reach it.
  for (int tried = 1; tried < game.board.size(); ++tried) {
    const auto line = static_cast<std::size_t>(tried % (game.board.size() - 1));
    if (!used[line] && !used[line + 1]) return static_cast<int>(line);
  }
  return std::nullopt;
}

/// Move `index` alone, staged afresh with the shortest walks for its kings and new witnesses.
std::optional<Game> isolated(const Game& game, std::size_t index, std::size_t take, Reading reading) {
  const Move move = game.moves[index];
  if (!Rules::on_board(game.board, move)) return std::nullopt;
  const Scene scene = scene_of(play(without_moves(game, index, game.moves.size()), reading).board, move);
  const bool in_place = take % 3 == 2;
  Script script(in_place ? game.board.size() : 8, reading);
  Dice dice(take, index);
  const bool staged =
      in_place ? stage_at(script, dice, scene, move.from) : stage(script, dice, scene, Spot::near_crowning);
  return staged ? std::optional(script.finish(game.terminator)) : std::nullopt;
}

void add_sweeping_edits(std::vector<Edit>& edits, Reading reading) {
  for (const int terminator : {0, 1}) {
    edits.emplace_back([=](const Game& game) { return Game{game.board, game.moves, terminator}; });
  }
  for (const int size : board_sizes) {
    edits.emplace_back(
        [=](const Game& game) { return Game{Board(size), {{{0, 1}, {1, 2}}}, game.terminator}; });
  }
  edits.emplace_back([=](const Game& game) {
    const std::vector<Turn> turns = trace(game, reading);
    return without_moves_if(game, [&](std::size_t index) { return turns[index].objection.has_value(); });
  });
  edits.emplace_back(without_bystanders);
  edits.emplace_back(on_smaller_board);
}

/// Cuts of halves, quarters and so on. A long game gets only the last few cuts of each length.
void add_cuts(std::vector<Edit>& edits, std::size_t moves, Reading reading) {
  const std::size_t most_cuts = moves > 10 * short_game ? 3 : short_game;
  for (std::size_t length = (moves + 1) / 2; length > 0; length /= 2) {
    for (std::size_t end = moves, cuts = 0; end > 0 && cuts < most_cuts;
         end -= std::min(end, length), ++cuts) {
      edits.emplace_back(
          [=](const Game& game) { return without_moves(game, end - std::min(end, length), end); });
    }
    edits.emplace_back(
        [=](const Game& game) { return without_bystanders(starting_after(game, length, reading)); });
  }
}

void add_piece_edits(std::vector<Edit>& edits, const Game& original, Reading reading) {
  for (const Square square : original.board.occupied()) {
    edits.emplace_back([=](const Game& game) {
      const auto mover = movers(game, reading);
      Game result = without_moves_if(game, [&](std::size_t index) { return mover[index] == square; });
      result.board.clear(square);
      return result;
    });
    edits.emplace_back([=](Game game) {
      game.board.clear(square);
      return game;
    });
  }
}

void add_fine_edits(std::vector<Edit>& edits, const Game& original, Reading reading) {
  const std::size_t moves = original.moves.size();
  for (std::size_t index = 0; index < moves; ++index) {
    edits.emplace_back([=](const Game& game) { return folded(game, index); });
    if (index + 2 <= moves)
      edits.emplace_back([=](const Game& game) { return without_moves(game, index, index + 2); });
  }
  for (const Square shift : {Square{0, 2}, {0, -2}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
    edits.emplace_back([=](const Game& game) {
      return mapped(game, game.board.size(), [=](Square s) { return s + shift; });
    });
  }
  const std::size_t takes = excess(original) > 0 ? 9 : original.board.size() > 8 || moves > 2 ? 2 : 0;
  for (std::size_t take = 0; take < takes; ++take) {
    for (std::size_t index = 0; index < moves; ++index) {
      edits.emplace_back([=](const Game& game) { return isolated(game, index, take, reading); });
    }
  }
}

}  // namespace

std::optional<Game> on_smaller_board(const Game& game) {
  if (game.board.size() == board_sizes.front()) return std::nullopt;
  const std::optional<int> row = spare_lines(game, &Square::row);
  const std::optional<int> column = spare_lines(game, &Square::column);
  if (!row || !column) return std::nullopt;
  return mapped(game, game.board.size() - 2, [&](Square square) {
    return square - Square{square.row > *row ? 2 : 0, square.column > *column ? 2 : 0};
  });
}

properties::Shrinks<Game> shrinks(const Game& game, Reading reading) {
  const auto original = std::make_shared<const Game>(located(game, reading));
  const Reading plain = in_squares(reading);
  std::vector<Edit> edits;
  add_sweeping_edits(edits, plain);
  add_cuts(edits, game.moves.size(), plain);
  add_piece_edits(edits, *original, plain);
  if (game.moves.size() <= short_game) add_fine_edits(edits, *original, plain);

  const bool was_fair = is_fair(game, reading);
  const auto limit = complexity(*original);
  properties::Shrinks<Game> result;
  for (Edit& edit : edits) {
    result.emplace_back([=, edit = std::move(edit)]() -> std::optional<Game> {
      std::optional<Game> simpler = edit(*original);
      if (!simpler || simpler->moves.empty() || complexity(*simpler) >= limit) return std::nullopt;
      const auto is_dark = [&](Square square) { return simpler->board.is_dark(square); };
      if (!std::ranges::all_of(simpler->board.occupied(), is_dark)) return std::nullopt;
      if (std::ranges::any_of(simpler->moves, Rules::ends) || (was_fair && !is_fair(*simpler, plain)))
        return std::nullopt;
      return notated(std::move(*simpler), reading);
    });
  }
  return result;
}

}  // namespace gabarito::checkers
