// Integers of any size, and arithmetic on intervals of them.
#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <string>

namespace gabarito::description {

/// A real is held as a count of its last decimal place.
using Integer = mpz_class;

/// About 100,000 digits.
inline constexpr std::size_t most_bits = 333'000;

std::size_t bits(const Integer& value);
Integer power(const Integer& base, std::size_t exponent);
/// Rounds down. Dividing by zero gives zero.
Integer quotient(const Integer& dividend, const Integer& divisor);
/// The value as a count, kept from 0 to a billion.
std::size_t to_count(const Integer& value);
/// Rounds down.
Integer share_of(const Integer& count, double percent);
/// With a point before the last `decimals` digits, and zeros to fill `width` digits before the point.
std::string spell(const Integer& value, int decimals = 0, int width = 1);

/// Both ends included. A known value is a range of one, and a truth is a part of 0..1.
struct Range {
  Integer low{};
  Integer high{};

  bool is_empty() const { return low > high; }
  bool is_point() const { return low == high; }
  bool has(const Integer& value) const { return low <= value && value <= high; }
  Integer nearest(const Integer& value) const { return value < low ? low : value > high ? high : value; }
  /// The bits of its longer end.
  std::size_t width() const;
};

inline Range point(const Integer& value) { return {value, value}; }
inline Range truth(bool surely, bool possibly) { return {surely ? 1 : 0, possibly ? 1 : 0}; }

// Each result holds the results of all the operands' members, and is a point if they are points.
Range operator+(const Range& one, const Range& other);
Range operator-(const Range& one, const Range& other);
Range operator*(const Range& one, const Range& other);
Range operator/(const Range& dividend, const Range& divisor);
Range operator%(const Range& dividend, const Range& divisor);
/// A negative exponent counts as 0, and one that would give well over `most_bits` is lowered.
Range raised(const Range& base, const Range& exponent);
Range absolute(const Range& range);
Range lesser(const Range& one, const Range& other);
Range greater(const Range& one, const Range& other);
Range hull(const Range& one, const Range& other);

}  // namespace gabarito::description
