#include "harness/compare/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "harness/text/ascii.hpp"

namespace gabarito::compare {
namespace {

bool has_exponent(std::string_view number) { return number.find_first_of("eE") != std::string_view::npos; }

std::string plainest_numeral(std::string_view number) {
  const bool is_negative = number.starts_with('-');
  if (is_negative) number.remove_prefix(1);
  std::string digits = (number.starts_with('.') ? "0" : "") + std::string(number);
  if (digits.find('.') != std::string::npos) {
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
  }
  return is_negative && digits != "0" ? "-" + digits : digits;
}

long double value_of(std::string_view number) { return std::strtold(std::string(number).c_str(), nullptr); }

long double unit_of(std::size_t decimals) { return std::pow(10.0L, -static_cast<long double>(decimals)); }

}  // namespace

bool same_number(std::string_view one, std::string_view other) {
  if (one == other) return true;
  if (!has_exponent(one) && !has_exponent(other)) return plainest_numeral(one) == plainest_numeral(other);
  return std::isfinite(value_of(one)) && value_of(one) == value_of(other);
}

std::size_t decimals_of(std::string_view number) {
  const std::size_t end = std::min(number.find_first_of("eE"), number.size());
  const std::size_t point = number.find('.');
  const auto shown = static_cast<long>(point == std::string_view::npos ? 0 : end - point - 1);
  const long exponent = end == number.size() ? 0 : std::atol(std::string(number.substr(end + 1, 6)).c_str());
  return static_cast<std::size_t>(std::max(0L, shown - exponent));
}

std::size_t significant_digits(std::string_view number) {
  number = number.substr(0, number.find_first_of("eE"));
  number.remove_prefix(std::min(number.size(), number.find_first_of("123456789")));
  return static_cast<std::size_t>(std::ranges::count_if(number, text::is_digit));
}

Match match_numbers(std::string_view right, std::string_view other, std::size_t decimals,
                    const Tolerance& tolerance) {
  if (same_number(right, other)) return Match::same;
  const bool is_written_whole = right.find_first_of(".eE") == std::string_view::npos;
  if (is_written_whole && (decimals == 0 || decimals_of(plainest_numeral(other)) == 0)) return Match::apart;
  const long double due = value_of(right);
  const long double given = value_of(other);
  const long double gap = std::fabs(due - given);
  if (!std::isfinite(gap)) return Match::apart;
  if (tolerance.is_declared()) {
    const long double allowed = std::max<long double>(tolerance.absolute.value_or(0),
                                                      tolerance.relative.value_or(0) * std::fabs(due));
    // 0.13 and 0.12 are within 0.01, though their nearest binary fractions are not.
    constexpr long double slack = 1 + 1e-6L;
    return allowed > 0 && gap <= allowed * slack ? Match::same : Match::apart;
  }
  decimals = std::max(decimals, decimals_of(right));
  const bool is_measurable = significant_digits(right) < std::numeric_limits<long double>::digits10;
  if (decimals == 0 || decimals_of(other) > decimals || !is_measurable ||
      std::llround(std::min(gap / unit_of(decimals), 2.0L)) != 1)
    return Match::apart;
  return std::fabs(given) < std::fabs(due) ? Match::slips_to_zero : Match::slips_from_zero;
}

bool is_copy_of(std::string_view given, std::string_view printed) {
  if (given == printed) return true;
  const long double due = value_of(given);
  const std::size_t decimals = decimals_of(printed);
  // A copy that was kept in a `float` has lost this much.
  const long double lost = std::fabs(due) * std::numeric_limits<float>::epsilon();
  return std::fabs(due - value_of(printed)) <= (decimals == 0 ? 0 : unit_of(decimals) / 2 + lost);
}

}  // namespace gabarito::compare
