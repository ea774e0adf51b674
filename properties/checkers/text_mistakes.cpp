#include <fmt/core.h>

#include <algorithm>

#include "properties/checkers/mistake_list.hpp"

namespace gabarito::checkers {
namespace {

/// The game as read by a program that takes the newline after N for the first square.
Game shifted_right(const Game& game, Reading /*reading*/) {
  Game heard{Board(game.board.size(), true), game.moves};
  for (const Square square : game.board.occupied()) {
    if (square.column + 1 < game.board.size()) heard.board.put(square + Square{0, 1}, *game.board.at(square));
  }
  return heard;
}

/// The same, where only an `o` counts as empty: the first column then holds newlines, and nothing lands
/// there.
Game shifted_past_newlines(const Game& game, Reading reading) {
  Game heard = shifted_right(game, reading);
  std::erase_if(heard.moves, [&](Move move) { return locate(move, reading).to.column == 0; });
  return heard;
}

/// A board that is read short leaves letters where the moves should be, so no move is read.
auto unplayed_above(int largest) {
  return
      [largest](const Game& game, Reading) { return game.board.size() > largest ? Game{game.board} : game; };
}

/// The coordinates are taken to be the first four digits of the line, or characters 0, 2, 4 and 6.
auto single_digits(bool by_position) {
  return [by_position](Game game, Reading) {
    for (Move& move : game.moves) {
      std::string line = write(move);
      if (!by_position) std::erase(line, ' ');
      const auto digit = [&](std::size_t index) { return line[by_position ? 2 * index : index] - '0'; };
      move = {{digit(0), digit(1)}, {digit(2), digit(3)}};
    }
    return game;
  };
}

Game wrapped_round(Game game, Reading reading) {
  for (Move& written : game.moves) {
    Move move = locate(written, reading);
    for (int* value : {&move.from.row, &move.from.column, &move.to.row, &move.to.column}) {
      if (*value < 0) *value += game.board.size();
    }
    written = notate(move, reading);
  }
  return game;
}

void add_input_mistakes(MistakeList& list) {
  for (const auto shifted : {shifted_right, shifted_past_newlines})
    list.add("newline-read-as-square", Rule::input, &Variant::hear, shifted);
  list.add("size-fixed-at-8", Rule::input, &Variant::hear, unplayed_above(8));
  list.add("size-fixed-at-8", Rule::input, &Variant::on_board,
           [](const Board&, Move move) { return Rules::on_board(Board(8), move); });
  list.add("row-buffer-too-short", Rule::input, &Variant::hear, unplayed_above(10));
  for (const bool by_position : {true, false})
    list.add("two-digit-coordinates", Rule::input, &Variant::hear, single_digits(by_position));
  list.add("two-digit-coordinates", Rule::input, &Variant::on_board, [](const Board& board, Move move) {
    return Rules::on_board(Board(std::min(board.size(), 10)), move);
  });
  for (const int side : {0, 1}) {
    list.add("edge-left-out", Rule::input, &Variant::on_board, [side](const Board& board, Move move) {
      const Square inset{side, side};
      return Rules::on_board(Board(board.size() - 1), {move.from - inset, move.to - inset});
    });
  }
  list.add("negative-index-wraps", Rule::on_board, &Variant::hear, wrapped_round);
  for (const std::size_t room :
       {10U, 20U, 30U, 50U, 64U, 100U, 128U, 200U, 256U, 500U, 512U, 1000U, 1024U, 2000U, 5000U, 10000U}) {
    const auto cut = [room](Game game, Reading) {
      game.moves.resize(std::min(game.moves.size(), room));
      return game;
    };
    list.add("fixed-move-array", Rule::free_play, &Variant::hear, cut);
  }
  list.add("stops-at-invalid-move", Rule::free_play, &Variant::hear, [](Game game, Reading reading) {
    const std::vector<Turn> turns = trace(game, reading);
    const auto first =
        std::ranges::find_if(turns, [](const Turn& turn) { return turn.objection.has_value(); });
    game.moves.resize(static_cast<std::size_t>(first - turns.begin()));
    return game;
  });
}

void add_terminator_mistakes(MistakeList& list) {
  const auto add = [&](const std::string& id, auto ends) {
    list.add(id, Rule::terminator, &Variant::ends,
             [ends](Move m) { return ends(m.from.row, m.from.column, m.to.row, m.to.column); });
  };
  add("only-zeros-end", [](int a, int b, int c, int d) { return a == 0 && b == 0 && c == 0 && d == 0; });
  // The same, in a program that does not notice the end of its input either.
  list.add("only-zeros-end", Rule::terminator, &Variant::breaks_down,
           [](const Game& game) { return game.terminator != 0; });
  add("own-square-ends", [](int a, int b, int c, int d) { return a == c && b == d; });
  add("loose-terminator-test", [](int a, int b, int c, int d) { return a == b && c == d; });
  add("loose-terminator-test", [](int a, int b, int c, int) { return a == b && b == c; });
  add("loose-terminator-test", [](int a, int b, int, int) { return a == b; });
  add("loose-terminator-test", [](int a, int b, int c, int d) { return a == b || b == c || c == d; });
  add("any-zero-ends", [](int a, int b, int c, int d) { return a == 0 || b == 0 || c == 0 || d == 0; });
  add("chained-comparison", [](int a, int b, int c, int d) { return int{int{a == b} == c} == d; });
}

void add_output_mistakes(MistakeList& list) {
  const auto add = [&](const std::string& id, auto result) {
    list.add(id, Rule::output, &Variant::announce, [result](Score score) {
      const auto [black, white] = score.points;
      return fmt::format("PRETAS {}\nBRANCAS {}\n{}\n", black, white, result_line(result(black, white)));
    });
  };
  add("typo-copied", [](auto black, auto white) { return Score{{black != white, 0}}; });
  add("winner-swapped", [](auto black, auto white) { return Score{{white, black}}; });
  add("tie-not-announced", [](auto black, auto white) { return Score{{2 * black + 1, 2 * white}}; });
  add("tie-not-announced", [](auto black, auto white) { return Score{{2 * black, 2 * white + 1}}; });
  for (const bool result_too : {false, true}) {
    list.add("scores-swapped", Rule::output, &Variant::announce, [result_too](Score score) {
      const Score swapped{{score[Colour::white], score[Colour::black]}};
      return fmt::format("PRETAS {}\nBRANCAS {}\n{}\n", swapped[Colour::black], swapped[Colour::white],
                         result_line(result_too ? swapped : score));
    });
  }
  list.add("score-lines-swapped", Rule::output, &Variant::announce, [](Score score) {
    return fmt::format("BRANCAS {}\nPRETAS {}\n{}\n", score[Colour::white], score[Colour::black],
                       result_line(score));
  });
}

}  // namespace

void add_text_mistakes(MistakeList& list) {
  add_input_mistakes(list);
  add_terminator_mistakes(list);
  add_output_mistakes(list);
}

}  // namespace gabarito::checkers
