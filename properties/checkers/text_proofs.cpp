#include "engine/checkers/write.hpp"
#include "properties/checkers/proof_list.hpp"

namespace gabarito::checkers::proving {
namespace {

/// One point for the actor, on a board of any size.
Trio one_point(const Actor& a, bool crowning, int size = 8) {
  if (crowning) return {{a.stands() + going(here, a.way)}, a.short_of_far_row(1, size)};
  return {{a.captures()}, {.size = size}};
}

/// Adds a claim whose case is its twin, a game of one point, after `edit`. Where that adds a move, a control
/// has a plainly invalid one in its place.
template <class Edit>
void add_edited(ProofList& list, const Claim& made, Edit edit) {
  for (std::size_t take = 0; take < takes_of_a_claim; ++take) {
    const Actor a = men()[(list.all.size() / takes_of_a_claim + take) % men().size()];
    for (const Game& twin : list.staged(one_point(a, take == 1), take)) {
      Game game = twin;
      edit(game);
      if (std::ranges::any_of(game.moves, Rules::ends)) continue;
      std::vector<Game> games{game, twin};
      if (game.moves.size() > twin.moves.size()) {
        // A piece on its origin would make it a test of the move's shape.
        if (made.rule == static_cast<int>(Rule::terminator) && trace(game, list.reading()).front().piece)
          continue;
        games.emplace_back(game).moves.front() = {{1, 3}, {2, 4}};
      }
      list.add(made, games);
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
  // Each has a light square. Most have three equal numbers, and the last satisfies a == b == c == d in C.
  for (const Move move : {Move{{1, 1}, {2, 2}}, Move{{2, 2}, {2, 3}}, Move{{3, 2}, {2, 2}},
                          Move{{2, 2}, {3, 2}}, Move{{2, 3}, {2, 2}}, Move{{2, 2}, {1, 1}}}) {
    add_edited(list, claim(Rule::terminator, "goes on after " + write(move)),
               [=](Game& game) { game.moves.insert(game.moves.begin(), move); });
  }
}

/// A point on each size of board and along each edge. The controls are the same point in the middle of the
/// smallest board, and a move that only the board shows to be invalid.
void add_input_proofs(ProofList& list) {
  const auto add = [&](const std::string& name, const Actor& a, bool crowning, Trio trio) {
    for (std::size_t take = 0; take < takes_of_a_claim; ++take) {
      const std::array<Diagram, takes_of_a_claim> invalid{a.takes(here, a.way),
                                                          a.captures() + standing(times(2, a.way), a.foe()),
                                                          a.stands() + going(here, times(2, a.way))};
      const Trio plain = one_point(a, crowning);
      const Placing middle{.row = a.short_of_far_row(4).row,
                           .column = a.piece.colour == Colour::black ? 4 : 3};
      trio.elsewhere = {{plain.diagrams.front(), crowning ? plain.placing : middle}, {invalid[take], {}}};
      list.add(claim(Rule::input, name + ": " + a.name()), list.staged(trio, take));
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

/// Black's and white's points, by captures.
Game scoring(ProofList& list, std::array<int, 2> points) {
  const int size = std::ranges::max(points) > 2 ? largest_size : 8;
  std::vector<Square> squares;
  for (int square = size; square < size * (size - 1); ++square)
    squares.push_back({square / size, square % size});
  for (;;) {
    Script script(size, list.reading());
    std::array<int, 2> left = points;
    list.dice().shuffle(squares);
    for (const Colour colour : colours) {
      const Square way{forward(colour), 1};
      for (const Square from : squares) {
        const Square to = from + times(2, way);
        if (left[static_cast<std::size_t>(colour)] == 0) break;
        if (!script.is_free(to) || to.row == script.board().far_row(colour) ||
            !script.can_place(from, colour) || !script.place(from + way, opponent(colour)))
          continue;
        script.place(from, colour);
        script.play({from, to});
        --left[static_cast<std::size_t>(colour)];
      }
    }
    if (left != std::array{0, 0}) continue;
    if (script.length() == 0 && script.place({3, 2}, Colour::black)) script.play({{3, 2}, {4, 3}});
    for (int count = 0; count < 2 * list.bystanders();)
      count += script.place(list.dice().pick(squares), colours[static_cast<std::size_t>(count % 2)]) ? 1 : 0;
    return script.finish();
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

}  // namespace

void add_output_proofs(ProofList& list) {
  const int rule = static_cast<int>(Rule::output);
  for (const std::array<int, 2> points :
       {std::array{1, 0}, {0, 1}, {1, 1}, {0, 0}, {2, 1}, {1, 2}, {10, 2}, {2, 10}}) {
    const std::string name = std::to_string(points[0]) + " to " + std::to_string(points[1]);
    const Game game = scoring(list, points);
    // The last line is held against the program's own scores.
    list.add({rule, "result of " + name, Demand::invariant}, {game});
    if (points[0] + points[1] <= 2)
      list.add({rule, "lines of " + name, Demand::presence, {0, 1, result_index}}, {game});
    if (points[0] + points[1] == 0)
      list.add({rule, "no points", Demand::right_values, {0, 1}, {result_index}}, {game});
  }
  // No rule of play can give a point to a side that has not moved.
  for (const Actor& a : {men()[0], men()[1]}) {
    list.add({rule, "no points at rest: " + a.name(), Demand::right_values, {1 - a.part()}, {a.part()}},
             list.staged({{a.stands() + going(here, a.way)}}, 0));
  }
}

void add_text_proofs(ProofList& list) {
  add_terminator_proofs(list);
  add_input_proofs(list);
  add_advisory_proofs(list);
}

}  // namespace gabarito::checkers::proving
