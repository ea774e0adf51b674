#include "harness/authored/decoration.hpp"

#include <algorithm>

#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

bool is_landmark(const Piece& piece) {
  return piece.is(Piece::Kind::word) || (piece.is(Piece::Kind::symbol) && piece.text != ",");
}

std::string unquoted(std::string shown, std::string_view input, const Quotation& quotation) {
  const std::vector<std::string> lines = text::split(input, '\n');
  if (quotation.line >= lines.size()) return shown;
  const std::string& line = lines[quotation.line];
  const std::size_t at = ("\n" + shown).find(quotation.before + line + quotation.after);
  if (at != std::string::npos && at + quotation.before.size() > 0)
    shown.erase(at + quotation.before.size() - 1, line.size());
  return shown;
}

void drop_phrases(Pieces& pieces, const std::map<std::string, Phrase>& phrases) {
  for (const Segment& segment : phrases.empty() ? std::vector<Segment>() : segments_of(pieces)) {
    const auto known = phrases.find(segment.skeleton);
    if (known == phrases.end()) continue;
    for (std::size_t index = segment.begin; index < segment.end; ++index)
      pieces[index].dropped = known->second.with_numbers || !pieces[index].is(Piece::Kind::number);
    if (segment.end == pieces.size() || !pieces[segment.end].is(Piece::Kind::blank)) continue;
    pieces[segment.end].text.erase(0, known->second.spaces);
  }
}

void drop_openings(Pieces& pieces, const std::vector<std::string>& opening) {
  bool starts_line = !opening.empty();
  for (auto piece = pieces.begin(); piece != pieces.end() && !opening.empty(); ++piece) {
    starts_line = starts_line || piece->is(Piece::Kind::line_end);
    if (piece->dropped || piece->is_space() || !std::exchange(starts_line, false)) continue;
    const auto [own, other] =
        std::ranges::mismatch(piece, pieces.end(), opening.begin(), opening.end(), {}, &Piece::text);
    // Its last piece is a space, which the end of a line loses.
    if (opening.end() - other > 1 || (other != opening.end() && own != pieces.end() && !own->is_space()))
      continue;
    std::for_each(piece, own, [](Piece& one) { one.dropped = true; });
    if (other != opening.end() && own != pieces.end() && own->is(Piece::Kind::blank)) own->text.erase(0, 1);
  }
}

/// Whether a number would pass for one more item of the list that `value` is in.
bool continues_list(const Pieces& pieces, const std::map<std::size_t, Setting>& settings, std::size_t number,
                    std::size_t value) {
  const Setting& own = settings.at(number);
  const Setting other = settings.contains(value) ? settings.at(value) : Setting();
  if ((!own.left.empty() && own.left == other.left) || (!own.right.empty() && own.right == other.right))
    return true;
  const auto [first, last] = std::minmax(number, value);
  if (std::any_of(pieces.begin() + static_cast<std::ptrdiff_t>(first),
                  pieces.begin() + static_cast<std::ptrdiff_t>(last), is_landmark))
    return false;
  // A heading such as "Divisors of 6" may end with it, but a prompt's mark may be followed by the first item.
  return number < 2 || !pieces[number - 2].is(Piece::Kind::word) ||
         !pieces[number - 1].is(Piece::Kind::blank);
}

void drop_asides(Pieces& pieces, std::string_view input, const std::vector<Aside>& asides, bool is_list) {
  if (asides.empty()) return;
  const std::map<std::size_t, Setting> settings = settings_of(pieces);
  const std::vector<std::string> given = numbers_in(input);
  std::set<std::size_t> foretold;
  for (const Aside& aside : asides) {
    std::size_t nth = 0;
    for (const auto& [index, setting] : settings) {
      if (aside.covers(setting) && aside.foretells(nth++, pieces[index].text, given)) foretold.insert(index);
    }
  }
  std::vector<std::size_t> values;
  for (std::size_t index = 0; is_list && index < pieces.size(); ++index) {
    if (pieces[index].is(Piece::Kind::number) && !pieces[index].dropped && !foretold.contains(index))
      values.push_back(index);
  }
  for (const std::size_t index : foretold) {
    const auto next = std::ranges::lower_bound(values, index);
    pieces[index].dropped = (next == values.end() || !continues_list(pieces, settings, index, *next)) &&
                            (next == values.begin() || !continues_list(pieces, settings, index, next[-1]));
  }
}

}  // namespace

bool Aside::covers(const Setting& setting) const {
  return (!left || *left == setting.left) && (!right || *right == setting.right);
}

bool Aside::foretells(std::size_t nth, const std::string& number,
                      const std::vector<std::string>& input) const {
  const std::size_t place = first + nth * stride;
  if (kind == Kind::constant) return number == constants[nth % constants.size()];
  if (kind == Kind::counter) return number == std::to_string(place);
  return place < input.size() && same_number(input[place], number);
}

std::map<std::size_t, Setting> settings_of(const Pieces& pieces) {
  std::map<std::size_t, Setting> settings;
  std::string word;
  std::string left;
  std::vector<std::size_t> waiting;
  const auto settle = [&](const std::string& right) {
    for (const std::size_t index : std::exchange(waiting, {})) {
      if (!left.empty() || !right.empty()) settings[index] = {left, right};
    }
  };
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const Piece& piece = pieces[index];
    if (piece.is(Piece::Kind::number) && !piece.dropped) waiting.push_back(index);
    if (piece.is(Piece::Kind::line_end)) {
      settle("");
      word = left = "";
    } else if (is_landmark(piece)) {
      settle(piece.text);
      // A symbol alone would not tell one label from another.
      if (piece.is(Piece::Kind::word)) word = piece.text;
      left = piece.is(Piece::Kind::word) ? word : word + piece.text;
    }
  }
  settle("");
  return settings;
}

std::vector<std::string> numbers_in(std::string_view input) {
  std::vector<std::string> numbers;
  for (Piece& piece : cut(input)) {
    if (piece.is(Piece::Kind::number)) numbers.push_back(std::move(piece.text));
  }
  return numbers;
}

Pieces undress(std::string_view output, std::string_view input, const Decoration& decoration, bool is_list) {
  std::string shown = on_screen(output);
  if (decoration.quotation) shown = unquoted(std::move(shown), input, *decoration.quotation);
  Pieces pieces = cut(shown, decoration.decimal_comma);
  drop_phrases(pieces, decoration.phrases);
  drop_asides(pieces, input, decoration.asides, is_list);
  drop_openings(pieces, decoration.opening);
  return pieces;
}

std::string bare_text(const Pieces& pieces) {
  std::string all;
  std::string line;
  bool lost_something = false;
  for (const Piece& piece : pieces) {
    lost_something = lost_something || piece.dropped;
    if (!piece.dropped) line += piece.text;
    // What stood between two numbers must not join them.
    if (piece.dropped && !line.empty() && line.back() != ' ') line += ' ';
    if (!piece.is(Piece::Kind::line_end)) continue;
    if (!lost_something || !text::trim(line).empty()) (all += text::trim_end(line)) += '\n';
    line.clear();
    lost_something = false;
  }
  return all + line;
}

}  // namespace gabarito::authored
