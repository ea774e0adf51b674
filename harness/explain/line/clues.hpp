// What a watched run shows of where a program goes wrong.
#pragma once

#include "harness/explain/line/watch.hpp"

namespace gabarito::explain::line {

struct Clue {
  LineEvidence evidence;
  /// No line if the clue cannot choose one.
  toolchain::Spot spot{};
  std::vector<Message> account{};
};

/// The loop that a run which was stopped did not leave.
std::optional<Clue> stuck_loop(const Editable& program, const Watched& watched);

/// The first read of a line that had no room for all of it, if the case passes with more room.
std::optional<Clue> cut_line(const Editable& program, const Watched& watched);

/// The first read that failed unnoticed, unless it fails in runs that pass too.
std::optional<Clue> failed_read(const Editable& program, const Watched& watched,
                                const std::vector<Watched>& others);

/// What the read at a line took from the input when it first went astray; nothing if that was not seen.
std::optional<Message> misread_at(const Editable& program, const Watched& watched,
                                  const toolchain::Spot& spot, syntax::Cause cause);

/// A variable that is declared without a value, and whose first value changes what the program does.
std::optional<Clue> unset_variable(const Editable& program, Watch& watch, const Watched& watched);

/// The statement that printed the first byte of a wrong form, or a word that no right answer has.
std::optional<Clue> wrong_print(const Editable& program, const Watched& watched,
                                const std::vector<Trial>& cases);

/// The statement that prints last, in a program whose output does not end its last line.
std::optional<Clue> unended_line(const Editable& program, const std::vector<Watched>& watched);

}  // namespace gabarito::explain::line
