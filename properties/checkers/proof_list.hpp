// What the files that write the proofs share.
#pragma once

#include <algorithm>
#include <tuple>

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
  /// More controls, each in a place of its own.
  std::vector<std::pair<Diagram, Placing>> elsewhere{};
};

class ProofList {
 public:
  ProofList(std::uint64_t seed, Reading reading) : seed_(seed), dice_(seed), reading_(reading) {}

  Reading reading() const { return reading_; }

  properties::Dice& dice() { return dice_; }
  /// How many men stand idle on each side. They make the games of other seeds unlike the public ones.
  int bystanders() const { return seed_ == properties::public_proofs ? 0 : 2; }

  /// None if there is no room.
  std::vector<Game> staged(Trio trio, std::size_t take);
  /// The case comes first. It is given the controls that every claim of its kind needs.
  void add(Claim made, std::vector<Game> games);

  /// Stages `draw(actor, take)` for each actor. `adjust` may narrow the claim.
  template <class Draw, class Adjust>
  void add(const Claim& base, const std::vector<Actor>& actors, Draw draw, Adjust adjust) {
    for (const Actor& actor : actors) {
      Claim made = base;
      made.name += ": " + actor.name();
      adjust(made, actor);
      for (std::size_t take = 0; take < takes_of_a_claim; ++take) {
        Trio trio = draw(actor, take);
        trio.placing.shows_kings = made.rule != static_cast<int>(Rule::kings);
        add(made, staged(std::move(trio), take));
      }
    }
  }

  template <class Draw>
  void add(const Claim& base, const std::vector<Actor>& actors, Draw draw) {
    add(base, actors, draw, [](Claim&, const Actor&) {});
  }

  std::vector<properties::Proof<Game>> all;

 private:
  void add_control(std::vector<Game>& games, const Diagram& diagram, Placing placing);

  std::uint64_t seed_;
  properties::Dice dice_;
  Reading reading_;
  /// The controls that stand in a place of their own. Claims share them, which saves runs.
  std::vector<std::tuple<Diagram, Placing, std::vector<Game>>> shared_;
};

inline Claim claim(Rule rule, std::string name) {
  return {.rule = static_cast<int>(rule), .name = std::move(name), .shown_by = {0, 1}};
}

/// A move that must be ignored, after which the actor, still on its square, scores: by a capture, or in the
/// second take by crowning. The twin lacks that move, and another control has an invalid move of another
/// kind.
Trio ignored(const Actor& a, const Diagram& attempt, std::size_t take);

/// Proofs of what a move may be and what it does (C3 to C9, C11).
void add_move_proofs(ProofList& list);
/// Proofs of printing (C13).
void add_output_proofs(ProofList& list);
/// Proofs of reading (C1, C12), and of the advisory rules.
void add_text_proofs(ProofList& list);

}  // namespace gabarito::checkers::proving
