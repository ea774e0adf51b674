#pragma once

#include <cstddef>
#include <iterator>
#include <string_view>

namespace gabarito::fuzz {

/// A fuzzer's bytes as decisions, one a byte, so that a small mutation is a small change to the case. Past
/// the end every choice is the first. It stands in for FuzzedDataProvider, which g++ does not have.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : rest_(bytes) {}

  /// From 0 to `count` - 1, for a count up to 256.
  std::size_t below(std::size_t count) {
    if (rest_.empty()) return 0;
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return byte % count;
  }

  /// Both ends included.
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
  }

  template <class Range>
  const auto& pick(const Range& range) {
    return range[below(std::size(range))];
  }

  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

}  // namespace gabarito::fuzz
