// Searches for a few small edits of a program after which it passes every case.
#pragma once

#include "harness/explain/lenders.hpp"
#include "harness/explain/line/sieve.hpp"
#include "harness/explain/line/watch.hpp"

namespace gabarito::explain::line {

/// One repair of a mend.
struct Remedy {
  /// Where its edits are in the program as it was handed in, the likeliest first.
  std::vector<toolchain::Spot> spots;
  syntax::Cause cause;
  /// The cases of the sample on which the program does better for it.
  std::set<CasePtr> helped;
};

struct Mend {
  std::vector<Remedy> remedies;
  /// The files as they leave them.
  std::vector<process::File> files{};
  /// How many changes they are, and whether any holds another student's code.
  int size = 0;
  bool is_private = false;
  int cost = 0;
  /// Places of other edits that are no larger and mend it too.
  std::vector<toolchain::Spot> rivals{};
  /// The faults' cases that the edited source passes, built on its own and run in a new process.
  std::set<CasePtr> mended{};
  /// It changes a read, and is known only to mend many cases and to spoil none.
  bool is_partial = false;
  /// Its repairs and its rivals, as a precedent has them.
  std::set<std::string> forms{};
  bool has_borrowed = false;
};

/// How many cases are watched, to learn which statements go with failing.
inline constexpr std::size_t compared_cases = 16;

/// `watched` holds the sieve's first failing case, and then any others. `failures` describes the `faults`.
std::optional<Mend> find_mend(const Editable& program, Sieve& sieve, const std::vector<Watched>& watched,
                              const std::vector<Fault>& faults, std::span<const Failure> failures,
                              const Help& help);

/// Whether a cause is a classic way to misread.
inline bool is_about_reading(syntax::Cause cause) { return cause >= syntax::Cause::skips_spaces; }

}  // namespace gabarito::explain::line
