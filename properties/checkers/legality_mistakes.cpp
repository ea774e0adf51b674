#include <algorithm>

#include "properties/checkers/mistake_list.hpp"
#include "properties/checkers/script.hpp"

namespace gabarito::checkers {
namespace {

using Victim = std::optional<Piece>;

int rows(const Attempt& attempt) { return std::abs(attempt.move.rows()); }
int columns(const Attempt& attempt) { return std::abs(attempt.move.columns()); }

/// A shape that C4 forbids gets through. Whether it may end on a light square depends on how the program
/// tests the destination: for an `o`, or for the absence of a piece.
template <class Allowed>
void add_shape(MistakeList& list, const std::string& id, unsigned axes, Allowed allowed) {
  for (const bool dark_only : {true, false}) {
    list.add_scoped(id, Rule::diagonal, &Variant::is_diagonal, axes, [=](const Attempt& a) {
      return Rules::is_diagonal(a) || (allowed(a) && (!dark_only || a.board.is_dark(a.move.to)));
    });
  }
}

void add_shape_mistakes(MistakeList& list) {
  add_shape(list, "step-column-unchecked", by_piece, [](const Attempt& a) { return rows(a) == 1; });
  add_shape(list, "capture-column-unchecked", by_piece, [](const Attempt& a) { return rows(a) == 2; });
  add_shape(list, "column-unchecked", by_piece,
            [](const Attempt& a) { return rows(a) == 1 || rows(a) == 2; });
  add_shape(list, "shape-unchecked", by_rank, [](const Attempt& a) { return a.piece.king || rows(a) > 0; });
  list.add_scoped("long-move", Rule::diagonal, &Variant::is_diagonal, by_piece,
                  [](const Attempt& a) { return rows(a) == columns(a); });
  list.add_scoped("step-refused", Rule::diagonal, &Variant::is_diagonal, by_colour | by_column,
                  [](const Attempt& a) { return Rules::is_diagonal(a) && (a.is_jump() || a.piece.king); });
  list.add_scoped("step-refused", Rule::diagonal, &Variant::is_diagonal, by_colour | by_direction,
                  [](const Attempt& a) { return Rules::is_diagonal(a) && a.is_jump(); });
  list.add_scoped("direction-refused", Rule::diagonal, &Variant::is_diagonal, by_direction,
                  [](const Attempt&) { return false; });
  list.confine("direction-refused");
}

void add_heading_mistakes(MistakeList& list) {
  const auto add = [&](const std::string& id, Rule rule, unsigned axes, auto wrong) {
    list.add_scoped(id, rule, &Variant::may_head, axes, wrong);
  };
  const unsigned men = by_colour | by_column;
  add("man-captures-backward", Rule::men_go_forward, men,
      [](const Attempt& a) { return Rules::may_head(a) || a.is_jump(); });
  add("man-steps-backward", Rule::men_go_forward, men,
      [](const Attempt& a) { return Rules::may_head(a) || !a.is_jump(); });
  add("man-moves-backward", Rule::men_go_forward, men, [](const Attempt&) { return true; });
  add("directions-swapped", Rule::men_go_forward, by_colour,
      [](const Attempt& a) { return a.piece.king || a.is_backward(); });
  add("men-never-move", Rule::men_go_forward, by_colour, [](const Attempt& a) { return a.piece.king; });
  list.confine("men-never-move");
  add("king-only-forward", Rule::kings, by_colour | by_length,
      [](const Attempt& a) { return !a.is_backward(); });
  add("king-only-backward", Rule::kings, by_colour | by_length,
      [](const Attempt& a) { return a.piece.king == a.is_backward(); });
  add("king-move-refused", Rule::kings, by_colour | by_length | by_direction,
      [](const Attempt& a) { return !a.piece.king && !a.is_backward(); });
}

void add_jump_mistakes(MistakeList& list) {
  const auto add = [&](const std::string& id, unsigned axes, auto wrong) {
    list.add_scoped(id, Rule::capture, &Variant::may_jump, axes, wrong);
  };
  const unsigned anyhow = by_piece | by_direction;
  add("jumps-empty-square", anyhow,
      [](const Attempt& a, Victim v) { return !v || v->colour != a.piece.colour; });
  add("jumps-own-piece", anyhow, [](const Attempt&, Victim v) { return v.has_value(); });
  add("jumps-anything", anyhow, [](const Attempt&, Victim) { return true; });
  add("jumps-own-king", by_piece,
      [](const Attempt& a, Victim v) { return Rules::may_jump(a, v) || (v && v->king); });
  add("jumps-own-other-rank", by_colour, [](const Attempt& a, Victim v) { return v && *v != a.piece; });
  add("king-cannot-be-captured", by_piece,
      [](const Attempt& a, Victim v) { return Rules::may_jump(a, v) && !v->king; });
  add("capture-refused", by_colour | by_column,
      [](const Attempt& a, Victim v) { return a.piece.king && Rules::may_jump(a, v); });
  add("capture-refused", by_colour | by_direction, [](const Attempt&, Victim) { return false; });

  // The jumped square is worked out as if the king always went one way.
  const auto add_side = [&](unsigned axes, auto way) {
    list.add_scoped("king-captures-wrong-side", Rule::kings, &Variant::jumped, axes, [=](const Attempt& a) {
      if (!a.piece.king) return a.move.between();
      const Square square = a.move.from + way(a, a.move.between() - a.move.from);
      return a.board.contains(square) ? square : a.move.from;
    });
  };
  add_side(by_colour,
           [](const Attempt& a, Square way) { return Square{forward(a.piece.colour), way.column}; });
  add_side(by_colour | by_row, [](const Attempt&, Square way) { return Square{-way.row, way.column}; });
  add_side(by_colour | by_direction, [](const Attempt&, Square way) { return Square{way.row, -way.column}; });
  add_side(by_colour, [](const Attempt& a, Square way) {
    return Square{way.row, a.is_backward() ? -way.column : way.column};
  });
  // The king looks on both sides: the left one first, the right one first, or the one that it jumps.
  for (const int first : {-1, 1, 0}) {
    list.add_scoped(
        "king-captures-either-side", Rule::kings, &Variant::jumped, by_colour, [=](const Attempt& a) {
          const Square middle = a.move.between();
          const int side = first != 0 ? first : middle.column - a.move.from.column;
          for (const int column : {a.move.from.column + side, a.move.from.column - side}) {
            const Square square{middle.row, column};
            if (a.piece.king && a.board.contains(square) && Rules::may_jump(a, a.board.at(square)))
              return square;
          }
          return middle;
        });
  }
}

bool can_capture(const Board& board, Square from) {
  const State state{board};
  return std::ranges::any_of(
      diagonals, [&](Square way) { return !objection(Rules{}, state, {from, from + way + way}, {}); });
}

void add_forced_captures(MistakeList& list) {
  for (const bool any_piece : {true, false}) {
    list.add("forced-capture", Rule::free_play, &Variant::has_turn,
             [=](const State& state, const Attempt& a, Reading reading) {
               const auto must = [&](Square square) {
                 return (any_piece || square == a.move.from) &&
                        a.board.at(square)->colour == a.piece.colour && can_capture(a.board, square);
               };
               return Rules::has_turn(state, a, reading) &&
                      (a.is_jump() || std::ranges::none_of(a.board.occupied(), must));
             });
  }
}

}  // namespace

void add_legality_mistakes(MistakeList& list) {
  for (const Colour colour : colours) {
    for (const bool dark_only : {true, false}) {
      list.add("empty-origin-moves", Rule::origin_holds_piece, &Variant::mover,
               [=](const Board& board, Square origin) {
                 return board.at(origin) || (dark_only && !board.is_dark(origin)) ? board.at(origin)
                                                                                  : Piece{colour};
               });
    }
  }
  add_shape_mistakes(list);
  const auto add_landing = [&](const std::string& id, unsigned axes, auto wrong) {
    list.add_scoped(id, Rule::empty_destination, &Variant::lands_free, axes, wrong);
  };
  add_landing("destination-unchecked", by_piece | by_length | by_direction,
              [](const Attempt&) { return true; });
  add_landing("lands-on-opponent", by_piece | by_length, [](const Attempt& a) {
    return Rules::lands_free(a) || a.board.at(a.move.to)->colour != a.piece.colour;
  });
  add_landing("lands-on-own-piece", by_piece | by_length, [](const Attempt& a) {
    return Rules::lands_free(a) || a.board.at(a.move.to)->colour == a.piece.colour;
  });
  add_landing("lands-on-king", by_length,
              [](const Attempt& a) { return Rules::lands_free(a) || a.board.at(a.move.to)->king; });
  add_heading_mistakes(list);
  add_jump_mistakes(list);
  add_forced_captures(list);
}

}  // namespace gabarito::checkers
