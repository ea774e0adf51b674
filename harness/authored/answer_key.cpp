#include "harness/authored/answer_key.hpp"

#include <algorithm>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

/// Shorter words, such as "de" and "is", label nothing.
constexpr std::size_t shortest_label = 3;

bool is_named(const Piece& piece) { return piece.is(Piece::Kind::word) || piece.is(Piece::Kind::symbol); }

/// What a list of one item lacks is no value for that.
bool is_separator(const Piece& piece) { return piece.text == "," || piece.text == ";"; }

std::vector<Pieces> lines_of(const Pieces& pieces) {
  std::vector<Pieces> lines(1);
  for (const Piece& piece : pieces) {
    if (piece.is(Piece::Kind::line_end)) lines.emplace_back();
    if (!piece.is_space() && !piece.dropped) lines.back().push_back(piece);
  }
  std::erase_if(lines, [](const Pieces& line) { return line.empty(); });
  return lines;
}

bool has_number(const Pieces& line) {
  return std::ranges::count(line, Piece::Kind::number, &Piece::kind) > 0;
}

/// Whether zeros in front only fill every number up to one width, as in a time of day.
bool pads_numbers(const std::vector<Pieces>& answers) {
  std::set<std::size_t> padded;
  std::size_t narrowest = SIZE_MAX;
  for (const Pieces& answer : answers) {
    for (const Piece& piece : answer) {
      if (!piece.is(Piece::Kind::number) || piece.dropped) continue;
      narrowest = std::min(narrowest, piece.text.size());
      if (piece.text.size() > 1 && piece.text[0] == '0' && piece.text[1] != '.')
        padded.insert(piece.text.size());
    }
  }
  return padded == std::set{narrowest};
}

std::string_view unpadded(std::string_view number) {
  while (number.size() > 1 && number[0] == '0' && number[1] != '.') number.remove_prefix(1);
  return number;
}

/// How a word or a symbol is used over all answers.
struct Usage {
  std::size_t answers = 0;
  std::set<std::size_t> counts;
  bool stands_without_number = false;
};

}  // namespace

AnswerKey::AnswerKey(const std::vector<Exchange>& answers, std::string_view source,
                     std::optional<double> tolerance)
    : tolerance_(tolerance) {
  std::set<std::string> distinct;
  for (const Exchange& answer : answers) distinct.insert(exact_form(answer.output));
  distinct.erase("");
  // With one answer, nothing shows which of it is a label.
  if (distinct.size() > 1) find_phrases(answers);
  std::vector<Pieces> bare;
  bare.reserve(answers.size());
  for (const Exchange& answer : answers) bare.push_back(undress(answer.output, answer.input, own_, false));
  find_vocabulary(bare);
  anchor_empty_answers(bare);
  pads_ = pads_numbers(bare);

  if (distinct.size() < 2 || has_free_text(bare, source) || !tells_apart(bare))
    strictness_ = Strictness::text;
  static const text::Pattern odd_spacing(R"((?m)^[ \t]+\S|\S[ \t][ \t]|\t)");
  const auto is_laid_out = [](const Pieces& answer) { return odd_spacing.is_in(bare_text(answer)); };
  if ((is_text() && (std::ranges::any_of(bare, is_laid_out) || !tells_apart(bare))) || has_drawing(bare) ||
      is_met_by_input(answers, bare))
    strictness_ = Strictness::layout;

  std::set<std::ptrdiff_t> lengths;
  for (const Pieces& answer : bare)
    lengths.insert(std::ranges::count_if(values_of(answer), &Value::is_number));
  is_list_ = lengths.size() > 1;
}

void AnswerKey::find_phrases(const std::vector<Exchange>& answers) {
  std::map<std::string, std::pair<std::size_t, Phrase>> found;
  std::size_t spoken = 0;
  for (const Exchange& answer : answers) {
    const Pieces pieces = cut(on_screen(answer.output));
    spoken += pieces.empty() ? 0U : 1U;
    std::set<std::string> own;
    for (const Segment& segment : segments_of(pieces)) {
      const bool has_word = std::any_of(&pieces[segment.begin], &pieces[segment.end - 1] + 1,
                                        [](const Piece& piece) { return piece.is(Piece::Kind::word); });
      if (!has_word || (!segment.ends_in_mark && !segment.asks)) continue;
      auto& [count, phrase] =
          found.try_emplace(segment.skeleton, 0, Phrase{SIZE_MAX, segment.asks && segment.ends_in_mark})
              .first->second;
      count += own.insert(segment.skeleton).second ? 1U : 0U;
      if (const Piece& next = pieces[segment.end]; !next.is(Piece::Kind::line_end))
        phrase.spaces = std::min(phrase.spaces, next.is(Piece::Kind::blank) ? next.text.size() : 0);
    }
  }
  // A prompt in a loop is missing where the loop has no round. A label that is sometimes missing is a value.
  for (const auto& [skeleton, seen] : found) {
    if (seen.first == spoken || (seen.second.with_numbers && 2 * seen.first > spoken))
      own_.phrases[skeleton] = seen.second;
  }
}

