#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/checkers/board.hpp"
#include "engine/text/lines.hpp"

namespace gabarito::checkers {

/// Room for ten million moves, even in UTF-16.
inline constexpr std::size_t max_input = std::size_t{256} << 20;

/// Reads a game a move at a time, so that its length costs no memory.
class GameReader {
 public:
  explicit GameReader(input::Source source);

  /// Call this first, once.
  input::Parsed<Board> board();

  /// The next move, or nothing at the end of the game. Text after the terminator is never looked at.
  input::Parsed<std::optional<Move>> next_move();

  int terminator() const { return terminator_; }
  const std::vector<input::Problem>& warnings() const { return warnings_; }

 private:
  input::Parsed<int> size();

  input::LineReader lines_;
  int terminator_ = 0;
  std::vector<input::Problem> warnings_;
};

input::Parsed<Game> read(std::string_view text);

}  // namespace gabarito::checkers
