// The memory that the driver shares with each run of the program. The program can write anything there, so it
// guides the search and proves nothing.
#pragma once

#include "protocol.hpp"

// NOLINTBEGIN(modernize-avoid-c-arrays): it is built with no C++ library

namespace gabarito::runtime::fuzz {

inline constexpr int requests_fd = 40;
inline constexpr int statuses_fd = 41;
inline constexpr int trace_fd = 42;

inline constexpr uint32_t most_edges = 1 << 14;
inline constexpr uint32_t comparison_slots = 1 << 10;
inline constexpr uint32_t most_closeness = 33;
inline constexpr uint32_t longest_output = 1 << 20;

/// The nearest that the two sides of one comparison came in a run.
struct Comparison {
  /// From 1; 0 if it was never made.
  uint32_t closeness;
  uint32_t one;
  uint32_t other;
};

/// Cleared before each run.
struct Run {
  Ending ending;
  uint32_t steps;
  uint32_t last_edge;
  uint32_t finding;
  Comparison comparisons[comparison_slots];
  uint8_t hits[most_edges];
};

struct Trace {
  Plan plan;
  uint32_t edge_count;
  Run run;
  uint32_t addresses[most_edges];
  /// For a program that takes its input as arguments.
  char words[2 * longest_input];
};

}  // namespace gabarito::runtime::fuzz
// NOLINTEND(modernize-avoid-c-arrays)
