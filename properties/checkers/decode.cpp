#include "properties/checkers/decode.hpp"

#include <algorithm>

#include "engine/checkers/read.hpp"
#include "engine/checkers/write.hpp"
#include "properties/checkers/generate.hpp"
#include "properties/checkers/witness.hpp"

namespace gabarito::checkers {
namespace {

constexpr std::size_t restaged_moves = 4;

properties::Shape shape_of_size(int size, Reading reading) {
  enum MenuName : std::uint8_t { first_row, middle_row, last_row, coordinates, endings };
  const properties::Choice empty{"o"};
  const properties::Choice black{"p", 1};
  const properties::Choice white{"b", 2};
  const auto men = static_cast<std::size_t>(set_size(size));
  properties::Shape shape{
      .opening = std::to_string(size) + "\n ",
      .menus = {{empty, black}, {empty, black, white}, {empty, white}, {}, {}},
      .stocks = {men, men},
      .record = {{coordinates, " "}, {coordinates, " "}, {coordinates, " "}, {coordinates, "\n"}},
      .tail = {{endings, "\n"}}};
  const Board board(size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (board.is_dark({row, column})) {
        shape.head.push_back({row == 0 ? first_row : row == size - 1 ? last_row : middle_row});
      } else if (!shape.head.empty()) {
        shape.head.back().after += ' ';
      }
    }
    shape.head.back().after += '\n';
    shape.menus[coordinates].push_back({std::to_string(row + (reading.counts_from_one ? 1 : 0))});
  }
  const auto add_ending = [&](int number) {
    shape.menus[endings].push_back({write(Move{{number, number}, {number, number}})});
  };
  for (int number = 0; number <= size; ++number) add_ending(number);
  for (const int number : {-1, 99, 100000}) add_ending(number);
  return shape;
}

/// `between` is the man on the square that a move by two would jump.
void stage_move(Script& script, Move move, Piece piece, std::optional<Colour> between) {
  // No seed: the same move always gets the same scenes.
  Dice dice(index_of(move.from), index_of(move.to));
  if (between) script.place(move.between(), *between);
  if (piece.king ? !bring_king(script, dice, move.from, piece.colour)
                 : !script.place(move.from, piece.colour))
    return;
  script.play(move);
  run_errand(script, dice, script.board().at(move.from) ? move.from : move.to);
  if (between && !script.board().at(move.between())) haunt(script, dice, move.between(), *between);
}

}  // namespace

properties::Form form(Reading reading) {
  properties::Form shapes;
  for (const int size : board_sizes) shapes.push_back(shape_of_size(size, reading));
  return shapes;
}

std::optional<Game> decode(std::string_view text, Reading reading) {
  const input::Parsed<Game> game = read(text);
  return game && is_fair(*game, reading) ? std::optional(*game) : std::nullopt;
}

std::vector<Game> restage(const Game& game, Reading reading) {
  std::vector<Game> games;
  const std::size_t first = game.moves.size() - std::min(game.moves.size(), restaged_moves);
  for (std::size_t index = first; index < game.moves.size(); ++index) {
    const Move move = locate(game.moves[index], reading);
    if (!Rules::on_board(game.board, move)) continue;
    const bool jumps = std::abs(move.rows()) == 2 && std::abs(move.columns()) == 2;
    for (const Colour colour : colours) {
      for (const bool king : {false, true}) {
        Script script(game.board.size(), reading);
        stage_move(script, move, {colour, king}, jumps ? std::optional(opponent(colour)) : std::nullopt);
        if (script.length() > 0 && is_fair(script.finish(), reading)) games.push_back(script.finish());
      }
    }
  }
  return games;
}

}  // namespace gabarito::checkers
