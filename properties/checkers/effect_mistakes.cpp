#include <bitset>

#include "properties/checkers/mistake_list.hpp"

namespace gabarito::checkers {
namespace {

void add_capture_mistakes(MistakeList& list) {
  const auto add = [&](const std::string& id, Rule rule, unsigned axes, auto wrong) {
    list.add_scoped(id, rule, &Variant::capture, axes, wrong);
  };
  add("victim-not-removed", Rule::capture, by_piece | by_row | by_column,
      [](State& state, const Attempt& a, Square) { ++state.score[a.piece.colour]; });
  add("capture-not-scored", Rule::capture, by_piece | by_row | by_column,
      [](State& state, const Attempt&, Square victim) { state.board.clear(victim); });
  add("capture-scores-for-victim", Rule::capture, by_piece,
      [](State& state, const Attempt& a, Square victim) {
        state.board.clear(victim);
        ++state.score[opponent(a.piece.colour)];
      });
  const auto is_king = [](const State& state, Square square) {
    return state.board.at(square) && state.board.at(square)->king;
  };
  add("king-worth-two", Rule::capture, 0, [=](State& state, const Attempt& a, Square victim) {
    if (is_king(state, victim)) ++state.score[a.piece.colour];
    Rules::capture(state, a, victim);
  });
  add("crown-point-lost", Rule::crowning, 0, [=](State& state, const Attempt& a, Square victim) {
    if (is_king(state, victim)) --state.score[opponent(a.piece.colour)];
    Rules::capture(state, a, victim);
  });
}

/// Kings are flags in a second grid, which is not kept in step with the board.
struct StaleCrowns {
  bool follows_king = true;
  bool stays_on_origin = true;
  bool stays_after_capture = true;
  /// A man that reaches the far row on a stale flag is taken for a king already.
  bool blocks_crowning = false;
  std::bitset<most_squares> flags{};

