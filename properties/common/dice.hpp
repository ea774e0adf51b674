#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace gabarito::properties {

/// Seeded chance (SplitMix64). The standard distributions differ between libraries, and a seed must give
/// the same cases to a teacher and to a student.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}
  /// An independent stream for each index of a seed.
  Dice(std::uint64_t seed, std::uint64_t index) : state_(Dice(Dice(seed).next() + index).next()) {}

  std::uint64_t next() {
    std::uint64_t value = state_ += 0x9E3779B97F4A7C15U;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
  }

  /// From 0 to `count` - 1, for a count that fits 32 bits.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>((next() >> 32) * count >> 32); }
  /// Both ends included.
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
  }
  bool one_in(std::size_t count) { return below(count) == 0; }

  template <class Range>
  auto pick(const Range& range) {
    return range[below(std::size(range))];
  }

  template <class Range>
  void shuffle(Range& range) {
    for (std::size_t left = std::size(range); left > 1; --left)
      std::swap(range[left - 1], range[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace gabarito::properties
