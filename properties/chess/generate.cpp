#include "properties/chess/generate.hpp"

#include <algorithm>
#include <numeric>

namespace gabarito::chess {
namespace {

using properties::Dice;
using properties::Draw;
using Family = properties::Family<Board, Reading>;
using Squares = std::vector<std::size_t>;

/// Puts the pieces on `first` as far as they go, and the rest anywhere.
Board arrange(Dice& dice, const Counts& counts, Squares first = {}) {
  std::vector<Kind> pieces;
  for (const Kind kind : piece_kinds)
    pieces.insert(pieces.end(), static_cast<std::size_t>(counts[code(kind)]), kind);
  dice.shuffle(pieces);
  Squares rest(square_count);
  std::iota(rest.begin(), rest.end(), 0);
  std::erase_if(rest, [&](std::size_t square) { return std::ranges::find(first, square) != first.end(); });
  dice.shuffle(rest);
  first.insert(first.end(), rest.begin(), rest.end());
  Board board{};
  for (std::size_t index = 0; index < pieces.size(); ++index) board[first[index]] = pieces[index];
  return board;
}

Counts any_counts(Dice& dice) {
  Counts counts{};
  for (const Kind kind : piece_kinds) counts[code(kind)] = dice.between(0, full_set[code(kind)]);
  return counts;
}

/// Within one set, six different counts always take 0 to 4 for the five kinds that are not pawns.
Counts different_counts(Dice& dice) {
  std::array<int, 3> few{0, 1, 2};
  dice.shuffle(few);
  std::array<int, 3> more{few[2], 3, 4};
  dice.shuffle(more);
  return {0, dice.between(5, 16), more[0], more[1], more[2], few[0], few[1]};
}

/// The squares of a row, a column or a half, by turns, last ones first: loops go wrong at their ends.
Squares region(std::size_t nth) {
  const std::size_t line = (side - 1 + nth / 2) % side;
  Squares squares;
  for (std::size_t step = 0; step < side; ++step)
    squares.push_back(nth % 2 == 0 ? step * side + line : line * side + step);
  return squares;
}

/// A whole set on half of the squares, then on the other half, so that two boards use every square.
Board half_and_half(Draw& draw, Reading /*reading*/) {
  Squares squares(square_count);
  std::iota(squares.begin(), squares.end(), 0);
  Dice(draw.seed, draw.nth / 2).shuffle(squares);
  if (draw.nth % 2 == 1) std::ranges::reverse(squares);
  return arrange(draw.dice, full_set, squares);
}

Board familiar(Draw& draw, Reading /*reading*/) {
  Board board{};
  if (draw.nth % 3 == 0) return board;
  constexpr std::array back_row{Kind::rook, Kind::knight, Kind::bishop, Kind::queen,
                                Kind::king, Kind::bishop, Kind::knight, Kind::rook};
  for (std::size_t column = 0; column < side; ++column) {
    board[column] = board[square_count - side + column] = back_row[column];
    board[side + column] = board[square_count - 2 * side + column] = Kind::pawn;
  }
  for (std::size_t moves = draw.nth == 1 ? 0 : draw.dice.below(30); moves > 0; --moves) {
    const std::size_t from = draw.dice.below(square_count);
    const std::size_t to = draw.dice.below(square_count);
    if (board[from] != Kind::empty) board[to] = std::exchange(board[from], Kind::empty);
  }
  return board;
}

/// One kind alone, side by side, at the start or the end of the board.
Board one_kind(Draw& draw, Reading /*reading*/) {
  const Kind kind = piece_kinds[draw.nth % piece_kinds.size()];
  const std::size_t round = draw.nth / piece_kinds.size();
  Board board{};
  std::fill_n(board.begin(), round % 4 < 2 ? full_set[code(kind)] : 1, kind);
  if (round % 2 == 0) std::ranges::reverse(board);
  return board;
}

/// A row that is the same as the row above.
Board twin_rows(Draw& draw, Reading /*reading*/) {
  Counts half = any_counts(draw.dice);
  for (int& count : half) count /= 2;
  Board board = arrange(draw.dice, half, region(2 * draw.nth + 1));
  const std::size_t row = region(2 * draw.nth + 1).front();
  Board twins{};
  for (const std::size_t start : {row, (row + side) % square_count}) {
    std::copy_n(board.begin() + static_cast<std::ptrdiff_t>(row), side,
                twins.begin() + static_cast<std::ptrdiff_t>(start));
  }
  return twins;
}

std::vector<Family> aimed_families() {
  constexpr int input = static_cast<int>(Rule::input);
  constexpr int counting = static_cast<int>(Rule::counting);
  constexpr int output = static_cast<int>(Rule::output);
  return {
      {"different-counts", counting, 2, 4,
       [](Draw& draw, Reading reading) { return probe(draw.dice, reading); }},
      {"every-square", input, 2, 2, half_and_half},
      {"familiar", output, 2, 1, familiar},
      {"edges", input, 2, 2,
       [](Draw& draw, Reading) { return arrange(draw.dice, different_counts(draw.dice), region(draw.nth)); }},
      {"one-kind", counting, 3, 1, one_kind},
      {"twin-rows", counting, 1, 1, twin_rows},
      {"any-counts", output, 1, 5,
       [](Draw& draw, Reading) { return arrange(draw.dice, any_counts(draw.dice)); }},
  };
}

std::vector<Family> make_families() {
  std::vector<Family> families = aimed_families();
  for (Family& family : families) {
    family.make = [make = family.make](Draw& draw, Reading reading) {
      Board board = make(draw, reading);
      if (resembles_legend(board)) *std::ranges::find(board, Kind::pawn) = Kind::empty;
      return board;
    };
  }
  return families;
}

}  // namespace

const properties::Schedule<Board, Reading>& schedule() {
  static const properties::Schedule<Board, Reading> all(make_families());
  return all;
}

Board probe(Dice& dice, Reading /*reading*/) {
  Squares one_a_row{0, square_count - 1};
  for (std::size_t row = 1; row + 1 < side; ++row) one_a_row.push_back(row * side + dice.below(side));
  return arrange(dice, different_counts(dice), one_a_row);
}

bool resembles_legend(const Board& board) { return play(board) == Counts{48, 8, 2, 2, 2, 1, 1}; }

bool is_fair(const Board& board) { return std::ranges::equal(play(board), full_set, std::less_equal{}); }

properties::Shrinks<Board> shrinks(const Board& board) {
  properties::Shrinks<Board> result;
  const auto add = [&](auto edit) {
    result.emplace_back([board, edit]() -> std::optional<Board> {
      Board simpler = board;
      edit(simpler);
      return simpler == board || resembles_legend(simpler) ? std::nullopt : std::optional(simpler);
    });
  };
  for (std::size_t length = square_count; length > 0; length /= 2) {
    for (std::size_t begin = 0; begin < square_count; begin += length) {
      add([=](Board& b) {
        std::fill_n(b.begin() + static_cast<std::ptrdiff_t>(begin), length, Kind::empty);
      });
    }
  }
  add([](Board& b) { std::ranges::stable_partition(b, [](Kind kind) { return kind != Kind::empty; }); });
  return result;
}

}  // namespace gabarito::chess
