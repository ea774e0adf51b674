// When two numerals are the same number.
#pragma once

#include <cstdint>
#include <string_view>

#include "harness/compare/terms.hpp"

namespace gabarito::compare {

/// A slip is a last decimal that is off by one, where no tolerance is declared.
enum class Match : std::uint8_t { same, slips_to_zero, slips_from_zero, apart };

/// Equal in value, with any number of digits, so `-0.00` is `0`. Zeros in front count, as in a binary
/// numeral.
bool same_number(std::string_view one, std::string_view other);

std::size_t decimals_of(std::string_view number);
std::size_t significant_digits(std::string_view number);

/// `decimals` is the most that the solution prints in this place. With none, it is a whole number, which
/// must be exact.
Match match_numbers(std::string_view right, std::string_view other, std::size_t decimals,
                    const Tolerance& tolerance);

/// Whether `printed` is the number `given`, to as many decimals as it shows.
bool is_copy_of(std::string_view given, std::string_view printed);

/// How one place of an answer went, over many cases.
struct Slips {
  /// Those that end in 0 are left out, since most of them needed no rounding.
  std::size_t numbers = 0;
  std::size_t to_zero = 0;
  std::size_t from_zero = 0;

  /// Other ways of rounding miss few numbers, and on both sides. Cutting decimals off misses many, and always
  /// towards zero.
  bool are_rounding() const {
    return 3 * (to_zero + from_zero) <= numbers && 8 * to_zero <= 8 * from_zero + numbers;
  }
};

}  // namespace gabarito::compare
