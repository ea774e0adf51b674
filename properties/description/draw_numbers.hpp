// Draws the numbers of one case, among those at which programs tend to break.
#pragma once

#include <map>

#include "properties/common/dice.hpp"
#include "properties/description/program.hpp"
#include "properties/description/style.hpp"

namespace gabarito::description {

/// A number as a source file holds it.
struct Decimal {
  Integer digits{};
  int decimals = 0;

  /// As a count of another decimal place, rounded down.
  Integer at(int other_decimals) const;
};

/// Nothing unless the whole text is a sign, digits, and perhaps a point and more digits.
std::optional<Decimal> parse_decimal(std::string_view text);

/// Only so many first values of a case are kept for later ones to be made from.
inline constexpr std::size_t most_remembered = 50'000;

class NumberDrawer {
 public:
  NumberDrawer(properties::Dice& dice, const std::vector<Decimal>& constants, std::size_t turn)
      : dice_(dice), constants_(constants), turn_(turn) {}

  /// The range is not empty.
  Integer draw(Numbers kind, const Range& range, int decimals);
  /// Later numbers may be made from it.
  void remember(const Integer& value, int decimals) {
    if (earlier_.size() < most_remembered) earlier_.push_back({value, decimals});
  }

 private:
  std::optional<Integer> attempt(Numbers kind, const Range& range, int decimals);
  Integer uniform(const Range& range);
  Integer magnitude(const Range& range);
  Integer near(const Integer& origin, int reach, const Range& range, int decimals);
  Integer special(const Range& range);
  Integer related(const Range& range, int decimals);
  std::optional<Integer> from_constants(const Range& range, int decimals);

  properties::Dice& dice_;
  const std::vector<Decimal>& constants_;
  std::size_t turn_;
  bool has_had_turn_ = false;
  std::vector<Decimal> earlier_;
  std::optional<Decimal> repeated_;
  std::vector<std::uint64_t> words_;
  Integer choices_;
  Integer drawn_;
};

}  // namespace gabarito::description