void AnswerKey::find_vocabulary(const std::vector<Pieces>& answers) {
  std::map<std::string, Usage> usages;
  std::vector<std::vector<std::string>> orders;
  for (const Pieces& answer : answers) {
    std::map<std::string, std::size_t> counts;
    std::vector<std::string> order;
    const std::vector<Pieces> lines = lines_of(answer);
    for (const Pieces& line : lines) {
      const bool is_numbered = has_number(line);
      for (const Piece& piece : line) {
        if (!is_named(piece)) continue;
        const std::string name = folded(piece.text);
        if (counts[name]++ == 0) order.push_back(name);
        if (!is_numbered) usages[name].stands_without_number = true;
      }
    }
    for (const auto& [name, count] : counts) {
      ++usages[name].answers;
      usages[name].counts.insert(count);
    }
    if (!lines.empty()) orders.push_back(std::move(order));
  }
  for (const auto& [name, usage] : usages) {
    const bool is_steady = usage.counts.size() == 1 && orders.size() == answers.size();
    const bool is_label = usage.answers == orders.size() && (is_steady || !usage.stands_without_number);
    (is_label || is_separator({Piece::Kind::symbol, name}) ? labels_ : vocabulary_).insert(name);
  }
  // In "Ana 5 Bia 3" and "Bia 4 Ana 1", the names are values though both are always there.
  for (std::vector<std::string>& order : orders) {
    std::erase_if(order, [&](const std::string& name) {
      return vocabulary_.contains(name) || is_separator({Piece::Kind::symbol, name});
    });
  }
  if (std::ranges::adjacent_find(orders, std::not_equal_to()) == orders.end()) return;
  for (const std::string& name : orders.front()) vocabulary_.insert(labels_.extract(name));
}

/// Where "is prime" differs from "is not prime" only by what it lacks, silence would pass for it. So the last
/// word of such a line is a value too.
void AnswerKey::anchor_empty_answers(const std::vector<Pieces>& answers) {
  const auto varies = [&](const Piece& piece) {
    return is_named(piece) && vocabulary_.contains(folded(piece.text));
  };
  std::set<std::string> anchors;
  bool is_needed = false;
  for (const Pieces& answer : answers) {
    bool says_something = false;
    for (const Pieces& line : lines_of(answer)) {
      if (std::ranges::none_of(line, varies)) continue;
      says_something = true;
      const auto last = std::find_if(line.rbegin(), line.rend(), [&](const Piece& piece) {
        return piece.is(Piece::Kind::word) && !varies(piece);
      });
      if (last != line.rend()) anchors.insert(folded(last->text));
    }
    is_needed = is_needed || !says_something;
  }
  if (!is_needed) return;
  for (const std::string& anchor : anchors) vocabulary_.insert(labels_.extract(anchor));
}

bool AnswerKey::has_free_text(const std::vector<Pieces>& answers, std::string_view source) const {
  static const text::Pattern escape(R"(\\[nrt]|%[-\d.]*l*[a-z])");
  std::set<std::string> written;
  for (const Piece& piece : cut(escape.replace_all(on_screen(source), " "))) {
    if (piece.is(Piece::Kind::word)) written.insert(folded(piece.text));
  }
  const auto is_unwritten = [&](const Piece& piece) {
    return piece.is(Piece::Kind::word) && !piece.dropped && vocabulary_.contains(folded(piece.text)) &&
           !written.contains(folded(piece.text));
  };
  return std::ranges::any_of(answers,
                             [&](const Pieces& answer) { return std::ranges::any_of(answer, is_unwritten); });
}

bool AnswerKey::has_drawing(const std::vector<Pieces>& answers) const {
  constexpr std::size_t narrowest_drawing = 3;
  const auto is_ink = [&](const Piece& piece) {
    return piece.is(Piece::Kind::symbol) && vocabulary_.contains(piece.text);
  };
  return std::ranges::any_of(answers, [&](const Pieces& answer) {
    return std::ranges::any_of(lines_of(answer), [&](const Pieces& line) {
      return line.size() >= narrowest_drawing && std::ranges::all_of(line, is_ink);
    });
  });
}

/// Whether different answers have different values.
bool AnswerKey::tells_apart(const std::vector<Pieces>& answers) const {
  std::map<Values, std::string> texts;
  return std::ranges::all_of(answers, [&](const Pieces& answer) {
    const std::string text = bare_text(answer);
    return texts.try_emplace(values_of(answer), text).first->second == text;
  });
}

