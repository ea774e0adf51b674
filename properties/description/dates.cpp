#include "properties/description/dates.hpp"

#include <algorithm>

namespace gabarito::description {
namespace {

namespace chrono = std::chrono;

constexpr chrono::sys_days first_day = chrono::year(2000) / 1 / 1;

/// A run of one letter of a layout, or a character that stands for itself.
struct LayoutPiece {
  std::string_view text;
  /// 0 for the year, 1 for the month and 2 for the day.
  std::optional<std::size_t> field;
};

std::vector<LayoutPiece> layout_pieces(std::string_view layout) {
  std::vector<LayoutPiece> pieces;
  while (!layout.empty()) {
    const std::size_t field = std::string_view("ymd").find(layout.starts_with("aaaa") ? 'y' : layout[0]);
    const bool is_field = field != std::string_view::npos;
    const std::string_view text = layout.substr(0, is_field ? layout.find_first_not_of(layout[0]) : 1);
    pieces.push_back({text, is_field ? std::optional(field) : std::nullopt});
    layout.remove_prefix(text.size());
  }
  return pieces;
}

}  // namespace

Integer days_of(chrono::year_month_day date) { return (chrono::sys_days(date) - first_day).count(); }

chrono::year_month_day date_of(const Integer& days) { return {first_day + chrono::days(days.get_si())}; }

bool is_date_layout(std::string_view layout) {
  std::multiset<std::size_t> fields;
  bool is_open = false;
  for (const auto& [text, field] : layout_pieces(layout)) {
    const bool is_digits = field || (text[0] >= '0' && text[0] <= '9');
    if ((is_open && is_digits) || text == "\"" || text == "\\") return false;
    if (field && (*field == 0 ? text.size() != 4 : text.size() > 2)) return false;
    if (field) fields.insert(*field);
    is_open = field && text.size() == 1;
  }
  return fields == std::multiset<std::size_t>{0, 1, 2} && !layout.starts_with(' ') && !layout.ends_with(' ');
}

std::string spelled(const Element& element, const Integer& value) {
  if (element.layout.empty()) return spell(value, element.decimals, element.width);
  const chrono::year_month_day date = date_of(value);
  const std::array<Integer, 3> fields{int{date.year()}, unsigned{date.month()}, unsigned{date.day()}};
  std::string written;
  for (const auto& [text, field] : layout_pieces(element.layout))
    written += field ? spell(fields.at(*field), 0, static_cast<int>(text.size())) : std::string(text);
  return written;
}

std::optional<std::pair<Integer, std::size_t>> read_date(const Element& element, std::string_view text) {
  std::array<int, 3> fields{};
  std::size_t at = 0;
  for (const auto& [piece, field] : layout_pieces(element.layout)) {
    const std::size_t end = std::min(text.size(), at + std::max<std::size_t>(piece.size(), 2));
    for (; field && at < end && text[at] >= '0' && text[at] <= '9'; ++at)
      fields.at(*field) = 10 * fields.at(*field) + (text[at] - '0');
    if (!field) ++at;
  }
  const chrono::year_month_day date = chrono::year(fields[0]) / fields[1] / fields[2];
  if (!date.ok() || spelled(element, days_of(date)) != text.substr(0, at)) return std::nullopt;
  return std::pair(days_of(date), at);
}

Integer draw_date(const Range& range, properties::Dice& dice) {
  const int first = int{date_of(range.low).year()};
  const int last = int{date_of(range.high).year()};
  const int step = dice.pick(std::array{1, 1, 1, 4, 4, 100, 400});
  int number = dice.between(first, last + step - 1) / step * step;
  if (number < first || number > last) number = dice.between(first, last);
  const chrono::year year(number);
  const int month = dice.between(1, 12);
  switch (dice.below(8)) {
    case 0:
      return range.nearest(days_of(year / month / chrono::last));
    case 1:
      return range.nearest(days_of(year / month / 1) - (dice.one_in(3) ? 2 : 0));
    case 2:
    case 3:
      return range.nearest(days_of(year / 3 / 1) - dice.pick(std::array{0, 1, 1, 2}));
    case 4:
      return range.nearest(days_of(dice.one_in(3) ? year / 1 / 1 : year / 12 / 31));
    default:
      return range.nearest(days_of(year / 1 / 1) + dice.below(365));
  }
}

}  // namespace gabarito::description
