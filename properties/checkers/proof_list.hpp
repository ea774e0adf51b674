// What the files that write the proofs share.
#pragma once

#include <algorithm>

#include "properties/checkers/mistake_list.hpp"
#include "properties/checkers/proofs.hpp"
#include "properties/checkers/staging.hpp"

namespace gabarito::checkers::proving {

using properties::Claim;
using properties::Demand;

inline constexpr std::size_t takes_of_a_claim = 3;
inline constexpr std::size_t result_index = 2;
inline constexpr Square here{0, 0};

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
  std::string side() const { return Scope{piece.colour}.name(); }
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

inline Diagram standing(Square square, Piece piece) { return {{{square, piece}}}; }
inline Diagram going(Square from, Square to) { return {{}, {{from, to}}}; }

/// Ordered so that the first few already differ in colour and direction.
inline std::vector<Actor> men() {
  return {{{Colour::black}, {1, 1}},
          {{Colour::white}, {-1, -1}},
          {{Colour::white}, {-1, 1}},
          {{Colour::black}, {1, -1}}};
}

inline std::vector<Actor> kings() {
  std::vector<Actor> all;
  for (const int heading : {-1, 1}) {
    for (const Actor man : men()) all.push_back({man.king(), times(heading, man.way)});
  }
  return all;
}

inline std::vector<Actor> everyone() {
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
      made.traits = {actor.side()};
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

inline Claim claim(Rule rule, std::string name, const std::vector<Rule>& leans_on = {}) {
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
Trio ignored(const Actor& a, const Diagram& attempt, std::size_t take);

/// Proofs of what a move may be and what it does (C3 to C9, C11).
void add_move_proofs(ProofList& list);
/// Proofs of printing (C13).
void add_output_proofs(ProofList& list);
/// Proofs of reading (C1, C12), and of the advisory rules.
void add_text_proofs(ProofList& list);

}  // namespace gabarito::checkers::proving
