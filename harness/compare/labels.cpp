#include "harness/compare/labels.hpp"

#include <algorithm>

#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

using Words = std::set<std::string>;

constexpr std::size_t most_labels = 64;
/// Shorter words, such as "de" and "is", name nothing by themselves.
constexpr std::size_t shortest_name = 3;

struct Label {
  /// The words that can name no other value: those before its mark, or all of a clause with no other.
  Words own{};
  /// The nearest name on each side, which in a sentence may as well be its neighbour's.
  std::array<std::string, 2> beside{};
  bool is_heading = false;
  auto operator<=>(const Label&) const = default;
};

std::string first_name(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (word.size() >= shortest_name) return lowered(word);
  }
  return "";
}

/// Where there is no name, a unit such as "kg" does.
std::string nearest_word(const std::vector<std::string>& words) {
  const std::string name = first_name(words);
  return name.empty() && !words.empty() ? lowered(words.front()) : name;
}

Label label_at(const Place& place, bool is_alone) {
  Label label{.is_heading = !place.line_has_words};
  if (place.is_introduced || is_alone) {
    for (const std::string& word : place.words_before) label.own.insert(lowered(word));
  }
  if (!place.is_introduced && is_alone) {
    for (const std::string& word : place.words_after) label.own.insert(lowered(word));
  }
  if (place.line_has_words) {
    label.beside = {nearest_word({place.words_before.rbegin(), place.words_before.rend()}),
                    nearest_word(place.words_after)};
  }
  return label;
}

/// By place, for the places of the values.
std::map<std::size_t, Label> labels_of(const Layout& layout, const Values& values) {
  std::map<std::size_t, std::set<std::size_t>> places_by_clause;
  for (const Value& value : values) {
    if (value.place != SIZE_MAX && places_by_clause.size() < most_labels)
      places_by_clause[layout.places[value.place].clause].insert(value.place);
  }
  std::map<std::size_t, Label> labels;
  for (const auto& [clause, places] : places_by_clause) {
    for (const std::size_t place : places) labels[place] = label_at(layout.places[place], places.size() == 1);
  }
  return labels;
}

bool overlap(const Words& one, const Words& other) {
  return std::ranges::any_of(one, [&](const std::string& word) { return other.contains(word); });
}

/// A label of the solution's, beside the one that the program has on the same value.
struct Pairing {
  Label due;
  Label given;
  std::size_t place = 0;
  /// The words of `due` that no other label of the solution's has.
  Words telling{};
};

std::vector<Pairing> pairings_of(const RightAnswer& right, const Layout& layout, const Values& values) {
  const std::map<std::size_t, Label> due = labels_of(right.sample.layout, right.reading.values);
  const std::map<std::size_t, Label> given = labels_of(layout, values);
  std::vector<Pairing> pairings;
  std::set<std::pair<Label, Label>> seen;
  for (std::size_t index = 0; index < values.size() && pairings.size() < most_labels; ++index) {
    const auto one = due.find(right.reading.values[index].place);
    const auto other = given.find(values[index].place);
    if (one != due.end() && other != given.end() && seen.emplace(one->second, other->second).second)
      pairings.push_back({one->second, other->second, one->first, one->second.own});
  }
  for (Pairing& pairing : pairings) {
    for (const Pairing& other : pairings) {
      if (other.due.own != pairing.due.own)
        std::erase_if(pairing.telling, [&](const std::string& word) { return other.due.own.contains(word); });
    }
  }
  return pairings;
}

/// Whether the program's label for `one` holds the solution's for `other`, and nothing of its own.
bool borrows(const Pairing& one, const Pairing& other) {
  return !other.telling.empty() && !overlap(one.given.own, one.telling) &&
         (std::ranges::includes(one.given.own, other.telling) ||
          std::ranges::any_of(other.telling, [&](const std::string& word) {
            return word.size() >= shortest_name && one.given.own.contains(word);
          }));
}

bool is_misplaced(const Pairing& one, const Pairing& other) {
  if (one.due.own != other.due.own && borrows(one, other)) {
    // A heading may name what stands further down.
    const bool is_shared = one.given.is_heading && one.given.own == other.given.own;
    // "Total of items" for a count is no "Total" that has moved, unless the two have changed places.
    if (!is_shared && (std::ranges::includes(other.due.own, one.given.own) || borrows(other, one)))
      return true;
  }
  for (std::size_t side = 0; side < 2; ++side) {
    const std::string& first = one.due.beside.at(side);
    const std::string& second = other.due.beside.at(side);
    if (!first.empty() && !second.empty() && first != second && one.given.beside.at(side) == second &&
        other.given.beside.at(side) == first)
      return true;
  }
  return false;
}

