// Where two programs agree, for a person to read.
#pragma once

#include <set>
#include <vector>

#include "harness/gradebook/own_code.hpp"
#include "harness/process/files.hpp"

namespace gabarito::gradebook {

/// Lines of a file, which is an index into a program's shapes.
struct Stretch {
  std::size_t file = 0;
  std::size_t first = 0;
  std::size_t last = 0;
  /// Those that hold a fingerprint which was counted.
  std::set<std::size_t> marked{};
};

struct Passage {
  Stretch one;
  Stretch other;
};

/// The runs of tokens that agree and hold one of the `shared` fingerprints, in the order of the first
/// program. Runs that lie close together in both programs are one passage.
std::vector<Passage> passages_of(const std::vector<process::File>& one_shapes,
                                 const std::vector<process::File>& other_shapes, const Fingerprints& shared);

}  // namespace gabarito::gradebook
