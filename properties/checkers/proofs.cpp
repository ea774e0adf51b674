#include "properties/checkers/proofs.hpp"

#include <algorithm>

#include "engine/checkers/write.hpp"
#include "properties/checkers/mistake_list.hpp"
#include "properties/checkers/staging.hpp"

namespace gabarito::checkers {
namespace {

using properties::Claim;
using properties::Demand;

constexpr std::size_t takes_of_a_claim = 3;
constexpr std::size_t result_index = 2;
constexpr Square here{0, 0};

constexpr Square times(int count, Square way) { return {count * way.row, count * way.column}; }

/// A piece on the diagram's own square, about to go one way.
struct Actor {
  Piece piece;
  Square way;

  Piece man() const { return {piece.colour}; }
  Piece king() const { return {piece.colour, true}; }
  Piece foe(bool crowned = false) const { return {opponent(piece.colour), crowned}; }
  /// The same row's other diagonal.
  Square aside() const { return {way.row, -way.column}; }
  /// The diagonal that crosses `way`, in the direction of this side's men.
  Square across() const { return way.row == forward(piece.colour) ? aside() : times(-1, aside()); }
  std::size_t part() const { return static_cast<std::size_t>(piece.colour); }
  std::string name() const { return Scope{piece.colour, piece.king, {}, way.row > 0, way.column > 0}.name(); }
  /// Puts the diagram's square so many rows before the far one.
  Placing short_of_far_row(int rows, int size = 8) const {
    return {.size = size, .row = Board(size).far_row(piece.colour) - rows * forward(piece.colour)};
  }

  Diagram stands() const { return {{{here, piece}}}; }
  /// A capture by whatever is on `from`, with its victim.
  Diagram takes(Square from, Square heading) const {
    return {{{from + heading, foe()}}, {{from, from + times(2, heading)}}};
  }
  Diagram captures() const { return stands() + takes(here, way); }
};

Diagram standing(Square square, Piece piece) { return {{{square, piece}}}; }
Diagram going(Square from, Square to) { return {{}, {{from, to}}}; }

/// Ordered so that the first few already differ in colour and direction.
std::vector<Actor> men() {
  return {{{Colour::black}, {1, 1}},
          {{Colour::white}, {-1, -1}},
          {{Colour::white}, {-1, 1}},
          {{Colour::black}, {1, -1}}};
}

std::vector<Actor> kings() {
  std::vector<Actor> all;
  for (const int heading : {-1, 1}) {
    for (const Actor man : men()) all.push_back({man.king(), times(heading, man.way)});
  }
  return all;
}

std::vector<Actor> everyone() {
  std::vector<Actor> all = men();
  std::ranges::copy(kings(), std::back_inserter(all));
  return all;
}

/// The case comes first, and then its controls.
struct Trio {
  std::vector<Diagram> diagrams;
  Placing placing{};
};

class ProofList {
 public:
  ProofList(std::uint64_t seed, Reading reading) : seed_(seed), dice_(seed), reading_(reading) {}

  Reading reading() const { return reading_; }

  std::vector<Game> staged(Trio trio, std::size_t take) {
    trio.placing.take = take;
    trio.placing.bystanders = seed_ == properties::public_proofs ? 0 : 2;
    return stage_together(trio.diagrams, trio.placing, dice_, reading_);
  }

  void add(Claim made, std::vector<Game> games) {
    if (games.empty()) return;
    all.push_back({std::move(made), games.front(), {games.begin() + 1, games.end()}});
  }

  /// Stages `draw(actor, take)` for each actor. `adjust` may narrow the claim.
  template <class Draw, class Adjust>
  void add(const Claim& base, const std::vector<Actor>& actors, Draw draw, Adjust adjust) {
    for (const Actor& actor : actors) {
      Claim made = base;
      made.name += ": " + actor.name();
      adjust(made, actor);
      for (std::size_t take = 0; take < takes_of_a_claim; ++take) add(made, staged(draw(actor, take), take));
    }
  }

  template <class Draw>
  void add(const Claim& base, const std::vector<Actor>& actors, Draw draw) {
    add(base, actors, draw, [](Claim&, const Actor&) {});
  }

  std::vector<properties::Proof<Game>> all;

