#include "engine/checkers/solve.hpp"

#include <span>

#include "engine/checkers/play.hpp"
#include "engine/checkers/tables.hpp"
#include "engine/text/scan.hpp"

namespace gabarito::checkers {
namespace {

/// A game that is played by looking each move up.
class TabledGame {
 public:
  TabledGame(const Board& board, Reading reading) : frame_(board.size()) {
    for (int row = 0; row < board.size(); ++row) {
      const Tables::Cell* starts = start_row(row, reading);
      for (int column = 0; column < board.size(); ++column) {
        const std::optional<Piece> piece = board.at({row, column});
        if (piece)
          cells_[static_cast<std::size_t>(Tables::place_of({row, column}))] =
              starts[piece->colour == Colour::black ? 0 : 1];
      }
    }
  }

  [[gnu::always_inline]] input::Parsed<Score> play(GameReader& reader, Reading reading) {
    Score score;
    while (true) {
      const std::span<const input::Quartet> clean = reader.next_clean_moves();
      for (const input::Quartet& numbers : clean) {
        if (!step(move_of(numbers), reading, score)) return score;
      }
      if (!clean.empty()) continue;
      const input::Parsed<std::optional<Move>> move = reader.next_move();
      if (!move) return input::refuse(move.error());
      if (!*move || !step(**move, reading, score)) return score;
    }
  }

 private:
  /// Notes the row's kind, and gives what a piece of each colour starts as in it.
  const Tables::Cell* start_row(int row, Reading reading) {
    const std::size_t kind = Tables::kind_of_row(frame_, row);
    row_kinds_[static_cast<std::size_t>(row)] = static_cast<std::uint8_t>(kind);
    return tables_.starts[reading.far_row_starts_as_man ? 1 : 0][kind].data();
  }

  /// Plays or ignores a move; false if it ends the game.
  [[gnu::always_inline]] bool step(Move written, Reading reading, Score& score) {
    const Move move = locate(written, reading);
    if (!Rules::on_board(frame_, move)) return !Rules::ends(written);
    const auto from = static_cast<std::size_t>(Tables::place_of(move.from));
    const auto to = static_cast<std::size_t>(Tables::place_of(move.to));
    if (from == to) return !Rules::ends(written);

    const std::size_t between = (from + to) / 2;
    const Tables::Cell mover = cells_[from];
    const std::size_t way = tables_.ways[Tables::place_count + to - from];
    const Tables::Effect& effect = tables_.effects[way][row_kinds_[to / Tables::stride]]
                                                  [Tables::surrounding(mover, cells_[between], cells_[to])];
    if (reading.alternate_turns) {
      const bool ignored = effect.origin == mover;
      if (ignored || !tables_.has_turn[last_][mover]) return true;
      last_ = mover;
    }
    cells_[from] = effect.origin;
    cells_[between] = effect.between;
    cells_[to] = effect.destination;
    score[Colour::black] += effect.black_points;
    score[Colour::white] += effect.white_points;
    return true;
  }

  const Tables& tables_ = tables();
  /// An empty board of the game's size.
  Board frame_;
  Tables::Cell last_ = 0;
  std::array<std::uint8_t, largest_size> row_kinds_{};
  std::array<Tables::Cell, Tables::place_count> cells_{};
};

}  // namespace

input::Parsed<Score> solve_stream(GameReader& reader, Reading reading) {
  const input::Parsed<Board> board = reader.board();
  if (!board) return input::refuse(board.error());
  TabledGame game(*board, reading);
  // The usual reading gets a copy of the loop that never tests for the others.
  return reading == Reading{} ? game.play(reader, {}) : game.play(reader, reading);
}

}  // namespace gabarito::checkers
