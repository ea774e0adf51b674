#include "properties/checkers/scenes.hpp"

#include <algorithm>
#include <map>

namespace gabarito::checkers {
namespace {

constexpr std::array<Piece, 4> all_pieces{
    {{Colour::black, false}, {Colour::white, false}, {Colour::black, true}, {Colour::white, true}}};

/// Shapes that a loose test of C4 lets through, as rows and columns, before signs.
constexpr std::array<Square, 13> crooked{
    {{1, 0}, {0, 1}, {2, 0}, {0, 2}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {3, 3}, {2, 4}, {2, 6}, {4, 4}, {2, 3}}};

using Tables = std::map<Rule, std::vector<Scene>>;

bool has_middle(Move move) { return move.between() != move.from && move.between() != move.to; }

void add_diagonal_scenes(Tables& tables, Piece mover, Square way) {
  const Square jump = way + way;
  const Piece foe{opponent(mover.colour)};
  const Piece royal_foe{foe.colour, true};
  const bool backward = way.row != forward(mover.colour);
  const auto add = [&](Rule rule, Scene scene) {
    tables[rule].push_back(scene);
    // Landing on the far row is where crowning gets tangled with each other rule.
    const bool blocked_by_own_man = scene.target == Piece{mover.colour};
    scene.to_far_row = true;
    if (!backward && !blocked_by_own_man) tables[mover.king ? Rule::kings : Rule::crowning].push_back(scene);
  };
  const Rule heading = mover.king ? Rule::kings : Rule::men_go_forward;
  add(heading, {mover, way});
  for (const Piece victim : {foe, royal_foe})
    add(mover.king || backward ? heading : Rule::capture, {mover, jump, victim});
  if (backward && !mover.king) return;
  for (const Piece other : all_pieces) {
    add(Rule::empty_destination, {mover, way, std::nullopt, other});
    add(Rule::empty_destination, {mover, jump, foe, other});
    if (other.colour == mover.colour) add(Rule::capture, {mover, jump, other});
  }
  add(Rule::capture, {mover, jump});
  tables[Rule::origin_holds_piece].push_back({mover, way});
  tables[Rule::origin_holds_piece].push_back({mover, jump, foe});
}

void add_crooked_scenes(Tables& tables, Piece mover, Square way) {
  if (!mover.king && way.row != forward(mover.colour)) return;
  std::vector<Scene>& scenes = tables[Rule::diagonal];
  for (const Square shape : crooked) {
    const Scene scene{mover, {shape.row * way.row, shape.column * way.column}};
    if (std::ranges::find(scenes, scene) != scenes.end()) continue;
    scenes.push_back(scene);
    const Square origin{7, 8};
    const Move sample{origin, origin + scene.offset};
    if (has_middle(sample) && Board().is_dark(sample.between())) {
      scenes.push_back({mover, scene.offset, Piece{opponent(mover.colour)}});
    }
    if (!mover.king && shape.row == 1) tables[Rule::crowning].push_back({mover, scene.offset, {}, {}, true});
  }
}

Tables make_tables() {
  Tables tables;
  for (const Piece piece : all_pieces) {
    for (const Square way : diagonals) {
      add_diagonal_scenes(tables, piece, way);
      add_crooked_scenes(tables, piece, way);
      tables[Rule::origin_holds_piece].push_back({std::nullopt, way + way, piece});
      tables[Rule::origin_holds_piece].push_back({std::nullopt, way, std::nullopt, piece});
    }
    tables[Rule::terminator].push_back({piece, {0, 0}});
  }
  return tables;
}

struct Role {
  Square square;
  std::optional<Piece> piece;
};

std::vector<Role> roles_of(const Scene& scene, Move move) {
  std::vector<Role> roles{{move.from, scene.mover}};
  if (has_middle(move)) roles.push_back({move.between(), scene.between});
  if (move.to != move.from) roles.push_back({move.to, scene.target});
  return roles;
}

/// A quick test, before anything is changed.
bool has_room(const Script& script, const Scene& scene, Move move) {
  if (!script.board().is_dark(move.from) || !script.is_open(move.to)) return false;
  if (scene.between && !has_middle(move)) return false;
  if (scene.mover && scene.to_far_row != (move.to.row == script.board().far_row(scene.mover->colour)))
    return false;
  const auto fits = [&](Square square, std::optional<Piece> piece) {
    if (!piece) return script.is_open(square) && !script.board().at(square);
    return piece->king ? script.is_free(square) : script.can_place(square, piece->colour);
  };
  return fits(move.from, scene.mover) && (!has_middle(move) || fits(move.between(), scene.between)) &&
         (move.to == move.from || fits(move.to, scene.target));
}

bool cast(Script& script, Dice& dice, std::vector<Role> roles) {
  // Men first: a king's walk would close their squares to them.
  dice.shuffle(roles);
  std::ranges::stable_partition(roles, [](const Role& role) { return !role.piece || !role.piece->king; });
  return std::ranges::all_of(roles, [&](const Role& role) {
    if (!role.piece) return true;
    return role.piece->king ? bring_king(script, dice, role.square, role.piece->colour)
                            : script.place(role.square, role.piece->colour);
  });
}

/// Turns the squares of a move into points. A wrong move can lose a point on one square and gain one on
/// another, so the witnesses of one scene all err the same way: they score, or they must be ignored.
void call_witnesses(Script& script, Dice& dice, const Scene& scene, Move move, bool played, ErrandPlan plan) {
  const std::vector<Role> roles = roles_of(scene, move);
  if (!plan.peaceful && dice.one_in(3)) {
    const Colour mover = scene.mover ? scene.mover->colour : dice.pick(colours);
    bool shown = haunt(script, dice, played ? move.from : move.to, mover) ||
                 jump_ghost(script, dice, played ? move.from : move.to, mover);
    if (played && scene.between) shown |= haunt(script, dice, move.between(), scene.between->colour);
    if (played && !script.board().at(move.to)->king && dice.one_in(2)) strike_backward(script, dice, move.to);
    if (shown && !played) return;
  }
  const Square mover = played ? move.to : move.from;
  const bool is_king = script.board().at(mover) && script.board().at(mover)->king;
  if (plan.peaceful || !is_king || dice.one_in(2) || !strike_backward(script, dice, mover)) {
    run_errand(script, dice, mover, plan);
  }
  for (const Role& role : roles) {
    if (role.square == mover || dice.one_in(3)) continue;
    if (!run_errand(script, dice, role.square, plan) && role.piece) cross(script, dice, role.square, plan);
  }
}

/// How far a placing of the scene is from the wanted spot.
int distance(const Board& board, const Scene& scene, Move move, Spot spot) {
  switch (spot) {
    case Spot::left:
      return std::min(move.from.column, move.to.column);
    case Spot::right:
      return -std::max(move.from.column, move.to.column);
    case Spot::top:
      return std::min(move.from.row, move.to.row);
    case Spot::bottom:
      return -std::max(move.from.row, move.to.row);
    case Spot::anywhere:
      return 0;
    case Spot::near_crowning:
      break;
  }
  const auto walk = [&](Square square, std::optional<Piece> piece) {
    return piece && piece->king ? std::abs(square.row - board.far_row(piece->colour)) : 0;
  };
  return walk(move.from, scene.mover) + walk(move.between(), scene.between) + walk(move.to, scene.target);
}

}  // namespace

Scene scene_of(const Board& board, Move move) {
  Scene scene{board.at(move.from), move.to - move.from};
  if (has_middle(move)) scene.between = board.at(move.between());
  if (move.to != move.from) scene.target = board.at(move.to);
  scene.to_far_row = scene.mover && move.to.row == board.far_row(scene.mover->colour);
  return scene;
}

const std::vector<Scene>& scenes_of(Rule rule) {
  static const Tables tables = make_tables();
  return tables.at(rule);
}

bool stage_at(Script& script, Dice& dice, const Scene& scene, Square from, ErrandPlan plan) {
  const Move move{from, from + scene.offset};
  if (!script.is_open(from) || !has_room(script, scene, move)) return false;
  Script attempt = script;
  if (!cast(attempt, dice, roles_of(scene, move))) return false;
  const bool played = !attempt.objection(move);
  attempt.play(move);
  attempt.involve(move);
  call_witnesses(attempt, dice, scene, move, played, plan);
  script = std::move(attempt);
  return true;
}

bool stage(Script& script, Dice& dice, const Scene& scene, Spot spot, ErrandPlan plan) {
  std::vector<std::pair<int, Square>> origins;
  for (int row = 0; row < script.board().size(); ++row) {
    for (int column = 1 - row % 2; column < script.board().size(); column += 2) {
      const Square from{row, column};
      if (!script.is_free(from) || !has_room(script, scene, {from, from + scene.offset})) continue;
      origins.emplace_back(distance(script.board(), scene, {from, from + scene.offset}, spot), from);
    }
  }
  dice.shuffle(origins);
  while (!origins.empty()) {
    const auto nearest = std::ranges::min_element(origins, {}, &std::pair<int, Square>::first);
    if (stage_at(script, dice, scene, nearest->second, plan)) return true;
    origins.erase(nearest);
  }
  return false;
}

}  // namespace gabarito::checkers
