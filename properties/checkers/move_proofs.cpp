#include "properties/checkers/proof_list.hpp"

namespace gabarito::checkers::proving {

namespace {

/// The case has the attempt and then a point for the actor, and its twin the point alone.
Trio scoring_after(const Actor& a, const Diagram& attempt, bool peaceful) {
  const Diagram witness =
      peaceful ? going(here, a.aside()) + going(a.aside(), times(2, a.aside())) : a.takes(here, a.aside());
  return {{a.stands() + attempt + witness, a.stands() + Diagram{attempt.pieces} + witness},
          peaceful ? a.short_of_far_row(2) : Placing{}};
}

}  // namespace

Trio ignored(const Actor& a, const Diagram& attempt, std::size_t take) {
  const bool stays_short = std::ranges::all_of(
      attempt.moves, [&](Move move) { return move.to.row * forward(a.piece.colour) < 2; });
  const bool peaceful = take == 1 && !a.piece.king && stays_short;
  const Actor man{a.man(), {forward(a.piece.colour), a.way.column}};
  const std::array<Square, takes_of_a_claim> others{times(2, man.way), times(-1, man.way),
                                                    Square{0, 2 * man.way.column}};
  const Trio other = scoring_after(man, going(here, others[take]), peaceful);
  Trio trio = scoring_after(a, attempt, peaceful);
  trio.elsewhere = {{other.diagrams.front(), other.placing}};
  return trio;
}

namespace {

/// A jump that must be ignored. Its twin is the plain capture.
Trio refused(const Actor& a, const Diagram& scenery) {
  return {{a.stands() + scenery + going(here, times(2, a.way)), a.captures()}};
}

void only_movers_score(Claim& made, const Actor& a) {
  made.shown_by = {a.part()};
  made.given = {1 - a.part()};
}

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
      return Trio{
          {step + a.takes(a.way, a.aside()), standing(a.way, a.piece) + a.takes(a.way, a.aside()), step}};
    const Diagram crowning = going(a.way, a.way + a.aside());
    return Trio{{step + crowning, standing(a.way, a.piece) + crowning, step}, a.short_of_far_row(2)};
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
  list.add(claim(rule, "no point for a step"), men(), [&](const Actor& a, std::size_t) {
    return Trio{{step(a, here), a.stands() + going(times(-1, a.way), times(-2, a.way))}};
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
  const auto add_ignored = [&](const std::string& name, int rows, auto attempt) {
    list.add(claim(rule, "no crown by " + name), two, [=](const Actor& a, std::size_t) {
      const Diagram scenery{(a.stands() + attempt(a)).pieces};
      // The same move must be ignored in the middle of the board.
      return Trio{
          {a.stands() + attempt(a), scenery + step(a, before(a, 2))},
          a.short_of_far_row(rows),
          {{scoring_after(a, attempt(a), false).diagrams.front(), {}}, {a.stands() + attempt(a), {}}}};
    });
  };
  add_ignored("a blocked step", 1,
              [](const Actor& a) { return standing(a.way, a.foe()) + going(here, a.way); });
  add_ignored("a crooked move", 1, [](const Actor& a) { return going(here, {a.way.row, 3 * a.way.column}); });
  add_ignored("a jump over nothing", 2, [](const Actor& a) { return going(here, times(2, a.way)); });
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
  // The one way to a king's move that needs no step.
  list.add(claim(rule, "king captures straight after a capture"), men(), [](const Actor& a, std::size_t) {
    const Diagram back_again = a.takes(times(2, a.way), times(-1, a.aside()));
    return Trio{{a.captures() + back_again, a.captures() + Diagram{back_again.pieces}},
                a.short_of_far_row(2)};
  });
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
    const Diagram has_left = crowned(a) + a.takes(here, times(-1, a.way));
    return Trio{{crowned(a) + second, has_left, second}, a.short_of_far_row(1)};
  });
  list.add(claim(rule, "no crown left on a square"), two, [](const Actor& a, std::size_t) {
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
    return Trio{{walk + standing(a.way, a.foe()), walk, a.captures()}, a.short_of_far_row(2)};
  });
  list.add(claim(rule, "play on with one side gone"), two, [](const Actor& a, std::size_t) {
    const Diagram game = a.captures() + going(times(2, a.way), times(2, a.way) + a.aside());
    Trio trio{{game, game + standing(times(-1, a.way), a.foe())}, a.short_of_far_row(3)};
    trio.placing.may_wipe_out = true;
    return trio;
  });
  // A control shows that the move is refused: it would have scored.
  const auto add_invalid = [&](const std::string& name, auto attempt) {
    list.add(claim(rule, "goes on after " + name), two, [=](const Actor& a, std::size_t take) {
      Trio trio = scoring_after(a, attempt(a), take == 1);
      trio.diagrams.push_back(a.stands() + attempt(a));
      return trio;
    });
  };
  add_invalid("a backward capture", [](const Actor& a) { return a.takes(here, times(-1, a.way)); });
  add_invalid("an empty origin", [](const Actor& a) { return a.takes(times(-2, a.aside()), a.way); });
  if (!list.reading().alternate_turns) return;
  // The last move but one of each twin is the other side's waiting move.
  for (const Actor& a : two) {
    const Diagram twice = a.captures() + standing({0, 2}, a.piece) + a.takes({0, 2}, a.way);
    std::vector<Game> games = list.staged({{twice, twice}}, 0);
    if (!games.empty()) games[0].moves.erase(games[0].moves.end() - 2);
    list.add(claim(rule, "out of turn: " + a.name()), games);
  }
}

}  // namespace

void add_move_proofs(ProofList& list) {
  for (const auto add : {add_capture_proofs, add_origin_proofs, add_shape_proofs, add_landing_proofs,
                         add_heading_proofs, add_crowning_proofs, add_king_proofs, add_free_play_proofs}) {
    add(list);
  }
}

}  // namespace gabarito::checkers::proving
