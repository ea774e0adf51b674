#include "harness/report/marks.hpp"

#include <algorithm>
#include <set>

#include "harness/exercise/required.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

using Places = std::vector<std::size_t>;

MarkedText unmarked(std::string_view text) {
  MarkedText cut{text::tokens_of(text), {}};
  cut.marks.resize(cut.tokens.size());
  return cut;
}

std::string folded_token(const std::string& token) {
  if (text::is_number_token(token) || token.size() == 1) return text::lower_case(token);
  return text::lower_case(text::plain(token));
}

Places places_in(const MarkedText& cut, bool with_blanks) {
  Places places;
  for (std::size_t place = 0; place < cut.tokens.size(); ++place) {
    if (with_blanks || !text::is_blank_token(cut.tokens[place])) places.push_back(place);
  }
  return places;
}

text::Tokens tokens_at(const MarkedText& cut, const Places& places, bool folds = false) {
  text::Tokens tokens;
  tokens.reserve(places.size());
  for (const std::size_t place : places)
    tokens.push_back(folds ? folded_token(cut.tokens[place]) : cut.tokens[place]);
  return tokens;
}

void mark_at(MarkedText& cut, const Places& places, const std::vector<bool>& marks) {
  for (std::size_t index = 0; index < places.size(); ++index) cut.marks[places[index]] = marks[index];
}

void mark_tokens(MarkedPair& pair, bool with_blanks) {
  const Places one = places_in(pair.expected, with_blanks);
  const Places other = places_in(pair.actual, with_blanks);
  const text::Unmatched left = text::unmatched(tokens_at(pair.expected, one), tokens_at(pair.actual, other));
  mark_at(pair.expected, one, left.one);
  mark_at(pair.actual, other, left.other);
  pair.shows_blanks = with_blanks && left.changes() > 0;
}

/// Where the values stand in the text, in order and as late as can be, since prompts come first.
std::optional<Places> places_of(const text::Tokens& values, const MarkedText& cut) {
  Places places(values.size());
  std::size_t place = cut.tokens.size();
  for (std::size_t index = values.size(); index-- > 0;) {
    const std::string value = folded_token(values[index]);
    while (place > 0 && folded_token(cut.tokens[place - 1]) != value) --place;
    if (place == 0) return std::nullopt;
    places[index] = --place;
  }
  return places;
}

/// For an answer that is one list of values. False if they are not found, or do not differ.
bool mark_listed(MarkedPair& pair, const Difference& difference) {
  const MarkedPair values = marked_values(difference.expected, difference.actual.value_or(""));
  const auto carry = [](const MarkedText& from, MarkedText& to) {
    const Places own = places_in(from, false);
    const std::optional<Places> places = places_of(tokens_at(from, own), to);
    for (std::size_t index = 0; places && index < own.size(); ++index)
      to.marks[(*places)[index]] = from.marks[own[index]];
    return places.has_value();
  };
  return carry(values.expected, pair.expected) && carry(values.actual, pair.actual) && pair.count() > 0;
}

