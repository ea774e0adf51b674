#include "properties/description/draw_numbers.hpp"

#include <algorithm>
#include <utility>

namespace gabarito::description {
namespace {

Integer unit_of(int decimals) { return power(10, static_cast<std::size_t>(decimals)); }

/// Long numbers are left as they are, since the search would be slow.
Integer prime_after(const Integer& value) {
  Integer prime = value;
  if (bits(value) <= 128) mpz_nextprime(prime.get_mpz_t(), value.get_mpz_t());
  return prime;
}

Integer mirrored_digits(const Integer& value) {
  std::string digits = value.get_str();
  std::copy_n(digits.begin(), digits.size() / 2, digits.rbegin());
  return Integer(digits, 10);
}

}  // namespace

Integer Decimal::at(int other_decimals) const {
  if (other_decimals == decimals) return digits;
  return quotient(digits * unit_of(other_decimals), unit_of(decimals));
}

std::optional<Decimal> parse_decimal(std::string_view text) {
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  std::string digits(text);
  const std::size_t dot = digits.find('.');
  if (dot != std::string::npos) digits.erase(dot, 1);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
  const Integer value(digits, 10);
  return Decimal{is_negative ? -value : value,
                 dot == std::string::npos ? 0 : static_cast<int>(digits.size() - dot)};
}

Integer NumberDrawer::uniform(const Range& range) {
  // Drawing is most of the time of a large case, so these keep their memory from one number to the next.
  choices_ = range.high - range.low + 1;
  words_.resize(bits(choices_) / 64 + 2);
  for (std::uint64_t& word : words_) word = dice_.next();
  mpz_import(drawn_.get_mpz_t(), words_.size(), 1, sizeof(std::uint64_t), 0, 0, words_.data());
  drawn_ %= choices_;
  return range.low + drawn_;
}

/// Each number of digits is as likely as another.
Integer NumberDrawer::magnitude(const Range& range) {
  const Integer origin = range.nearest(0);
  const bool down = origin == range.high || (origin > range.low && dice_.one_in(2));
  const Integer room = down ? origin - range.low : range.high - origin;
  const Integer most = (Integer(2) << dice_.below(bits(room))) - 1;
  const Integer distance = uniform({std::min<Integer>(most / 2, room), std::min(most, room)});
  return down ? Integer(origin - distance) : Integer(origin + distance);
}

Integer NumberDrawer::near(const Integer& origin, int reach, const Range& range, int decimals) {
  const Integer unit = unit_of(decimals);
  const Range close{range.nearest(origin - reach * unit), range.nearest(origin + reach * unit)};
  Integer value = uniform(close);
  if (decimals == 0 || dice_.one_in(3)) return value;
  const Integer step = dice_.one_in(3) ? unit / 2 : unit;
  return close.nearest(quotient(value + step / 2, step) * step);
}

/// Of about a size that the range holds, and not negative.
Integer NumberDrawer::special(const Range& range) {
  static constexpr std::array type_bits{7, 8, 15, 16, 24, 31, 31, 32, 32, 53, 63, 64};
  static constexpr std::array known{6,    28,  496, 8128, 33550336, 153,    370,       9474, 561,
                                    1729, 120, 720, 5040, 55440,    720720, 735134400, 46341};
  const Range sizes = absolute(range);
  const Integer size = dice_.one_in(5) ? sizes.high : magnitude(sizes);
  const Integer root = sqrt(size);
  const std::size_t digits = size.get_str().size();
  const int beside = dice_.one_in(2) ? 0 : dice_.between(-1, 1);
  Integer value;
  switch (dice_.below(16)) {
    case 0:
    case 1:
      return root * root;
    case 2:
      return root * root + beside;
    case 3:
    case 4:
      return prime_after(size - size / 64);
    case 5:
      return power(prime_after(root - root / 8), 2);
    case 6:
      value = prime_after(root - root / 8);
      return value * prime_after(value);
    case 7:
      return (Integer(1) << (bits(size) - 1)) + beside;
    case 8:
      return power(10, digits - 1) + beside;
    case 9: {
      const std::size_t exponent = 3 + dice_.below(3);
      mpz_root(value.get_mpz_t(), size.get_mpz_t(), exponent);
      return power(value, exponent);
    }
    case 10:
      return (Integer(1) << dice_.pick(type_bits)) + dice_.between(-1, 1);
    case 11:
      return mirrored_digits(size);
    case 12:
      return Integer(std::string(digits, static_cast<char>('1' + dice_.below(9))), 10);
    case 13:
      value = power(10, dice_.below(digits));
      return size / value * value;
    case 14:
      mpz_fib_ui(value.get_mpz_t(), bits(size) * 10 / 7);
      return value;
    default:
      return dice_.one_in(2) ? Integer(dice_.pick(known)) : Integer(root * (root + 1) / 2);
  }
}

Integer NumberDrawer::related(const Range& range, int decimals) {
  if (earlier_.empty()) return magnitude(range);
  const std::size_t last = earlier_.size() - 1;
  const std::size_t first = dice_.one_in(2) ? last : dice_.below(last + 1);
  Integer one = earlier_[first].at(decimals);
  // Another, if there is one.
  const Integer other = earlier_[(first + 1 + dice_.below(last)) % (last + 1)].at(decimals);
  switch (dice_.below(14)) {
    case 0:
      return one + 1;
    case 1:
      return one - 1;
    case 2:
      return -one;
    case 3:
    case 4:
      return one + other;
    case 5:
      return abs(one - other);
    case 6:
      return one * dice_.between(2, 10);
    case 7:
      return dice_.one_in(2) ? Integer(one * other) : Integer(one / dice_.between(2, 5));
    case 8:
      return gcd(one, Integer(720720 / dice_.between(1, 16)));
    case 9:
      return dice_.one_in(2) ? Integer(2 * one - other) : Integer(sqrt(one * one + other * other));
    case 10: {
      // The first value is often a count.
      Integer sum;
      for (std::size_t index = last > 100 ? last - 100 : dice_.below(2); index <= last; ++index)
        sum += earlier_[index].at(decimals);
      return dice_.one_in(2) ? sum : -sum;
    }
    default:
      return one;
  }
}

std::optional<Integer> NumberDrawer::from_constants(const Range& range, int decimals) {
  if (constants_.empty()) return std::nullopt;
  if (!std::exchange(has_had_turn_, true)) {
    std::vector<Integer> legal;
    for (const int beside : {0, 1, -1}) {
      for (const Decimal& constant : constants_) {
        const Integer value = constant.at(decimals) + beside;
        if (range.has(value)) legal.push_back(value);
      }
    }
    // One turn in four is left to the multiples below.
    if (!legal.empty() && turn_ % 4 != 3) return legal[(turn_ - turn_ / 4) % legal.size()];
  }
  Integer value = dice_.pick(constants_).at(decimals);
  const std::size_t kind = dice_.below(turn_ % 4 == 3 ? 4 : 12);
  if (kind == 0) value = -value;
  if (kind == 1) value *= dice_.pick(constants_).at(0);
  if (kind == 2 || kind == 3) value *= quotient(magnitude(range), value);
  return value + (dice_.one_in(2) ? 0 : dice_.between(-1, 1));
}

std::optional<Integer> NumberDrawer::attempt(Numbers kind, const Range& range, int decimals) {
  const auto part = [&](const Integer& low, const Integer& high) {
    return Range{range.nearest(low), range.nearest(high)};
  };
  switch (kind) {
    case Numbers::simplest:
      return range.nearest(0);
    case Numbers::lowest:
      return range.low;
    case Numbers::highest:
      return range.high;
    case Numbers::above_lowest:
      return range.nearest(range.low + 1);
    case Numbers::below_highest:
      return range.nearest(range.high - 1);
    case Numbers::equal:
      if (!repeated_) repeated_ = {draw(Numbers::mixed, range, decimals), decimals};
      return range.nearest(repeated_->at(decimals));
    case Numbers::mixed:
      return attempt(static_cast<Numbers>(dice_.between(static_cast<int>(Numbers::tiny),
                                                        static_cast<int>(Numbers::constants))),
                     range, decimals);
    case Numbers::tiny:
      return near(range.nearest(0), range.low < 0 && range.high > 0 ? 2 : 3, range, decimals);
    case Numbers::small:
      return near(range.nearest(0), dice_.one_in(3) ? 100 : 12, range, decimals);
    case Numbers::uniform:
      return uniform(range);
    case Numbers::magnitude:
      return magnitude(range);
    case Numbers::bounds: {
      const int inside = dice_.one_in(3) ? 1 : 0;
      if (dice_.one_in(5)) return dice_.between(-1, 1);
      return dice_.one_in(2) ? Integer(range.low + inside) : Integer(range.high - inside);
    }
    case Numbers::negative:
      return magnitude(range.low < 0 ? part(range.low, -1) : range);
    case Numbers::positive:
      return magnitude(range.high > 0 ? part(1, range.high) : range);
    case Numbers::high:
      return uniform(part(range.high - (range.high - range.low) / 8, range.high));
    case Numbers::low:
      return uniform(part(range.low, range.low + (range.high - range.low) / 8));
    case Numbers::special: {
      const Integer unit = unit_of(decimals);
      const Integer value = special({range.low / unit, range.high / unit}) * unit;
      return range.high <= 0 || (range.low < 0 && dice_.one_in(5)) ? -value : value;
    }
    case Numbers::related:
      return related(range, decimals);
    default:
      return from_constants(range, decimals);
  }
}

Integer NumberDrawer::draw(Numbers kind, const Range& range, int decimals) {
  for (int tries = 0; tries < 4; ++tries) {
    std::optional<Integer> value = attempt(kind, range, decimals);
    if (value && range.has(*value)) return std::move(*value);
  }
  return magnitude(range);
}

}  // namespace gabarito::description
