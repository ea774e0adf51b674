#include "engine/checkers/tables.hpp"

#include <algorithm>

#include "engine/checkers/play.hpp"

namespace gabarito::checkers {
namespace {

using Cell = Tables::Cell;

constexpr std::array<std::optional<Piece>, Tables::cell_kinds> cell_contents{
    std::nullopt, Piece{Colour::black, false}, Piece{Colour::white, false}, Piece{Colour::black, true},
    Piece{Colour::white, true}};

/// On the smallest board, a row of each kind. With this column, they leave room for any move.
constexpr std::array sample_rows{0, 3, board_sizes.front() - 1};
constexpr int sample_column = 3;

Cell cell_of(std::optional<Piece> piece) {
  return static_cast<Cell>(std::ranges::find(cell_contents, piece) - cell_contents.begin());
}

void learn_starts(Tables& learnt, bool as_man) {
  for (const int row : sample_rows) {
    Board board;
    std::array<Cell, 2>& cells = learnt.starts[as_man ? 1 : 0][Tables::kind_of_row(board, row)];
    for (const Colour colour : colours) {
      const Square square{row, sample_column};
      board.put(square, {colour});
      const State state = Rules::set_up(board, {.far_row_starts_as_man = as_man});
      cells[colour == Colour::black ? 0 : 1] = cell_of(state.board.at(square));
    }
  }
}

Tables::Effect effect_of(Move move, Cell origin, Cell between, Cell destination) {
  State state{Board()};
  const auto put = [&state](Square square, Cell cell) {
    if (cell_contents[cell]) state.board.put(square, *cell_contents[cell]);
  };
  const bool jumps = Attempt{state.board, move, {}}.is_jump();
  put(move.from, origin);
  if (jumps) put(move.between(), between);
  put(move.to, destination);
  advance(Rules{}, state, move, {});
  return {.origin = cell_of(state.board.at(move.from)),
          .between = jumps ? cell_of(state.board.at(move.between())) : between,
          .destination = cell_of(state.board.at(move.to)),
          .black_points = static_cast<std::uint8_t>(state.score[Colour::black]),
          .white_points = static_cast<std::uint8_t>(state.score[Colour::white])};
}

void learn_effects(Tables& learnt, std::size_t way, Square offset) {
  const Board board;
  for (const int row : sample_rows) {
    const Move move{Square{row, sample_column} - offset, {row, sample_column}};
    const bool possible = way != 0 && Rules::on_board(board, move);
    auto& effects = learnt.effects.at(way)[Tables::kind_of_row(board, row)];
    for (std::size_t index = 0; index < Tables::surroundings; ++index) {
      const auto origin = static_cast<Cell>(index / Tables::cell_kinds / Tables::cell_kinds);
      const auto between = static_cast<Cell>(index / Tables::cell_kinds % Tables::cell_kinds);
      const auto destination = static_cast<Cell>(index % Tables::cell_kinds);
      effects[Tables::surrounding(origin, between, destination)] =
          possible ? effect_of(move, origin, between, destination)
                   : Tables::Effect{origin, between, destination};
    }
  }
}

void learn_ways(Tables& learnt) {
  const Board board;
  std::uint8_t way = 0;
  learn_effects(learnt, way, {});
  for (int rows = 1 - largest_size; rows < largest_size; ++rows) {
    for (int columns = 1 - largest_size; columns < largest_size; ++columns) {
      const Square offset{rows, columns};
      if (!Rules::is_diagonal({board, {{}, offset}, {}})) continue;
      const int index = Tables::place_of(offset) + Tables::place_count;
      learnt.ways[static_cast<std::size_t>(index)] = ++way;
      learn_effects(learnt, way, offset);
    }
  }
}

void learn_turns(Tables& learnt) {
  for (std::size_t last = 0; last < Tables::cell_kinds; ++last) {
    State state{Board()};
    if (cell_contents[last]) state.last = cell_contents[last]->colour;
    for (std::size_t mover = 1; mover < Tables::cell_kinds; ++mover) {
      learnt.has_turn[last][mover] =
          Rules::has_turn(state, {state.board, {}, *cell_contents[mover]}, {.alternate_turns = true});
    }
  }
}

Tables learn_all() {
  Tables learnt;
  for (const bool as_man : {false, true}) learn_starts(learnt, as_man);
  learn_ways(learnt);
  learn_turns(learnt);
  return learnt;
}

}  // namespace

const Tables& tables() {
  static const Tables learnt = learn_all();
  return learnt;
}

}  // namespace gabarito::checkers
