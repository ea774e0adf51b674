#include "properties/description/range.hpp"

#include <algorithm>

namespace gabarito::description {
namespace {

Integer bounded_power(const Integer& base, const Integer& exponent) {
  if (abs(base) <= 1 && exponent > 2) return power(base, mpz_odd_p(exponent.get_mpz_t()) ? 1 : 2);
  return power(base, std::min(to_count(exponent), 2 * most_bits / bits(base) + 2));
}

}  // namespace

std::size_t bits(const Integer& value) { return mpz_sizeinbase(value.get_mpz_t(), 2); }

Integer power(const Integer& base, std::size_t exponent) {
  Integer result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
  return result;
}

Integer quotient(const Integer& dividend, const Integer& divisor) {
  Integer result;
  if (divisor != 0) mpz_fdiv_q(result.get_mpz_t(), dividend.get_mpz_t(), divisor.get_mpz_t());
  return result;
}

std::size_t to_count(const Integer& value) {
  constexpr std::size_t most = 1'000'000'000;
  return value < 0 ? 0 : value > most ? most : value.get_ui();
}

Integer share_of(const Integer& count, double percent) { return Integer(count * mpq_class(percent) / 100); }

std::string spell(const Integer& value, int decimals, int width) {
  std::string text = value.fits_slong_p() ? std::to_string(value.get_si()) : value.get_str();
  const std::size_t sign = value < 0 ? 1 : 0;
  const std::size_t least = sign + static_cast<std::size_t>(decimals) + static_cast<std::size_t>(width);
  if (text.size() < least) text.insert(sign, least - text.size(), '0');
  if (decimals > 0) text.insert(text.size() - static_cast<std::size_t>(decimals), 1, '.');
  return text;
}

std::size_t Range::width() const { return std::max(bits(low), bits(high)); }

Range operator+(const Range& one, const Range& other) { return {one.low + other.low, one.high + other.high}; }
Range operator-(const Range& one, const Range& other) { return {one.low - other.high, one.high - other.low}; }

Range operator*(const Range& one, const Range& other) {
  if (one.low >= 0 && other.low >= 0) return {one.low * other.low, one.high * other.high};
  const auto [low, high] = std::minmax<Integer>(
      {one.low * other.low, one.low * other.high, one.high * other.low, one.high * other.high});
  return {low, high};
}

Range operator/(const Range& dividend, const Range& divisor) {
  if (divisor.has(0) && !divisor.is_point()) {
    const Integer most = absolute(dividend).high;
    return {dividend.low >= 0 && divisor.low >= 0 ? Integer(0) : Integer(-most), most};
  }
  const auto [low, high] =
      std::minmax({quotient(dividend.low, divisor.low), quotient(dividend.low, divisor.high),
                   quotient(dividend.high, divisor.low), quotient(dividend.high, divisor.high)});
  return {low, high};
}

Range operator%(const Range& dividend, const Range& divisor) {
  if (const Range times = dividend / divisor; times.is_point()) return dividend - times * divisor;
  const Range rest{std::min<Integer>(0, divisor.low + 1), std::max<Integer>(0, divisor.high - 1)};
  return divisor.has(0) ? hull(rest, dividend) : rest;
}

Range raised(const Range& base, const Range& exponent) {
  if (base.is_point() && exponent.is_point()) return point(bounded_power(base.low, exponent.low));
  if (base.low >= 1) return {bounded_power(base.low, exponent.low), bounded_power(base.high, exponent.high)};
  const Range size = absolute(base);
  if (exponent.is_point()) {
    const Range& from = mpz_odd_p(exponent.low.get_mpz_t()) ? base : size;
    return {bounded_power(from.low, exponent.low), bounded_power(from.high, exponent.low)};
  }
  const Integer most = std::max<Integer>(1, bounded_power(size.high, exponent.high));
  return {base.low >= 0 ? Integer(0) : Integer(-most), most};
}

Range absolute(const Range& range) {
  if (range.low >= 0) return range;
  if (range.high <= 0) return {-range.high, -range.low};
  return {0, std::max<Integer>(-range.low, range.high)};
}

Range lesser(const Range& one, const Range& other) {
  return {std::min(one.low, other.low), std::min(one.high, other.high)};
}

Range greater(const Range& one, const Range& other) {
  return {std::max(one.low, other.low), std::max(one.high, other.high)};
}

Range hull(const Range& one, const Range& other) {
  return {std::min(one.low, other.low), std::max(one.high, other.high)};
}

}  // namespace gabarito::description
