#pragma once

#include <array>
#include <optional>
#include <string>

#include "harness/games/diagonal6/free_form/clauses.hpp"

namespace gabarito::diagonal6::free_form {

/// Gathers the winners from sentences, and from lists under a heading.
class WinnerReader {
 public:
  explicit WinnerReader(std::array<char, 4> colour_of_player) : colour_of_player_(colour_of_player) {}

  /// Reads a clause that speaks of winning or of a tie.
  void read_statement(const Clause& clause);
  /// Reads `clause` if it goes on with the list of winners; if not, the list ends.
  bool read_list_item(const Clause& clause);
  /// Reads a bare name that follows a list and a blank line. It may instead be the heading of a hand, which
  /// only the next clause tells, so the hands must read it too.
  bool read_after_pause(const Clause& clause);
  /// A blank line or a border. After it a list goes on only with bare names.
  void pause();
  /// Something else was printed. A winner named after it replaces those named before.
  void interrupt();

  std::optional<std::string> finish();

 private:
  /// Sets of colours, a bit for each of A V R B P.
  struct Names {
    unsigned plain = 0;
    unsigned scored = 0;       ///< Named with a score.
    unsigned by_number = 0;    ///< From "jogador 2".
    unsigned bare_number = 0;  ///< From a number that may be a player.
    std::optional<int> score;
    bool scores_differ = false;

    /// Winners share one score, so differing scores are a table. Colours outrank numbers.
    unsigned winners() const;
  };

  /// What the lines of one list have in common, and a score table after it seldom has.
  struct Shape {
    bool score = false, colon = false, colour = false;
    bool operator==(const Shape&) const = default;
  };

  void add_names(const Clause& clause, Names& names) const;
  void close();

  std::array<char, 4> colour_of_player_;
  unsigned winners_ = 0;
  bool one_at_a_time_ = false;  ///< `winners_` came from statements of one winner each, and may grow.

  bool open_ = false;
  bool tie_ = false;
  int lines_skipped_ = 0;
  Names stated_, listed_;
  Shape list_shape_;
  /// Set from a pause in a list on: the winners named since.
  std::optional<unsigned> after_pause_;
};

}  // namespace gabarito::diagonal6::free_form