/// Whether copying the input would give the right values, so that the task is to lay them out.
bool AnswerKey::is_met_by_input(const std::vector<Exchange>& exchanges,
                                const std::vector<Pieces>& answers) const {
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const Values right = values_of(answers[index]);
    const Values given = values_of(cut(on_screen(exchanges[index].input)));
    if (right.size() > given.size() || !agree(right, {given.end() - std::ssize(right), given.end()}))
      return false;
  }
  return true;
}

bool AnswerKey::knows(const Piece& piece) const {
  return labels_.contains(folded(piece.text)) || vocabulary_.contains(folded(piece.text));
}

bool AnswerKey::is_value(const Piece& piece) const {
  if (piece.is_space()) return false;
  if (piece.is(Piece::Kind::number) || is_text()) return true;
  const std::string name = folded(piece.text);
  if (labels_.contains(name)) return false;
  const std::optional<WordSense> sense = sense_of(name);
  return vocabulary_.contains(name) || sense == WordSense::broken_number ||
         (sense == WordSense::denies && !vocabulary_.empty());
}

Values AnswerKey::values_of(const Pieces& pieces, const std::set<std::string>& also) const {
  Values values;
  if (strictness_ == Strictness::layout) {
    const std::string text = bare_text(pieces);
    for (Piece& piece : cut(exact_form(text.substr(std::min(text.size(), text.find_first_not_of('\n'))))))
      values.push_back({std::move(piece.text), piece.is(Piece::Kind::number)});
    return values;
  }
  for (const Piece& piece : pieces) {
    if (piece.dropped || piece.is_space()) continue;
    const bool is_number = piece.is(Piece::Kind::number);
    const std::string name = is_number || is_text() ? piece.text : folded(piece.text);
    if (is_value(piece) || also.contains(name)) values.push_back({name, is_number});
  }
  return values;
}

std::pair<Values, Values> AnswerKey::read(const Exchange& right, std::string_view output,
                                          const Decoration& habits) const {
  const Pieces answer = undress(right.output, right.input, own_, false);
  // A word that no earlier answer had is a value.
  std::set<std::string> novel;
  for (const Piece& piece : answer) {
    if (is_named(piece) && !piece.dropped && !is_separator(piece) && !knows(piece))
      novel.insert(folded(piece.text));
  }
  return {values_of(answer, novel), values_of(undress(output, right.input, habits, is_list_), novel)};
}

bool AnswerKey::has_right_values(const Exchange& right, std::string_view output,
                                 const Decoration& habits) const {
  const auto [due, printed] = read(right, output, habits);
  return agree(due, printed) && !swaps_labels(right.output, output);
}

bool AnswerKey::agree(const Value& right, const Value& other) const {
  const bool by_value = right.is_number && other.is_number && (tolerance_ || !is_text());
  if (by_value && pads_) return same_number(unpadded(right.text), unpadded(other.text), tolerance_);
  return by_value ? same_number(right.text, other.text, tolerance_) : right == other;
}

bool AnswerKey::agree(const Values& right, const Values& other) const {
  return std::ranges::equal(right, other,
                            [this](const Value& one, const Value& two) { return agree(one, two); });
}

bool AnswerKey::swaps_labels(std::string_view right, std::string_view output) const {
  // For each word, how many values come before each of its uses.
  const auto places_in = [this](const Pieces& pieces) {
    std::map<std::string, std::vector<std::size_t>> places;
    std::size_t values = 0;
    for (const Piece& piece : pieces) {
      if (!piece.dropped && is_value(piece)) {
        ++values;
      } else if (piece.is(Piece::Kind::word) && piece.text.size() >= shortest_label) {
        places[folded(piece.text)].push_back(values);
      }
    }
    return places;
  };
  const auto theirs = places_in(undress(output, "", own_, false));
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (const auto& [word, places] : places_in(undress(right, "", own_, false))) {
    if (places.size() == 1 && theirs.contains(word))
      pairs.emplace_back(places.front(), theirs.at(word).back());
  }
  std::ranges::sort(pairs);
  return !std::ranges::is_sorted(pairs, {}, &std::pair<std::size_t, std::size_t>::second);
}

bool AnswerKey::is_near(std::string_view right, std::string_view output) const {
  return tolerance_ && std::ranges::equal(cut(exact_form(right)), cut(exact_form(output)),
                                          [this](const Piece& one, const Piece& other) {
                                            return one.is(Piece::Kind::number) &&
                                                           other.is(Piece::Kind::number)
                                                       ? same_number(one.text, other.text, tolerance_)
                                                       : one.text == other.text;
                                          });
}

}  // namespace gabarito::authored
