#include "properties/description/drawer.hpp"

#include <algorithm>
#include "properties/description/dates.hpp"
#include "properties/description/people.hpp"

namespace gabarito::description {

Dictionary::Dictionary(std::initializer_list<const Constants*> sources) {
  for (const Constants* source : sources) {
    constants.characters += source->characters;
    for (const std::string& text : source->texts) {
      constants.texts.push_back(text);
      // A short text is often a set of characters, such as the vowels.
      if (text.size() <= 12) constants.characters += text;
    }
    for (const std::string& text : source->numbers) {
      if (std::optional<Decimal> number = parse_decimal(text)) numbers.push_back(std::move(*number));
    }
  }
}

Drawer::Drawer(const Style& style, std::uint64_t seed, const Dictionary& dictionary)
    : dice(seed),
      style_(style),
      dictionary_(dictionary),
      salt_(dice.next()),
      numbers_(dice, dictionary.numbers, style.turn),
      texts_(dice, dictionary.constants) {}

bool Drawer::strays() { return is_retrying || (style_.strays > 0 && dice.one_in(style_.strays)); }

Integer Drawer::number(const Element& element, Role role, const Range& range) {
  if (role == Role::count ||
      (role == Role::bounds_a_count && (style_.counts == Counts::most || dice.one_in(2))))
    return count(element, range);
  const bool follows_style =
      style_.numbers <= Numbers::equal || (style_.numbers == Numbers::related && dice.one_in(2));
  if (!element.layout.empty() && (is_retrying || !follows_style)) return date(range);
  if (is_retrying && style_.numbers == Numbers::simplest)
    return numbers_.draw(Numbers::small, range, element.decimals);
  return numbers_.draw(strays() ? Numbers::mixed : style_.numbers, range, element.decimals);
}

/// Two dates are often in one year or month, or on the same day of two years.
Integer Drawer::date(const Range& range) {
  Integer days = draw_date(range, dice);
  if (last_date_ && dice.one_in(2)) {
    const std::chrono::year_month_day last = date_of(*last_date_);
    days = dice.one_in(2) ? days_of(date_of(days).year() / last.month() / last.day()) + dice.between(-1, 1)
                          : Integer(*last_date_ + dice.between(-40, 40) * (dice.one_in(2) ? 1 : 5));
  }
  return last_date_.emplace(range.nearest(days));
}

std::vector<Link> Drawer::links(std::size_t vertices, std::size_t count) {
  return style_.numbers == Numbers::simplest && !is_retrying ? std::vector<Link>(count)
                                                             : draw_links(vertices, count, dice);
}

Integer Drawer::count(const Element& element, const Range& range) {
  Integer fewest = range.nearest(0);
  // A text needs some length to show its kind.
  const std::size_t cap = element.kind == Kind::run && style_.counts == Counts::some
                              ? (element.is_name ? 10 : 5) * style_.cap / 2
                              : style_.cap;
  const Integer most = range.nearest(fewest + cap);
  const auto up_to = [&](std::size_t extra) -> Integer {
    const std::size_t choices = std::min(to_count(most - fewest), extra) + 1;
    // The greater of two, since most faults need more than one element.
    return fewest + std::max(dice.below(choices), dice.below(choices));
  };
  if (is_retrying) return range.nearest(fewest + dice.below(std::min<std::size_t>(style_.cap, 8) + 3));
  switch (style_.counts) {
    case Counts::fewest:
      return fewest;
    case Counts::one:
      return range.nearest(dice_of(element).one_in(3) ? 2 : 1);
    case Counts::some:
      return up_to(cap);
    case Counts::notable:
      if (!dictionary_.numbers.empty() && !dice.one_in(3)) {
        for (int tries = 0; tries < 8; ++tries) {
          Integer wanted = dice.pick(dictionary_.numbers).at(0) + dice.between(-1, 1);
          if (wanted > 3 && Range{fewest, most}.has(wanted)) return wanted;
        }
      }
      return Range{fewest, most}.nearest((Integer(1) << dice.below(bits(most))) + dice.between(-1, 1));
    case Counts::some_most:
      return dice_of(element).one_in(2) ? up_to(3) : range.nearest(most - (dice.one_in(3) ? 1 : 0));
    default:
      return range.nearest(share_of(most, style_.percent));
  }
}

Texts Drawer::text_kind() {
  if (!strays() && style_.texts != Texts::mixed) return style_.texts;
  if (is_retrying && dice.one_in(2)) return dice.one_in(2) ? Texts::constants : Texts::related;
  return static_cast<Texts>(
      dice.between(static_cast<int>(Texts::few_letters), static_cast<int>(Texts::related)));
}

Node Drawer::run(const Element& element, const Range& lengths) {
  if (style_.counts != Counts::most && (!element.is_name || style_.texts == Texts::related)) {
    if (auto text = texts_.whole(text_kind(), element.text, to_count(lengths.low), to_count(lengths.high)))
      return {&element, text->size(), unindented(element, *text)};
  }
  return {&element, count(element, lengths)};
}

std::string Drawer::characters(const Element& element, std::size_t length) {
  if (element.is_name && style_.texts != Texts::simplest) return draw_name(length, dice);
  return unindented(element, texts_.draw(text_kind(), element.text, length));
}

/// A `line` starts with a space only in the cases that are about spaces, or where a condition needs it. Both
/// ends change, so that a mirrored text stays so.
std::string Drawer::unindented(const Element& element, std::string text) const {
  if (!element.is_line || style_.texts == Texts::spaces || is_retrying || !text.starts_with(' ')) return text;
  if (text.back() == ' ') text.back() = element.text.front();
  text.front() = element.text.front();
  return text;
}

/// In half of the cases some branches are left out and others are favoured, so that a stack can fill up.
std::size_t Drawer::branch(const Element& either) {
  const std::size_t count = either.parts.size();
  if (strays()) return dice.below(count);
  if (style_.numbers == Numbers::simplest) return 0;
  properties::Dice own = dice_of(either);
  if (own.one_in(2)) return dice.below(count);
  std::vector<std::size_t> tickets;
  for (std::size_t index = 0; index < count; ++index)
    tickets.insert(tickets.end(), own.pick(std::array<std::size_t, 4>{0, 1, 2, 6}), index);
  return tickets.empty() ? own.below(count) : dice.pick(tickets);
}

void Drawer::remember(const Node& chosen) {
  if (chosen.element->kind == Kind::number) {
    numbers_.remember(chosen.number, chosen.element->decimals);
  } else if (!chosen.text.empty()) {
    texts_.remember(chosen.text);
  }
}

}  // namespace gabarito::description