/// The places of each line's values, for the lines that have any.
std::vector<Places> lines_in(const MarkedText& cut) {
  std::vector<Places> lines(1);
  for (std::size_t place = 0; place < cut.tokens.size(); ++place) {
    if (cut.tokens[place] == "\n" && !lines.back().empty()) lines.emplace_back();
    if (!text::is_blank_token(cut.tokens[place])) lines.back().push_back(place);
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

/// The wrong values of an answer's parts, with the right ones, as the exercise read them.
std::multiset<std::string> values_apart(const Example& example) {
  std::multiset<std::string> values;
  for (const Difference& difference : example.differences) {
    if (is_drawn(difference.part, example)) continue;
    const MarkedPair pair = marked_values(difference.expected, difference.actual.value_or(""));
    for (const MarkedText* cut : {&pair.expected, &pair.actual}) {
      for (const std::size_t place : places_in(*cut, false)) {
        if (cut->marks[place]) values.insert(folded_token(cut->tokens[place]));
      }
    }
  }
  for (const Block& block : example.contrast) {
    if (!block.grid) continue;
    for (const std::vector<Cell>& row : block.grid->rows) {
      for (const Cell& cell : row) {
        if (cell.differs) values.insert(folded_token(cell.text));
      }
    }
  }
  return values;
}

/// For an output that ends in the statement's own lines. False unless the tokens in which those differ are
/// just the values that were read as wrong.
bool mark_parts(MarkedPair& pair, const Example& example) {
  const std::vector<Places> due = lines_in(pair.expected);
  const std::vector<Places> printed = lines_in(pair.actual);
  if (printed.size() < due.size()) return false;
  std::multiset<std::string> wanted = values_apart(example);
  const bool is_read =
      std::ranges::all_of(example.differences, [](const Difference& one) { return one.actual.has_value(); });
  std::size_t same = 0;
  std::size_t strays = 0;
  const auto keep_wanted = [&](const text::Tokens& tokens, std::vector<bool>& marks) {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      // A chip may be written with its player before it.
      const auto found = std::ranges::find_if(wanted, [&](const std::string& value) {
        return tokens[index] == value || (value.size() == 2 && !text::is_number_token(value) &&
                                          tokens[index].size() == 3 && tokens[index].ends_with(value));
      });
      same += marks[index] ? 0U : 1U;
      if (marks[index] && found == wanted.end()) ++strays;
      if (marks[index] && found != wanted.end()) {
        wanted.erase(found);
      } else if (is_read) {
        marks[index] = false;
      }
    }
  };
  for (std::size_t line = 0; line < due.size(); ++line) {
    const Places& own = printed[printed.size() - due.size() + line];
    const text::Tokens one = tokens_at(pair.expected, due[line], true);
    const text::Tokens other = tokens_at(pair.actual, own, true);
    text::Unmatched left = text::unmatched(one, other);
    keep_wanted(one, left.one);
    keep_wanted(other, left.other);
    mark_at(pair.expected, due[line], left.one);
    mark_at(pair.actual, own, left.other);
  }
  constexpr std::size_t most_strays = 4;
  return wanted.empty() && strays <= std::min(most_strays, same / 4);
}

}  // namespace

std::size_t MarkedPair::count() const {
  return static_cast<std::size_t>(std::count(expected.marks.begin(), expected.marks.end(), true) +
                                  std::count(actual.marks.begin(), actual.marks.end(), true));
}

bool is_drawn(const std::string& part, const Example& example) {
  return !example.contrast.empty() &&
         example.contrast.front().text.key == text::replace_all(part, ".part.", ".contrast.");
}

MarkedPair marked_values(std::string_view expected, std::string_view actual) {
  MarkedPair pair{unmarked(expected), unmarked(actual)};
  mark_tokens(pair, false);
  if (pair.count() == 0) mark_tokens(pair, true);
  return pair;
}

MarkedPair marked_outputs(const Failure& failure) {
  const Example& example = *failure.example;
  const bool is_of_form = failure.verdict == Verdict::wrong_format;
  const auto shown = [&](const std::string& bytes) {
    return text::trim_end(bytes).empty() ? "" : exact_form(is_of_form ? bytes : text::without_colours(bytes));
  };
  MarkedPair plain{unmarked(shown(example.expected)), unmarked(shown(example.actual))};
  MarkedPair pair = plain;
  if (is_of_form) {
    mark_tokens(pair, true);
    return pair;
  }
  const bool has_other_answers =
      std::ranges::find(failure.account, "folder.one-of-several", &Message::key) != failure.account.end();
  const bool is_answered = failure.verdict >= Verdict::wrong_answer || !example.differences.empty();
  if (has_other_answers || !is_answered || plain.actual.tokens.empty()) return plain;
  if (!example.differences.empty() && example.differences.front().part == "difference.values") {
    if (mark_listed(pair, example.differences.front())) return pair;
  } else if (!values_apart(example).empty()) {
    return mark_parts(pair, example) ? pair : plain;
  }
  return marked_values(shown(example.expected), shown(example.actual));
}

}  // namespace gabarito::report