  void operator()(State& state, const Attempt& a) {
    if (a.piece.king) flags[index_of(a.move.from)] = stays_on_origin;
    if (a.is_jump() && !stays_after_capture) flags.reset(index_of(a.move.between()));
    if (blocks_crowning && flags[index_of(a.move.to)] && Rules::earns_crown(a)) --state.score[a.piece.colour];
    const bool king = flags[index_of(a.move.to)] || (a.piece.king && follows_king);
    if (king || Rules::earns_crown(a)) flags.set(index_of(a.move.to));
    Rules::carry(state, {a.board, a.move, {a.piece.colour, king}});
  }
};

void add_carry_mistakes(MistakeList& list) {
  list.add_scoped("piece-left-behind", Rule::origin_holds_piece, &Variant::carry, by_piece | by_length,
                  [](State& state, const Attempt& a) { state.board.put(a.move.to, a.piece); });
  list.add_scoped("piece-lost-on-moving", Rule::origin_holds_piece, &Variant::carry, by_colour | by_length,
                  [](State& state, const Attempt& a) { state.board.clear(a.move.from); });
  // A program that looks at the destination for a man to crown finds none.
  list.add_forms("piece-lost-on-moving", [](Variant& variant) {
    variant.earns_crown = [earns = variant.earns_crown](const Attempt& a) {
      return a.board.at(a.move.to) && earns(a);
    };
  });
  // One that looks at the piece in its hand scores the crowning, and loses the king.
  list.add_forms("piece-lost-on-moving", [](Variant& variant) {
    variant.crown = [](State& state, const Attempt& a) { ++state.score[a.piece.colour]; };
  });
  list.add_scoped(
      "king-lost-on-moving", Rule::kings, &Variant::carry, by_colour | by_length,
      [](State& state, const Attempt& a) { Rules::carry(state, {a.board, a.move, {a.piece.colour}}); });
  for (const bool blocks : {false, true}) {
    for (const bool after_capture : {true, false}) {
      for (const bool follows : {true, false}) {
        list.add("king-status-left-behind", Rule::kings, &Variant::carry,
                 StaleCrowns{follows, true, after_capture, blocks});
      }
    }
    list.add("captured-king-status-stays", Rule::kings, &Variant::carry,
             StaleCrowns{true, false, true, blocks});
  }
}

bool is_on_far_row(const Attempt& a) { return a.move.to.row == a.board.far_row(a.piece.colour); }

void add_crowning_mistakes(MistakeList& list) {
  const auto add_when = [&](const std::string& id, Rule rule, unsigned axes, auto wrong) {
    list.add_scoped(id, rule, &Variant::earns_crown, axes, wrong);
  };
  add_when("never-crowned", Rule::crowning, by_colour | by_length | by_column,
           [](const Attempt&) { return false; });
  add_when("crowns-a-row-early", Rule::crowning, by_colour, [](const Attempt& a) {
    return !a.piece.king && std::abs(a.move.to.row - a.board.far_row(a.piece.colour)) <= 1;
  });
  add_when("crowns-on-any-row", Rule::crowning, by_colour, [](const Attempt& a) { return !a.piece.king; });
  add_when("crowns-on-any-row", Rule::crowning, by_colour,
           [](const Attempt& a) { return !a.piece.king && !is_on_far_row(a); });
  add_when("crowns-on-any-row", Rule::crowning, by_colour,
           [](const Attempt& a) { return !a.piece.king || is_on_far_row(a); });
  add_when("king-scores-again", Rule::kings, by_colour | by_length, is_on_far_row);
  add_when("king-scores-again", Rule::kings, 0,
           [](const Attempt& a) { return a.move.to.row == 0 || a.move.to.row == a.board.size() - 1; });
  list.add("size-fixed-at-8", Rule::input, &Variant::earns_crown, [](const Attempt& a) {
    return !a.piece.king && a.move.to.row == Board(8).far_row(a.piece.colour);
  });

  const auto add_how = [&](const std::string& id, unsigned axes, auto wrong) {
    list.add_scoped(id, Rule::crowning, &Variant::crown, axes, wrong);
  };
  add_how("crowning-not-scored", by_colour | by_length,
          [](State& state, const Attempt& a) { state.board.put(a.move.to, {a.piece.colour, true}); });
  add_how("crowned-man-stays-a-man", by_colour | by_length,
          [](State& state, const Attempt& a) { ++state.score[a.piece.colour]; });
  add_how("crowning-scores-for-opponent", by_colour, [](State& state, const Attempt& a) {
    state.board.put(a.move.to, {a.piece.colour, true});
    ++state.score[opponent(a.piece.colour)];
  });
}

/// The test for crowning stands outside the test for a legal move. Where the crown then goes varies.
void add_crowning_on_ignored_moves(MistakeList& list) {
  enum class Crown : std::uint8_t { nowhere, on_origin, on_destination, moves, moves_if_dark };
  for (const Crown crown :
       {Crown::nowhere, Crown::on_origin, Crown::on_destination, Crown::moves, Crown::moves_if_dark}) {
    for (const bool diagonal_only : {false, true}) {
      list.add("crowns-on-ignored-move", Rule::crowning, &Variant::ignore, [=](State& state, Move move) {
        if (!Rules::on_board(state.board, move) || !state.board.at(move.from)) return;
        const Attempt a{state.board, move, *state.board.at(move.from)};
        if (!Rules::earns_crown(a) || (diagonal_only && !Rules::is_diagonal(a))) return;
        ++state.score[a.piece.colour];
        if (crown == Crown::moves || crown == Crown::moves_if_dark) state.board.clear(move.from);
        // Where only an `o` counts as empty, a king on a light square can never move or be captured.
        if (crown != Crown::nowhere && (crown != Crown::moves_if_dark || state.board.is_dark(move.to)))
          state.board.put(crown == Crown::on_origin ? move.from : move.to, {a.piece.colour, true});
      });
    }
  }
}

}  // namespace

void add_effect_mistakes(MistakeList& list) {
  add_capture_mistakes(list);
  add_carry_mistakes(list);
  add_crowning_mistakes(list);
  add_crowning_on_ignored_moves(list);
  list.add("ignored-move-loses-piece", Rule::free_play, &Variant::ignore, [](State& state, Move move) {
    if (state.board.contains(move.from)) state.board.clear(move.from);
  });
  list.add("starting-king-scores", Rule::starting_kings, &Variant::set_up,
           [](const Board& board, Reading reading) {
             State state = Rules::set_up(board, reading);
             for (const Square square : board.occupied())
               state.score[board.at(square)->colour] += state.board.at(square)->king ? 1 : 0;
             return state;
           });
}

}  // namespace gabarito::checkers