 private:
  std::uint64_t seed_;
  properties::Dice dice_;
  Reading reading_;
};

Claim claim(Rule rule, std::string name, const std::vector<Rule>& leans_on = {}) {
  Claim made{.rule = static_cast<int>(rule),
             .name = std::move(name),
             .shown_by = {0, 1},
             .else_by = {result_index},
             .by_contrast = true};
  for (const Rule other : leans_on) made.leans_on.push_back(static_cast<int>(other));
  return made;
}

/// A move that must be ignored, after which the actor, still on its square, scores: by a capture, or in the
/// second take by crowning. The twin lacks that move.
Trio ignored(const Actor& a, const Diagram& attempt, std::size_t take) {
  const Diagram scenery{attempt.pieces};
  const bool stays_short = std::ranges::all_of(
      attempt.moves, [&](Move move) { return move.to.row * forward(a.piece.colour) < 2; });
  const bool peaceful = take == 1 && !a.piece.king && stays_short;
  const Diagram witness =
      peaceful ? going(here, a.aside()) + going(a.aside(), times(2, a.aside())) : a.takes(here, a.aside());
  return {{a.stands() + attempt + witness, a.stands() + scenery + witness},
          peaceful ? a.short_of_far_row(2) : Placing{}};
}

/// A jump that must be ignored. Its twin is the plain capture.
Trio refused(const Actor& a, const Diagram& scenery) {
  return {{a.stands() + scenery + going(here, times(2, a.way)), a.captures()}};
}

void only_movers_score(Claim& made, const Actor& a) { made.shown_by = {a.part()}; }

void add_origin_proofs(ProofList& list) {
  constexpr Rule rule = Rule::origin_holds_piece;
  list.add(claim(rule, "empty origin"), men(), [](const Actor& a, std::size_t take) {
    if (take != 1) return Trio{{a.takes(here, a.way), a.captures()}};
    return Trio{{going(here, a.way), a.stands() + going(here, a.way)}, a.short_of_far_row(1)};
  });
  list.add(claim(rule, "empty origin, at the far row"), men(), [](const Actor& a, std::size_t) {
    return Trio{{going(here, a.way), a.stands() + going(here, a.way)}, a.short_of_far_row(1)};
  });
  list.add(claim(rule, "gone after a step"), everyone(), [](const Actor& a, std::size_t take) {
    const bool peaceful = take == 1 && !a.piece.king;
    const Diagram ghost = peaceful ? going(here, a.aside()) : a.takes(here, a.aside());
    // The step itself must work, which a capture or a crowning at its end shows.
    const Diagram step = a.stands() + going(here, a.way) + (peaceful ? Diagram{} : a.takes(a.way, a.way));
    return Trio{{step + ghost, step + Diagram{ghost.pieces}}, peaceful ? a.short_of_far_row(1) : Placing{}};
  });
  list.add(claim(rule, "gone after a capture"), everyone(), [](const Actor& a, std::size_t) {
    const Diagram ghost = a.takes(here, a.aside());
    return Trio{{a.captures() + ghost, a.captures() + Diagram{ghost.pieces}}};
  });
}

void add_shape_proofs(ProofList& list) {
  list.add(claim(Rule::diagonal, "step"), men(), [](const Actor& a, std::size_t take) {
    const Diagram step = a.stands() + going(here, a.way);
    if (take != 1)
      return Trio{{step + a.takes(a.way, a.aside()), standing(a.way, a.piece) + a.takes(a.way, a.aside())}};
    const Diagram crowning = going(a.way, a.way + a.aside());
    return Trio{{step + crowning, standing(a.way, a.piece) + crowning}, a.short_of_far_row(2)};
  });
  std::vector<Actor> actors = men();
  for (const std::size_t index : {0U, 1U, 6U, 7U}) actors.push_back(kings()[index]);
  const auto name_of = [](Square shape) {
    return "shape " + std::to_string(shape.row) + "x" + std::to_string(shape.column);
  };
  const auto towards = [](const Actor& a, Square shape) {
    return Square{shape.row * a.way.row, shape.column * a.way.column};
  };
  for (const Square shape : {Square{1, 3}, {2, 0}, {3, 3}, {1, 0}, {0, 2}, {3, 1}, {1, 2}}) {
    list.add(claim(Rule::diagonal, name_of(shape)), actors, [&](const Actor& a, std::size_t take) {
      return ignored(a, going(here, towards(a, shape)), take);
    });
  }
  // With opponents where a program that takes the move for a capture looks for its victim.
  for (const Square shape : {Square{3, 3}, {2, 0}, {2, 6}, {2, 1}, {2, 4}}) {
    list.add(claim(Rule::diagonal, name_of(shape) + " over an opponent"), actors,
             [&](const Actor& a, std::size_t) {
               Diagram attempt = a.stands() + standing(a.way, a.foe()) + going(here, towards(a, shape));
               if (shape.row == 3) attempt = attempt + standing(times(2, a.way), a.foe());
               if (shape.column == 6) attempt = attempt + standing(towards(a, {1, 3}), a.foe());
               return Trio{{attempt, a.captures()}};
             });
  }
}

void add_landing_proofs(ProofList& list) {
  const auto add = [&](const std::string& name, const std::vector<Actor>& actors, auto blocker) {
    list.add(claim(Rule::empty_destination, "jump onto " + name), actors, [=](const Actor& a, std::size_t) {
      return refused(a, standing(a.way, a.foe()) + standing(times(2, a.way), blocker(a)));
    });
    list.add(claim(Rule::empty_destination, "step onto " + name), actors,
             [=](const Actor& a, std::size_t take) {
               return ignored(a, standing(a.way, blocker(a)) + going(here, a.way), take);
             });
  };
  add("an opponent", everyone(), [](const Actor& a) { return a.foe(); });
  add("its own man", everyone(), [](const Actor& a) { return a.man(); });
  add("an opposing king", {men()[0], men()[1]}, [](const Actor& a) { return a.foe(true); });
  add("its own king", {men()[2], men()[3]}, [](const Actor& a) { return a.king(); });
}

void add_heading_proofs(ProofList& list) {
  for (const bool royal : {false, true}) {
    list.add(claim(Rule::men_go_forward, royal ? "backward capture of a king" : "backward capture"), men(),
             [=](const Actor& a, std::size_t) {
               const Square far = times(2, a.way);
               const Diagram victim = standing(a.way, a.foe(royal));
               return Trio{{standing(far, a.piece) + victim + going(far, here),
                            a.stands() + victim + going(here, far)}};
             });
  }
  list.add(claim(Rule::men_go_forward, "backward step"), men(),
           [](const Actor& a, std::size_t take) { return ignored(a, going(here, times(-1, a.way)), take); });
}

void add_capture_proofs(ProofList& list) {
  constexpr Rule rule = Rule::capture;
  list.add(claim(rule, "capture"), men(), [](const Actor& a, std::size_t) {
    return Trio{{a.captures(), a.stands() + standing(a.way, a.foe()) + going(here, a.aside())}};
  });
  list.add(claim(rule, "jump over nothing"), everyone(),
           [](const Actor& a, std::size_t) { return refused(a, {}); });
  list.add(claim(rule, "jump over its own man"), everyone(),
           [](const Actor& a, std::size_t) { return refused(a, standing(a.way, a.man())); });
  std::vector<Actor> actors = men();
  for (const std::size_t index : {0U, 1U, 6U, 7U}) actors.push_back(kings()[index]);
  list.add(claim(rule, "jump over its own king"), actors, [](const Actor& a, std::size_t) {
    const Diagram scenery = a.stands() + standing(a.way, a.king());
    return Trio{{scenery + going(here, times(2, a.way)), scenery, a.captures()}};
  });
  list.add(
      claim(rule, "capture of a king"), actors,
      [](const Actor& a, std::size_t) {
        const Diagram scenery = a.stands() + standing(a.way, a.foe(true));
        return Trio{{scenery + going(here, times(2, a.way)), scenery, a.captures()}};
      },
      only_movers_score);
  list.add(claim(rule, "victim removed"), everyone(), [](const Actor& a, std::size_t) {
    const Square start = a.way - times(2, a.across());
    const Diagram second = standing(start, a.man()) + a.takes(start, a.across());
    return Trio{{a.captures() + second, a.captures(), second}};
  });
  list.add(claim(rule, "arrives after a capture"), men(), [](const Actor& a, std::size_t) {
    const Square landing = times(2, a.way);
    const Diagram second = a.takes(landing, a.aside());
    return Trio{{a.captures() + second, a.captures(), standing(landing, a.piece) + second}};
  });
  list.add(claim(rule, "refused jump moves nothing"), men(),
           [](const Actor& a, std::size_t take) { return ignored(a, going(here, times(2, a.way)), take); });
}

void add_crowning_proofs(ProofList& list) {
  constexpr Rule rule = Rule::crowning;
  const std::vector<Actor> two{men()[0], men()[1]};
  const auto step = [](const Actor& a, Square from) {
    return standing(from, a.piece) + going(from, from + a.way);
  };
  const auto before = [](const Actor& a, int rows) { return Square{-rows * a.way.row, 0}; };
  list.add(claim(rule, "crowning by a step"), men(), [&](const Actor& a, std::size_t) {
    return Trio{{step(a, here), step(a, before(a, 2))}, a.short_of_far_row(1)};
  });
  list.add(claim(rule, "crowning by a capture"), men(), [&](const Actor& a, std::size_t) {
    return Trio{{a.captures(), standing(before(a, 2), a.piece) + a.takes(before(a, 2), a.way)},
                a.short_of_far_row(2)};
  });
  list.add(claim(rule, "no crown a row short"), two, [&](const Actor& a, std::size_t) {
    return Trio{{step(a, here), step(a, before(a, 2))}, a.short_of_far_row(2)};
  });
  list.add(claim(rule, "two crownings"), two, [&](const Actor& a, std::size_t) {
    return Trio{{step(a, here) + step(a, {0, 2}), step(a, here), step(a, {0, 2})}, a.short_of_far_row(1)};
  });
  list.add(
      claim(rule, "the point outlives the king"), two,
      [](const Actor& a, std::size_t) {
        const Diagram scenery = a.stands() + standing(a.way, a.foe(true));
        return Trio{{scenery + going(here, times(2, a.way)), scenery}};
      },
      [](Claim& made, const Actor& a) {
        made.shown_by = {1 - a.part()};
        made.given = {a.part()};
      });
  const auto add_ignored = [&](const std::string& name, Rule other, int rows, auto attempt) {
    list.add(claim(rule, "no crown by " + name, {other}), two, [=](const Actor& a, std::size_t) {
      const Diagram scenery{(a.stands() + attempt(a)).pieces};
      return Trio{{a.stands() + attempt(a), scenery + step(a, before(a, 2))}, a.short_of_far_row(rows)};
    });
  };
  add_ignored("a blocked step", Rule::empty_destination, 1,
              [](const Actor& a) { return standing(a.way, a.foe()) + going(here, a.way); });
  add_ignored("a crooked move", Rule::diagonal, 1,
              [](const Actor& a) { return going(here, {a.way.row, 3 * a.way.column}); });
  add_ignored("a jump over nothing", Rule::capture, 2,
              [](const Actor& a) { return going(here, times(2, a.way)); });
}

void add_king_proofs(ProofList& list) {
  constexpr Rule rule = Rule::kings;
  const std::vector<Actor> two{men()[0], men()[1]};
  const auto back = [](const Actor& a) { return Square{-forward(a.piece.colour), a.way.column}; };
  list.add(claim(rule, "king captures"), kings(),
           [](const Actor& a, std::size_t) { return Trio{{a.captures(), Diagram{a.captures().pieces}}}; });
  list.add(claim(rule, "king steps and stays a king"), kings(), [&](const Actor& a, std::size_t) {
    const Diagram witness = a.takes(a.way, back(a));
    return Trio{{a.stands() + going(here, a.way) + witness, a.stands() + Diagram{witness.pieces}}};
  });
  list.add(claim(rule, "king captures and stays a king"), kings(), [&](const Actor& a, std::size_t) {
    return Trio{{a.captures() + a.takes(times(2, a.way), back(a)), a.captures()}};
  });
  list.add(claim(rule, "king jumps nothing, beside an opponent"), kings(), [](const Actor& a, std::size_t) {
    const Diagram jump = a.stands() + going(here, times(2, a.way));
    return Trio{{jump + standing(a.aside(), a.foe()), jump}};
  });
  const auto crowned = [](const Actor& a) { return a.stands() + going(here, a.way) + going(a.way, here); };
  list.add(claim(rule, "no second crown by a step"), men(), [&](const Actor& a, std::size_t) {
    return Trio{{crowned(a) + going(here, a.aside()), crowned(a)}, a.short_of_far_row(1)};
  });
  list.add(claim(rule, "no second crown by a capture"), {kings()[4], kings()[5]},
           [](const Actor& a, std::size_t) {
             return Trio{{a.captures(), Diagram{a.captures().pieces}}, a.short_of_far_row(2)};
           });
  list.add(claim(Rule::crowning, "crowning where a king was crowned"), two, [&](const Actor& a, std::size_t) {
    const Square other{0, 2 * a.way.column};
    const Diagram second = standing(other, a.piece) + going(other, a.way);
    return Trio{{crowned(a) + second, crowned(a), second}, a.short_of_far_row(1)};
  });
  list.add(claim(rule, "no crown left on a square", {Rule::men_go_forward}), two,
           [](const Actor& a, std::size_t) {
             const Diagram follower = standing(times(-1, a.way), a.piece) + going(times(-1, a.way), here) +
                                      a.takes(here, times(-1, a.aside()));
             return Trio{{standing(here, a.king()) + going(here, a.aside()) + follower, follower}};
           });
}

void add_free_play_proofs(ProofList& list) {
  constexpr Rule rule = Rule::free_play;
  const std::vector<Actor> two{men()[0], men()[1]};
  list.add(claim(rule, "twice in a row"), two, [](const Actor& a, std::size_t take) {
    const auto scores = [&](Square from) {
      return standing(from, a.piece) + (take == 1 ? going(from, from + a.way) : a.takes(from, a.way));
    };
    return Trio{{scores(here) + scores({0, 2}), scores(here), scores({0, 2})},
                take == 1 ? a.short_of_far_row(1) : Placing{}};
  });
  list.add(claim(rule, "capture passed up"), two, [](const Actor& a, std::size_t) {
    const Diagram walk = a.stands() + going(here, a.aside()) + going(a.aside(), times(2, a.aside()));
    return Trio{{walk + standing(a.way, a.foe()), walk}, a.short_of_far_row(2)};
  });
  list.add(claim(rule, "play on with one side gone"), two, [](const Actor& a, std::size_t) {
    const Diagram game = a.captures() + going(times(2, a.way), times(2, a.way) + a.aside());
    Trio trio{{game, game + standing(times(-1, a.way), a.foe())}, a.short_of_far_row(3)};
    trio.placing.may_wipe_out = true;
    return trio;
  });
  list.add(
      claim(rule, "goes on after an invalid move", {Rule::men_go_forward}), two,
      [](const Actor& a, std::size_t take) { return ignored(a, going(here, times(-1, a.aside())), take); });
  if (!list.reading().alternate_turns) return;
  // The last move but one of each twin is the other side's waiting move.
  for (const Actor& a : two) {
    const Diagram twice = a.captures() + standing({0, 2}, a.piece) + a.takes({0, 2}, a.way);
    std::vector<Game> games = list.staged({{twice, twice}}, 0);
    if (!games.empty()) games[0].moves.erase(games[0].moves.end() - 2);
    list.add(claim(rule, "out of turn: " + a.name()), games);
  }
}

/// One point for the actor, on a board of any size.
Trio one_point(const Actor& a, bool crowning, int size = 8) {
  if (crowning) return {{a.stands() + going(here, a.way)}, a.short_of_far_row(1, size)};
  return {{a.captures()}, {.size = size}};
}

/// Adds a claim whose case is its twin, a game of one point, after `edit`.
template <class Edit>
void add_edited(ProofList& list, const Claim& made, Edit edit) {
  for (std::size_t take = 0; take < takes_of_a_claim; ++take) {
    const Actor a = men()[(list.all.size() / takes_of_a_claim + take) % men().size()];
    for (const Game& twin : list.staged(one_point(a, take == 1), take)) {
      Game game = twin;
      edit(game);
      if (!std::ranges::any_of(game.moves, Rules::ends)) list.add(made, {game, twin});
    }
  }
}

void add_terminator_proofs(ProofList& list) {
  for (const int value : {7, -1, 1, 99}) {
    add_edited(list, claim(Rule::terminator, "ends with " + std::to_string(value)),
               [=](Game& game) { game.terminator = value; });
  }
  list.add(claim(Rule::terminator, "own square"), men(),
           [](const Actor& a, std::size_t take) { return ignored(a, going(here, here), take); });
  // Each has a light square, and all but one has three equal numbers.
  for (const Move move : {Move{{1, 1}, {2, 2}}, Move{{2, 2}, {2, 3}}, Move{{3, 2}, {2, 2}},
                          Move{{2, 2}, {3, 2}}, Move{{2, 3}, {2, 2}}}) {
    add_edited(
        list,
        claim(Rule::terminator, "goes on after " + write(move), {Rule::origin_holds_piece, Rule::diagonal}),
        [=](Game& game) { game.moves.insert(game.moves.begin(), move); });
  }
}

/// A point on each size of board and along each edge. The controls are the same point in the middle of the
/// smallest board, and a move that only the board shows to be invalid.
void add_input_proofs(ProofList& list) {
  const auto add = [&](const std::string& name, const Actor& a, bool crowning, const Trio& trio) {
    for (std::size_t take = 0; take < takes_of_a_claim; ++take) {
      const std::array<Diagram, takes_of_a_claim> invalid{a.takes(here, a.way),
                                                          a.captures() + standing(times(2, a.way), a.foe()),
                                                          a.stands() + going(here, times(2, a.way))};
      std::vector<Game> games = list.staged(trio, take);
      if (games.empty()) continue;
      for (const Trio& control : {one_point(a, crowning), Trio{{invalid[take]}}})
        std::ranges::copy(list.staged(control, take), std::back_inserter(games));
      // The smallest board's middle reaches its edges.
      games.erase(std::remove(games.begin() + 1, games.end(), Game(games.front())), games.end());
      Claim made = claim(Rule::input, name + ": " + a.name());
      // The same answer on two boards is no sign of having read either.
      made.by_contrast = false;
      list.add(made, games);
    }
  };
  for (const int size : {12, 10, 8}) {
    const std::string board = "size " + std::to_string(size);
    for (const Actor& a : men()) {
      // From the edge behind it, and from the edge at its side.
      const Placing back = a.short_of_far_row(size - 1, size);
      add(board + ", first row", a, false, {{a.captures()}, back});
      add(board + ", edge", a, false,
          {{a.captures()}, {.size = size, .column = a.way.column > 0 ? 0 : size - 1}});
      if (size > 8 && a.way.row == a.way.column) add(board + ", far row", a, true, one_point(a, true, size));
    }
  }
}

/// Black's and white's points, by captures side by side, or by crownings where there are few.
Game scoring(std::array<int, 2> points, bool crowning, Reading reading) {
  const int size = std::ranges::max(points) > 2 ? largest_size : 8;
  Script script(size, reading);
  for (const Colour colour : colours) {
    const Square way{forward(colour), 1};
    int left = points[static_cast<std::size_t>(colour)];
    for (int square = 0; square < size * size && left > 0; ++square) {
      const Square from{square / size, square % size};
      const Square to = from + times(crowning ? 1 : 2, way);
      if (!script.is_free(to) || crowning != (to.row == script.board().far_row(colour))) continue;
      if (!script.can_place(from, colour) || (!crowning && !script.place(from + way, opponent(colour))))
        continue;
      script.place(from, colour);
      script.play({from, to});
      --left;
    }
  }
  if (script.length() == 0 && script.place({3, 2}, Colour::black)) script.play({{3, 2}, {4, 3}});
  return script.finish();
}

void add_output_proofs(ProofList& list) {
  for (const std::array<int, 2> points :
       {std::array{1, 0}, {0, 1}, {1, 1}, {0, 0}, {2, 1}, {1, 2}, {10, 2}, {2, 10}}) {
    const std::string name = std::to_string(points[0]) + " to " + std::to_string(points[1]);
    const int rule = static_cast<int>(Rule::output);
    const auto add = [&](const Claim& made) {
      list.add(made, {scoring(points, false, list.reading())});
      if (std::ranges::max(points) <= 2) list.add(made, {scoring(points, true, list.reading())});
    };
    add({.rule = rule, .name = "result of " + name, .shown_by = {result_index}, .given = {0, 1}});
    if (points[0] + points[1] > 2) continue;
    add({.rule = rule,
         .name = "lines of " + name,
         .demand = Demand::presence,
         .shown_by = {0, 1, result_index}});
  }
  // Only a fault in printing spoils both sides' scores, by captures and by crownings, and leaves the result
  // right.
  for (const int take : {0, 1, 2, 3}) {
    list.add({.rule = static_cast<int>(Rule::output),
              .name = "scores",
              .demand = Demand::printing,
              .shown_by = {0, 1},
              .given = {result_index}},
             {scoring({take % 2, 1 - take % 2}, take >= 2, list.reading())});
  }
}

void add_advisory_proofs(ProofList& list) {
  for (const Square off : {Square{-1, 2}, {3, 8}, {8, 3}, {2, -1}, {99, 98}}) {
    for (const bool leaving : {true, false}) {
      const Square edge{std::clamp(off.row + 1, 0, 7), std::clamp(off.column + 1, 0, 7)};
      const Move move = notate(leaving ? Move{edge, off} : Move{off, edge}, list.reading());
      add_edited(list, claim(Rule::on_board, "off the board " + write(move)),
                 [=](Game& game) { game.moves.insert(game.moves.begin(), move); });
    }
  }
  add_edited(list, claim(Rule::on_board, "a board's length before the board"), [](Game& game) {
    for (Square* square : {&game.moves.back().from, &game.moves.back().to}) square->row -= game.board.size();
  });
  for (const Actor& a : {kings()[0], kings()[1]}) {
    std::vector<Game> games = list.staged({{a.captures()}, a.short_of_far_row(0)}, 0);
    if (games.empty()) continue;
    // The twin crowns the king; here it starts where it was crowned.
    Game game = located(games[0], list.reading());
    game.board.clear(game.moves.front().from);
    game.board.put(game.moves.front().to, a.man());
    game.moves.erase(game.moves.begin());
    list.add(claim(Rule::starting_kings, "starts as a king: " + a.name()),
             {notated(game, list.reading()), games[0]});
  }
}

/// A king must be crowned and walked to its place, and no control shows that all of that went well. So proofs
/// with kings lean on the rules of that walk, and come after those rules' own.
void put_kings_last(std::vector<properties::Proof<Game>>& all) {
  const auto stage_of = [](const properties::Proof<Game>& proof) {
    if (proof.claim.rule == static_cast<int>(Rule::kings)) return 1;
    return proof.claim.name.find("king") == std::string::npos ? 0 : 2;
  };
  for (properties::Proof<Game>& proof : all) {
    if (stage_of(proof) == 0) continue;
    // A king that acts on the move after its crowning needs only the square that it has left.
    if (stage_of(proof) == 1 && proof.input.moves.size() <= 2) {
      proof.claim.leans_on.push_back(static_cast<int>(Rule::origin_holds_piece));
      continue;
    }
    for (const Rule rule :
         {Rule::origin_holds_piece, Rule::diagonal, Rule::crowning, Rule::kings, Rule::free_play}) {
      if (static_cast<int>(rule) != proof.claim.rule) proof.claim.leans_on.push_back(static_cast<int>(rule));
    }
  }
  std::ranges::stable_sort(all, {}, stage_of);
}

}  // namespace

std::vector<properties::Proof<Game>> proofs(std::uint64_t seed, Reading reading) {
  ProofList list(seed, reading);
  for (const auto add :
       {add_output_proofs, add_capture_proofs, add_origin_proofs, add_shape_proofs, add_landing_proofs,
        add_heading_proofs, add_crowning_proofs, add_king_proofs, add_free_play_proofs, add_terminator_proofs,
        add_input_proofs, add_advisory_proofs}) {
    add(list);
  }
  put_kings_last(list.all);
  return std::move(list.all);
}

}  // namespace gabarito::checkers
