#include "harness/exercise/vary.hpp"

#include <algorithm>
#include <array>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::inline exercise {
namespace {

using Line = std::vector<std::string>;

std::vector<Line> words_by_line(const std::string& whole) {
  std::vector<Line> lines;
  for (const std::string& line : text::split(whole, '\n')) {
    Line& words = lines.emplace_back(text::split(line, ' '));
    if (words.empty() || line.ends_with(' ')) words.emplace_back();
  }
  return lines;
}

/// The number that a word starts with, up to its point.
std::optional<std::pair<long long, std::string>> whole_part(const std::string& word) {
  static const text::Pattern number(R"(^(-?\d{1,17})((?:\.\d+)?)$)");
  for (const text::Match& match : number.find_all(word))
    return std::pair(std::stoll(match.groups[0]), match.groups[1]);
  return std::nullopt;
}

void add_to(std::string& word, long long more) {
  if (const auto number = whole_part(word)) word = std::to_string(number->first + more) + number->second;
}

void change_word(std::string& word, const std::string& like, properties::Dice& dice) {
  if (const auto number = whole_part(word); number && (number->second.empty() || dice.one_in(2))) {
    const long long old = number->first;
    const auto below = static_cast<long long>(dice.next() % (static_cast<std::uint64_t>(std::abs(old)) + 1));
    return add_to(word, dice.pick(std::array<long long, 10>{1, -1, dice.between(-9, 9), dice.between(-9, 9),
                                                            old, -below, below, -old, 1 - old, -2 * old}));
  }
  const std::string letters = word + like;
  if (letters.empty()) return;
  const std::size_t at = dice.below(word.size());
  const std::size_t kind = dice.below(4);
  word.replace(at, kind == 0 ? 0 : 1, kind == 1 ? 0 : 1, dice.pick(letters));
}

}  // namespace

std::string varied(const std::string& text, const std::string& other, properties::Dice& dice) {
  std::vector<Line> lines = words_by_line(text);
  const std::vector<Line> others = words_by_line(other);
  if (lines.empty() || others.empty()) return text;
  const std::size_t row = dice.below(lines.size());
  const std::size_t column = dice.below(lines[row].size());
  std::string& word = lines[row][column];
  Line& far = lines[dice.below(lines.size())];
  const Line& foreign = others[row < others.size() && !dice.one_in(3) ? row : dice.below(others.size())];
  const std::string& like = foreign[std::min(column, foreign.size() - 1)];
  const long long more = dice.one_in(2) ? 1 : -1;
  const auto resize = [&](auto& list, std::size_t at, const auto& added) {
    const auto place = list.begin() + static_cast<std::ptrdiff_t>(at);
    more > 0 ? list.insert(place, added) : list.erase(place);
  };
  switch (dice.below(12)) {
    case 0:
      word = like;
      break;
    case 1:
      word = std::string(dice.pick(far));
      break;
    case 2:
      std::swap(word, far[dice.below(far.size())]);
      break;
    case 3:
      std::swap(lines[row], far);
      break;
    case 4:
      lines[row] = foreign;
      break;
    case 5:
    case 6:
      if (!dice.one_in(4)) add_to(lines[0][dice.below(std::min<std::size_t>(lines[0].size(), 3))], more);
      resize(lines, row, dice.one_in(2) ? foreign : Line(far));
      break;
    case 7: {
      // A list's count starts its line, or stands in the line before.
      Line& counting = lines[row - (row > 0 && dice.one_in(2) ? 1 : 0)];
      if (!dice.one_in(4)) add_to(dice.one_in(2) ? counting.front() : counting.back(), more);
      resize(lines[row], column, dice.one_in(2) ? like : std::string(word));
      break;
    }
    default:
      change_word(word, like, dice);
  }
  std::string changed;
  for (const Line& line : lines) changed += text::join(line, " ") + "\n";
  return changed;
}

}  // namespace gabarito::inline exercise
