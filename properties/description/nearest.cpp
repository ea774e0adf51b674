#include "properties/description/nearest.hpp"

#include <algorithm>
#include <vector>

namespace gabarito::description {
namespace {

/// The lowest member that fits, or the highest.
std::optional<Integer> outermost_fit(const Range& range, bool lowest, const MayFit& may_fit) {
  if (range.is_empty()) return std::nullopt;
  // The far end is kept apart, since it is often all that a tight sum leaves.
  const Integer& far = lowest ? range.high : range.low;
  std::vector<Range> left{point(far), lowest ? Range{range.low, far - 1} : Range{far + 1, range.high}};
  for (std::size_t tries = std::min<std::size_t>(3 * range.width(), 1500) + 60; tries > 0 && !left.empty();
       --tries) {
    const Range part = std::move(left.back());
    left.pop_back();
    if (part.is_empty() || !may_fit(part)) continue;
    if (part.is_point()) return part.low;
    const Integer middle = quotient(part.low + part.high, 2);
    left.push_back({middle + 1, part.high});
    left.insert(lowest ? left.end() : left.end() - 1, {part.low, middle});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Integer> nearest_fit(const Range& range, const Integer& wanted, const MayFit& may_fit) {
  if (may_fit(point(wanted))) return wanted;
  if (!may_fit(range)) return std::nullopt;
  std::optional<Integer> above = outermost_fit({wanted + 1, range.high}, true, may_fit);
  const Integer lowest = above ? range.nearest(2 * wanted - *above + 1) : range.low;
  std::optional<Integer> below = outermost_fit({lowest, wanted - 1}, false, may_fit);
  return below ? below : above;
}

}  // namespace gabarito::description
