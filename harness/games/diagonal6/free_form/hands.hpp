#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "harness/games/diagonal6/free_form/clauses.hpp"

namespace gabarito::diagonal6::free_form {

/// Gathers what the output says of each player's chips, and keeps the last listing.
class HandReader {
 public:
  /// The heading that the clauses stand under.
  enum class Heading { none, hands, scores };

  explicit HandReader(std::array<char, 4> colour_of_player) : colour_of_player_(colour_of_player) {}

  /// Whether `clause` is more of the open hand, though it might pass for part of the towers.
  bool claims(const Clause& clause) const;
  /// Reads `clause` if it is about a hand or a player's score, or heads those.
  bool read(const Clause& clause);
  /// A blank line or a border.
  void pause() { paused_ = true; }
  /// Another subject. What follows does not go on with the open hand.
  void close() { open_ = false; }
  /// Towers or a move were printed, so hands that follow are of a later moment.
  void end_listing();

  std::array<std::optional<std::string>, 4> finish() const;

 private:
  /// What one label, and the lines under it, say.
  struct Statement {
    std::size_t player = 0;
    int listing = 0;
    std::vector<Item> parts;
    bool under_heading = false;
    bool says_hand = false;  ///< It has a word such as "mão" or "fichas".
    bool says_empty = false;
    bool says_score = false;
    bool ends_at_colon = false;
    bool by_records = false;  ///< Every line names the owner and one chip.
    bool by_bare_number = false;
    std::optional<int> count;
  };

  /// Who a clause is about, and which of its items say so.
  struct Label {
    std::optional<std::size_t> player;
    std::optional<std::size_t> colour_at, bare_number_at;
  };

  Label label_of(const Clause& clause) const;
  std::optional<std::size_t> player_numbered(int number) const;
  bool read_labelled(const Clause& clause, const Label& label);
  bool read_unlabelled(const Clause& clause);
  bool read_loose_chips(const Clause& clause);
  bool continues(const Clause& clause) const;
  Statement& start(std::size_t player);
  static void add(const Clause& clause, const Label& label, Statement& hand);

  std::array<char, 4> colour_of_player_;
  std::vector<Statement> statements_;
  Heading heading_ = Heading::none;
  int listing_ = 0;
  int score_lines_ = 0;
  bool open_ = false;
  bool paused_ = false;
  bool counts_from_zero_ = false;
};

}  // namespace gabarito::diagonal6::free_form
