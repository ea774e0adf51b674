// A date is a number: the days since the first of 2000. Its layout says how it is written.
#pragma once

#include <chrono>

#include "properties/common/dice.hpp"
#include "properties/description/program.hpp"

namespace gabarito::description {

Integer days_of(std::chrono::year_month_day date);
std::chrono::year_month_day date_of(const Integer& days);

/// Whether it has one each of `d` or `dd`, `m` or `mm`, and `yyyy` or `aaaa`, and can be read back.
bool is_date_layout(std::string_view layout);

/// A number or a date, as the input has it.
std::string spelled(const Element& element, const Integer& value);

/// The date at the start of a text, and its length there; nothing unless that day exists and is so written.
std::optional<std::pair<Integer, std::size_t>> read_date(const Element& element, std::string_view text);

/// The ends of months and years and the days around the leap day have about half of the draws.
Integer draw_date(const Range& range, properties::Dice& dice);

}  // namespace gabarito::description
