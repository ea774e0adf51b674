// The part of each program that could tell of a copy.
#pragma once

#include <cstdint>
#include <vector>

#include "harness/gradebook/entry.hpp"

namespace gabarito::gradebook {

/// Sorted, and each once.
using Fingerprints = std::vector<std::uint64_t>;

/// A program, and all who handed in one of the same shape.
struct OwnCode {
  /// Indices into the class, in order.
  std::vector<std::size_t> students{};
  /// Its fingerprints, less those of the starter code and those that much of the class has.
  Fingerprints fingerprints{};
  bool is_only_starter = false;
};

/// What more than this many of so many programs have is common, and tells nothing.
std::size_t most_sharers(std::size_t programs);

/// For the students whose code has a shape. Programs of the same shape count once, so that copies do not make
/// their own code look common. Fetches each entry once.
std::vector<OwnCode> own_code_of(const JudgedClass& judged_class,
                                 const std::vector<process::File>& starter_shapes);

}  // namespace gabarito::gradebook
