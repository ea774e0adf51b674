// What the harness and the fuzzing driver tell each other. Numbers are 32 bits in the machine's order, a text
// is its length and its bytes, and a list is its length and its items.
//
// The files of this folder are compiled anew for each search, so they keep to C's headers, which are quick.
#pragma once

#include <stdint.h>  // NOLINT(modernize-deprecated-headers)

namespace gabarito::runtime::fuzz {

/// Of what is mutated. A legal input is a byte for the shape, and one for each field of the head, the tail
/// and the records, in that order. A malformed input is the text itself.
inline constexpr uint32_t longest_input = 2048;

/// Starts the driver's stdin. Then come the text for the program's stdin, and four lists: the files that are
/// to hold the input, the sites already known, the shapes (none for malformed inputs), and the inputs to
/// start from.
struct Plan {
  /// How many of those inputs have been run in an earlier round.
  uint32_t replayed = 0;
  uint32_t mutations = 0;
  uint32_t mutating_ms = 0;
  uint32_t total_ms = 0;
  /// For one run.
  uint32_t cpu_ms = 0;
  /// A run is taken for endless after this many branches; 0 for no limit.
  uint32_t most_steps = 0;
  uint32_t input_on_stdin = 0;
  uint32_t input_as_arguments = 0;
};

enum class Ending : uint32_t {  // NOLINT(performance-enum-size)
  exited,
  /// By a signal, or stopped by a sanitizer.
  crashed,
  /// It passed a limit of time, steps or output.
  endless,
};

/// The driver prints one for each run. Then come four texts: the input, the text that the program got, its
/// output, and the addresses of the branches that no earlier run of the round took.
struct Report {
  Ending ending = Ending::exited;
  uint32_t status = 0;
  /// The same for runs that broke down in the same place.
  uint32_t site = 0;
  uint32_t steps = 0;
  /// It did something that no earlier run of the round did.
  uint32_t is_novel = 0;
  /// It is cut down to what takes a new branch, or to what breaks down at a new site.
  uint32_t is_trimmed = 0;
};

}  // namespace gabarito::runtime::fuzz
