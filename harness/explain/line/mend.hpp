// Searches for a small edit of a program after which it passes every case.
#pragma once

#include "harness/explain/line/sieve.hpp"
#include "harness/explain/line/watch.hpp"

namespace gabarito::explain::line {

struct Mend {
  /// One, or one for each of two faults.
  std::vector<Edit> repairs;
  /// Edits elsewhere that are no larger and mend it too, so that the line is not known.
  std::vector<Edit> rivals{};
  /// The faults' cases that the edited source passes, built on its own and run in a new process.
  std::set<CasePtr> mended{};
  /// It changes a read, and is known only to mend many cases and to spoil none.
  bool is_partial = false;
};

/// `watched` holds the sieve's first failing case, and then any others. `errors` are where the faults show.
std::optional<Mend> find_mend(const Editable& program, Sieve& sieve, const std::vector<Watched>& watched,
                              const std::vector<Fault>& faults, const std::vector<toolchain::Spot>& errors);

/// Whether a repair's cause is a classic way to misread.
inline bool is_about_reading(const Edit& repair) { return repair.cause >= syntax::Cause::skips_spaces; }

}  // namespace gabarito::explain::line
