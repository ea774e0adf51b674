#include "properties/checkers/generate.hpp"

#include <algorithm>

#include "properties/checkers/campaign.hpp"
#include "properties/checkers/scenes.hpp"

namespace gabarito::checkers {
namespace {

using properties::Draw;
using Family = properties::Family<Game, Reading>;

constexpr std::array spots{Spot::near_crowning, Spot::anywhere, Spot::left,
                           Spot::right,         Spot::top,      Spot::bottom};

std::vector<Rule> forbidding_rules() {
  return {Rule::origin_holds_piece, Rule::diagonal, Rule::empty_destination, Rule::men_go_forward,
          Rule::capture};
}

/// The sizes take turns, so that a few members of a family meet all three.
int size_for(const Draw& draw) { return board_sizes[(draw.nth + draw.seed % 3) % 3]; }

/// Entry `index` of a rule's scenes, in an order that visits them all before it repeats one.
const Scene& scene_for(const Draw& draw, Rule rule, std::size_t index) {
  constexpr std::size_t prime_stride = 1009;
  const std::vector<Scene>& scenes = scenes_of(rule);
  return scenes[(draw.seed % prime_stride + index) * prime_stride % scenes.size()];
}

/// One tricky move and its witnesses: small enough to read, and to show one rule apart from the others.
Game single_scene(Draw& draw, Reading reading, Rule rule) {
  const Scene& scene = scene_for(draw, rule, draw.nth);
  const bool is_wide = std::abs(scene.offset.column) > 4;
  Script script(is_wide ? largest_size : draw.dice.one_in(2) ? 8 : draw.dice.pick(board_sizes), reading);
  const bool peaceful = scene.mover && !scene.mover->king && draw.dice.one_in(3);
  stage(script, draw.dice, scene, draw.dice.one_in(2) ? Spot::near_crowning : draw.dice.pick(spots),
        {0, peaceful});
  return script.finish();
}

/// As many scenes as the board has room for.
Game packed_scenes(Draw& draw, Reading reading, Rule rule) {
  constexpr std::size_t tries = 12;
  Script script(draw.nth % 3 == 2 ? 10 : 12, reading);
  for (std::size_t index = 0; index < tries; ++index) {
    stage(script, draw.dice, scene_for(draw, rule, draw.nth * tries + index), draw.dice.pick(spots));
  }
  return script.finish();
}

Game crowded(Draw& draw, Reading reading, std::vector<Rule> provoked, bool royal) {
  Script script(size_for(draw), reading);
  scatter(script, draw.dice, draw.dice.between(35, 65));
  const std::size_t provocations = provoked == std::vector{Rule::diagonal} ? 6 : 3;
  wage(script, draw.dice, {.provoked = std::move(provoked), .provocations = provocations, .royal = royal});
  return script.finish();
}

/// Plays a legal move for a side, as a person would: a capture if there is one.
void play_naturally(Script& script, Dice& dice, Colour side) {
  std::vector<Square> pieces = script.pieces();
  dice.shuffle(pieces);
  std::array<Square, 4> ways = diagonals;
  dice.shuffle(ways);
  for (const int length : {2, 1}) {
    for (const Square from : pieces) {
      for (const Square way : ways) {
        const Move move{from, from + Square{way.row * length, way.column * length}};
        if (script.board().at(from)->colour == side && script.is_free(move.to) &&
            script.is_open(move.between()) && !script.objection(move))
          return script.play(move);
      }
    }
  }
}

/// A real game from the full starting position, until some pieces have been taken.
Game opening(Draw& draw, Reading reading) {
  Script script(board_sizes[2 * draw.nth % 3], reading);
  line_up(script);
  const int points = draw.nth == 0 ? 3 : draw.dice.between(4, 16);
  for (std::size_t turn = 0;
       turn < 200 && script.score()[Colour::black] + script.score()[Colour::white] < points; ++turn) {
    play_naturally(script, draw.dice, colours[turn % 2]);
  }
  return script.finish();
}

/// One man in a far corner of each size of board, which scores at once: the least that shows the input was
/// read.
Game corner(Draw& draw, Reading reading) {
  Script script(size_for(draw), reading);
  const Colour colour = colours[draw.nth / 3 % 2];
  const int last = script.board().size() - 1;
  const int inward = draw.dice.one_in(2) ? 1 : -1;
  for (int column = inward > 0 ? 0 : last; script.length() == 0; column += inward) {
    const Square to{script.board().far_row(colour), column};
    const Square from = to + Square{-forward(colour), inward};
    if (script.is_free(to) && script.place(from, colour)) script.play({from, to});
  }
  return script.finish();
}

/// A scoring game with every move one square off: right for a program that misread the board by a square.
Game off_by_one(Draw& draw, Reading reading) {
  Script model(size_for(draw), {});
  scatter(model, draw.dice, 40);
  wage(model, draw.dice, {.errands = 8, .longest_walk = 1});
  Game game = model.finish();
  const Square shift = std::array<Square, 4>{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}}[draw.nth % 4];
  for (Move& move : game.moves) move = {move.from + shift, move.to + shift};
  std::erase_if(game.moves, [&](Move move) { return !Rules::on_board(game.board, move); });
  if (game.moves.empty()) game.moves = Script(8, {}).finish().moves;
  return notated(std::move(game), reading);
}

/// A few kings that walk the empty board, and capture now and then.
Game tour(Draw& draw, Reading reading) {
  Script script(size_for(draw), reading);
  scatter(script, draw.dice, 30);
  wage(script, draw.dice, {.longest_walk = 16, .royal = true});
  return script.finish();
}

/// Thousands of moves, with points before, among and after them.
Game marathon(Draw& draw, Reading reading) {
  constexpr std::array<std::size_t, 4> lengths{2200, 12000, 1100, 5200};
  const std::size_t length = draw.nth < 8 ? lengths[draw.nth % 4] : lengths[draw.nth % 2 * 2];
  Script script(size_for(draw), reading);
  scatter(script, draw.dice, 45);
  wage(script, draw.dice, {.errands = 3, .royal = true});
  const std::vector<Rule> rules = forbidding_rules();
  for (std::size_t part = 1; part <= 4; ++part) {
    while (script.length() < length * part / 4) {
      const std::vector<Square> pieces = script.pieces();
      if (pieces.empty()) return script.finish();
      for (const Square square : pieces) {
        const Square to = square + draw.dice.pick(diagonals);
        provoke(script, draw.dice, square, draw.dice.pick(rules), 1);
        if (script.board().at(square)->king && script.is_free(to)) script.play({square, to});
      }
    }
    wage(script, draw.dice, {.errands = part == 4 ? 100 : 1});
  }
  return script.finish();
}

/// Moves out of turn and captures passed up, which free play allows.
Game free_play(Draw& draw, Reading reading) {
  Script script(size_for(draw), reading);
  scatter(script, draw.dice, 35);
  wage(script, draw.dice, {.errands = 2, .side = colours[draw.nth % 2]});
  const Interlude jump_the_queue = [&](Square square) {
    if (!reading.alternate_turns) return provoke(script, draw.dice, square, Rule::diagonal, 1);
    for (const Square way : diagonals) {
      const Move move{square, square + way};
      if (script.is_free(move.to) && script.is_out_of_turn(move)) return script.play_out_of_turn(move);
    }
  };
  for (int errand = 0; errand < 4 && !script.pieces().empty(); ++errand) {
    run_errand(script, draw.dice, draw.dice.pick(script.pieces()), {2}, jump_the_queue);
  }
  return script.finish();
}

Game odd_terminator(Draw& draw, Reading reading) {
  constexpr std::array terminators{7, -1, 1, 99, 12, 8, 1000, 3, -7, 10, 100000};
  Script script(size_for(draw), reading);
  scatter(script, draw.dice, 25);
  wage(script, draw.dice, {.errands = 2, .longest_walk = 0});
  return script.finish(terminators[draw.nth % terminators.size()]);
}

/// Each result of C13, narrowly and widely, with one digit and with two.
Game scoreline(Draw& draw, Reading reading) {
  constexpr std::array<std::array<int, 2>, 12> scores{{{1, 1},
                                                       {9, 10},
                                                       {12, 2},
                                                       {0, 1},
                                                       {11, 11},
                                                       {1, 0},
                                                       {0, 0},
                                                       {3, 21},
                                                       {10, 9},
                                                       {2, 3},
                                                       {20, 0},
                                                       {4, 3}}};
  const std::array<int, 2> wanted = scores[draw.nth % scores.size()];
  Script script(std::ranges::max(wanted) > 4 ? 12 : size_for(draw), reading);
  for (int tries = 0; tries < 600; ++tries) {
    const Colour side = colours[static_cast<std::size_t>(tries % 2)];
    const std::int64_t ceiling = wanted[static_cast<std::size_t>(side)];
    if (script.score()[side] >= ceiling) continue;
    const int last = script.board().size() - 1;
    Script attempt = script;
    attempt.place({draw.dice.between(0, last), draw.dice.between(0, last)}, side);
    wage(attempt, draw.dice, {.errands = 1, .longest_walk = 0, .side = side});
    if (attempt.score()[side] <= ceiling) script = std::move(attempt);
  }
  return script.finish();
}

/// Moves with no aim, near pieces and anywhere, for what nobody thought of.
Game medley(Draw& draw, Reading reading) {
  Script script(size_for(draw), reading);
  Dice& dice = draw.dice;
  scatter(script, dice, dice.between(10, 80));
  const int last = script.board().size() - 1;
  const auto anywhere = [&] { return Square{dice.between(0, last), dice.between(0, last)}; };
  for (int rounds = dice.between(1, 8); rounds > 0; --rounds) {
    for (int moves = dice.between(5, 40); moves > 0; --moves) {
      const Square from = anywhere();
      const Square way = dice.pick(diagonals);
      const Square to = dice.one_in(4) ? anywhere() : dice.one_in(2) ? from + way : from + way + way;
      if (script.is_open(from) && script.is_open(to) && script.is_open(Move{from, to}.between()))
        script.play({from, to});
    }
    wage(script, dice,
         {.provoked = forbidding_rules(), .provocations = 1, .errands = 3, .royal = dice.one_in(2)});
  }
  return script.finish();
}

Game off_board(Draw& draw, Reading reading) {
  Script script(size_for(draw), reading);
  scatter(script, draw.dice, 45);
  const int size = script.board().size();
  for (const Square square : script.pieces()) {
    // Beyond the edge, a loose index lands on a real piece: by wrapping round, or in the next row.
    const Square alias =
        draw.dice.pick(std::array<Square, 5>{{{-size, 0}, {0, -size}, {1, -size}, {size, 0}, {99, 99}}});
    const Square way{forward(script.board().at(square)->colour), draw.dice.one_in(2) ? 1 : -1};
    if (draw.dice.one_in(3)) script.play({square + alias, square + alias + way});
    provoke(script, draw.dice, square, Rule::on_board, 2);
  }
  script.play({{-1, 0}, {0, 1}});
  wage(script, draw.dice, {.provoked = {Rule::on_board}, .provocations = 2, .errands = 12});
  return script.finish();
}

Game starting_kings(Draw& draw, Reading reading) {
  Script script(size_for(draw), reading);
  const Colour colour = colours[draw.nth % 2];
  int column = 0;
  do {
    column = draw.dice.between(0, script.board().size() - 1);
  } while (!script.place_on_far_row(column, colour));
  const Square square{script.board().far_row(colour), column};
  if (draw.dice.one_in(2)) strike_backward(script, draw.dice, square);
  wage(script, draw.dice, {.errands = 2, .longest_walk = 2, .side = colour});
  return script.finish();
}

std::vector<Family> make_families() {
  std::vector<Family> families;
  const auto add = [&](std::string name, Rule rule, std::size_t early, std::size_t late, const auto& make) {
    families.push_back({std::move(name), static_cast<int>(rule), early, late, make});
  };
  const auto add_crowd = [&](const std::string& name, Rule rule, std::size_t early,
                             const std::vector<Rule>& provoked) {
    add(name + "-crowd", rule, early, 1, [=](Draw& draw, Reading reading) {
      return crowded(draw, reading, provoked, rule == Rule::kings || draw.nth % 4 != 1);
    });
  };
  const auto add_scenes = [&](const std::string& name, Rule rule, std::size_t early, std::size_t late) {
    add(name + "-scene", rule, 1, late,
        [=](Draw& draw, Reading reading) { return single_scene(draw, reading, rule); });
    if (early == 0) return;
    add(name + "-scenes", rule, early, 1,
        [=](Draw& draw, Reading reading) { return packed_scenes(draw, reading, rule); });
  };
  add("opening", Rule::input, 2, 1, opening);
  add_crowd("everything", Rule::free_play, 2, forbidding_rules());
  add_crowd("capture", Rule::capture, 6, {Rule::capture});
  add_crowd("backward", Rule::men_go_forward, 4, {Rule::men_go_forward});
  add_crowd("blocked", Rule::empty_destination, 6, {Rule::empty_destination});
  add_crowd("crooked", Rule::diagonal, 5, {Rule::diagonal});
  add_crowd("ghost", Rule::origin_holds_piece, 3, {Rule::origin_holds_piece});
  add_crowd("king", Rule::kings, 3, {});
  add_crowd("false-end", Rule::terminator, 2, {Rule::terminator});
  add("scoreline", Rule::output, 7, 2, scoreline);
  add("odd-terminator", Rule::terminator, 5, 1, odd_terminator);
  add("marathon", Rule::free_play, 2, 0, marathon);
  add("tour", Rule::kings, 3, 1, tour);
  add("off-by-one", Rule::input, 2, 1, off_by_one);
  add("corner", Rule::input, 1, 2, corner);
  add("free-play", Rule::free_play, 1, 1, free_play);
  add_scenes("crowning", Rule::crowning, 9, 6);
  add_scenes("capture", Rule::capture, 6, 5);
  add_scenes("king", Rule::kings, 6, 8);
  add_scenes("blocked", Rule::empty_destination, 7, 9);
  add_scenes("backward", Rule::men_go_forward, 2, 3);
  add_scenes("ghost", Rule::origin_holds_piece, 3, 5);
  add_scenes("crooked", Rule::diagonal, 3, 10);
  add_scenes("own-square", Rule::terminator, 0, 1);
  add("medley", Rule::free_play, 2, 4, medley);
  add("off-board", Rule::on_board, 0, 0, off_board);
  add("starting-kings", Rule::starting_kings, 0, 0, starting_kings);
  return families;
}

}  // namespace

const properties::Schedule<Game, Reading>& schedule() {
  static const properties::Schedule<Game, Reading> all(make_families());
  return all;
}

Game probe(Dice& dice, Reading reading) {
  Draw draw{Dice(dice.next()), dice.below(2), 0};
  if (reading.alternate_turns) return free_play(draw, reading);
  Script script(8, reading);
  scatter(script, dice, 30);
  wage(script, dice, {.errands = 3, .longest_walk = 1, .side = dice.pick(colours)});
  return script.finish();
}

bool is_fair(const Game& game, Reading reading) {
  const Board& board = game.board;
  const auto is_fair_move = [&](Move move) {
    return !Rules::ends(move) && Rules::on_board(board, locate(move, reading));
  };
  const auto is_fair_man = [&](Square square) {
    return board.is_dark(square) && square.row != board.far_row(board.at(square)->colour);
  };
  return !game.moves.empty() && std::ranges::all_of(game.moves, is_fair_move) &&
         std::ranges::all_of(board.occupied(), is_fair_man) &&
         std::ranges::all_of(colours,
                             [&](Colour colour) { return board.count(colour) <= set_size(board.size()); });
}

}  // namespace gabarito::checkers
