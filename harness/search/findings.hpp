#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "harness/exercise/result.hpp"

namespace gabarito::search {

inline bool is_crash_at_line(const Failure& failure) {
  return failure.verdict == Verdict::crash && failure.line > 0;
}

inline bool is_same_place(const Failure& one, const Failure& other) {
  return is_crash_at_line(one) && is_crash_at_line(other) && one.file == other.file && one.line == other.line;
}

/// Whether the list tells this already: a crash at the same line, or the same verdict where there is no line.
inline bool is_told(const std::vector<Failure>& told, const Failure& failure) {
  return std::ranges::any_of(told, [&](const Failure& known) {
    return is_crash_at_line(failure) ? is_same_place(known, failure) : known.verdict == failure.verdict;
  });
}

/// The sites at which the instrumented build broke down. Compilers lay memory out differently, so a site gets
/// a few inputs with which to repeat in the subject's own build.
class Sites {
 public:
  /// Counts a try, if the site has one left.
  bool try_again(std::uint32_t site) { return tries_[site]++ < most_tries; }
  bool is_settled(std::uint32_t site) const { return tries_.contains(site) && tries_.at(site) >= most_tries; }
  void settle(std::uint32_t site) { tries_[site] = most_tries; }

 private:
  static constexpr std::size_t most_tries = 3;
  std::map<std::uint32_t, std::size_t> tries_;
};

}  // namespace gabarito::search