/// By line, the numbers in its labels.
std::map<std::size_t, Words> numbers_in_labels(const Layout& layout, const Reading& reading,
                                               Extra::Kind last_kind) {
  std::map<std::size_t, Words> numbers;
  for (const auto& [index, kind] : reading.numbering) {
    const Field& field = layout.fields[index];
    const std::string& number = layout.piece_of(field).text;
    if (kind <= last_kind && numbers.size() < most_labels && !same_number(number, "00"))
      numbers[field.line].insert(number.substr(0, number.find('.')));
  }
  return numbers;
}

/// The index of a value whose label has changed its constant with another's, as in "3 notes of 50" for "3
/// notes of 100". A program may count from where it likes.
std::optional<std::size_t> misnumbered_value(const RightAnswer& right, const Layout& layout,
                                             const Reading& reading) {
  std::map<std::size_t, Words> due =
      numbers_in_labels(right.sample.layout, right.reading, Extra::Kind::counter);
  std::map<std::size_t, Words> given = numbers_in_labels(layout, reading, Extra::Kind::constant);
  const std::size_t count = due.empty() || given.empty() ? 0 : std::min(reading.values.size(), most_labels);
  const auto has_those_of = [&](std::size_t one, std::size_t other) {
    const Words& own = given[reading.values[one].line];
    return !overlap(own, due[right.reading.values[one].line]) &&
           overlap(own, due[right.reading.values[other].line]);
  };
  for (std::size_t one = 0; one < count; ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (has_those_of(one, other) && has_those_of(other, one)) return other;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string as_printed(const Layout& layout, const Values& values, const std::vector<std::size_t>& unit) {
  std::string text;
  std::size_t end = 0;
  if (unit.empty()) return text;
  auto next = unit.begin();
  const std::span<const Piece> line = lines_of(layout.pieces).at(values[*next].line);
  for (const Piece& piece : line) {
    const bool is_next = next != unit.end() && folded(piece.text) == values[*next].text;
    if (is_next || !text.empty()) text += piece.text;
    if (!is_next) continue;
    end = text.size();
    ++next;
  }
  return text.substr(0, end);
}

std::string label_of(const Layout& layout, const Value& value) {
  if (value.place == SIZE_MAX) return "";
  const Place& place = layout.places[value.place];
  if (!place.line_has_words) return "";
  const auto is_name = [](const std::vector<std::string>& words) { return !first_name(words).empty(); };
  const bool is_before = place.is_introduced || is_name(place.words_before);
  return is_before || is_name(place.words_after)
             ? text::join(is_before ? place.words_before : place.words_after, " ")
             : "";
}

std::optional<std::string> misplaced_label(const AnswerKey& key, const RightAnswer& right,
                                           const Layout& layout, const Reading& reading) {
  if (const std::optional<std::size_t> index = misnumbered_value(right, layout, reading)) {
    const std::size_t line = right.reading.values[*index].line;
    return *numbers_in_labels(right.sample.layout, right.reading, Extra::Kind::counter).at(line).rbegin();
  }
  const std::vector<Pairing> pairings = pairings_of(right, layout, reading.values);
  const auto named = [&](const Pairing& pairing) {
    return label_of(right.sample.layout, {.text = "", .place = pairing.place});
  };
  const bool has_stray = reading.stray && reading.stray->place != SIZE_MAX;
  const Words on_stray = has_stray ? label_at(layout.places[reading.stray->place], false).own : Words();
  for (const Pairing& other : pairings) {
    const Words& choices = key.vocabulary().choices;
    const auto is_choice = [&](const std::string& word) {
      return word.size() >= shortest_name && choices.contains(word);
    };
    const auto named_choice = std::ranges::find_if(other.given.own, is_choice);
    const auto is_due = [&](const std::string& word) {
      return is_choice(word) && other.due.own.contains(word);
    };
    if (named_choice != other.given.own.end() && std::ranges::any_of(other.due.own, is_choice) &&
        std::ranges::none_of(other.given.own, is_due))
      return *named_choice;
    if (!on_stray.empty() && on_stray == other.due.own && other.given.own != on_stray) return named(other);
    if (std::ranges::any_of(pairings, [&](const Pairing& one) { return is_misplaced(one, other); }))
      return named(other);
  }
  return std::nullopt;
}

bool shares_label(const RightAnswer& right, std::size_t index, const Layout& layout, const Value& value) {
  const std::map<std::size_t, Label> due = labels_of(right.sample.layout, right.reading.values);
  const auto own = due.find(right.reading.values[index].place);
  if (own == due.end() || value.place == SIZE_MAX) return false;
  Words telling = own->second.own;
  for (const auto& [place, label] : due) {
    if (place != own->first)
      std::erase_if(telling, [&](const std::string& word) { return label.own.contains(word); });
  }
  return overlap(telling, label_at(layout.places[value.place], true).own);
}

}  // namespace gabarito::compare
