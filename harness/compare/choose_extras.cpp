#include <algorithm>

#include "harness/compare/choose_parts.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

constexpr std::size_t most_extras = 24;
constexpr std::size_t most_told_by_rank = 8;

using Fields = std::vector<std::size_t>;

struct Candidate {
  Extra extra;
  /// In each probe.
  std::vector<Fields> fields;
};

/// The text between a field and the next, without its blanks.
std::string gap_after(const Layout& layout, std::size_t field) {
  std::string gap;
  for (std::size_t at = layout.fields[field].piece + 1; at < layout.fields[field + 1].piece; ++at) {
    if (layout.pieces[at].is_token() || layout.pieces[at].ends_line()) gap += layout.pieces[at].text;
  }
  return gap;
}

/// Whether a field is printed like the list beside it, and so is one item too many.
bool continues_list(const Layout& layout, const std::vector<bool>& is_extra, std::size_t field) {
  const auto is_value = [&](std::size_t index) { return index < is_extra.size() && !is_extra[index]; };
  const Place& place = layout.places[layout.fields[field].place];
  // "Divisors of 6" may end with it, but "Divisors:" may be followed by the first item.
  const bool ends_heading = place.line_has_words && !place.words_before.empty() && !place.is_introduced;
  const std::string next = is_value(field + 1) && is_value(field + 2) ? gap_after(layout, field) : "";
  // Where each item has words of its own before it, so would one too many.
  const auto is_worded_alike = [&] {
    const Place& item = layout.places[layout.fields[field + 1].place];
    return !item.line_has_words || item.words_before.empty() ||
           (!place.words_before.empty() && place.words_before.back() == item.words_before.back());
  };
  return (is_value(field + 1) && is_value(field + 2) && next == gap_after(layout, field + 1) &&
          !(ends_heading && next == "\n") && (!next.starts_with('\n') || is_worded_alike())) ||
         (is_value(field - 1) && is_value(field - 2) &&
          gap_after(layout, field - 1) == gap_after(layout, field - 2));
}

/// A known word is fixed text only among words that the solution lacks, as in "Even or odd: ". At the end of
/// a sentence it is an answer, and so is a denial of the answer that follows it.
bool is_in_label(const Layout& layout, const Field& field, const Vocabulary& vocabulary) {
  const std::span<const Piece> line = lines_of(layout.pieces)[field.line];
  const std::span<const Piece> rest(&layout.piece_of(field) + 1, line.data() + line.size());
  const bool has_own_words = std::ranges::any_of(line, [&](const Piece& piece) {
    return piece.is_word() && !piece.is_field && !vocabulary.labels.contains(folded(piece.text));
  });
  const bool is_marked = std::ranges::any_of(
      rest, [](const Piece& piece) { return piece.is_token() && is_mark(piece.text[0]); });
  const auto is_claim = [](const Piece& piece) { return piece.is_field && !piece.is_number(); };
  if (is_marked) return true;
  if (sense_of(folded(layout.piece_of(field).text)) == WordSense::denies &&
      std::ranges::any_of(rest, is_claim))
    return false;
  return has_own_words &&
         (std::ranges::count_if(line, is_claim) > 1 ||
          std::ranges::any_of(rest, [](const Piece& piece) { return piece.is_word() || piece.is_number(); }));
}

/// Whether one sentence is printed twice, on two lines or with nothing between them.
bool is_same_sentence(const Place& one, const Place& other) {
  const auto follows = [](const Place& first, const Place& second) {
    return text::join(second.words_after, "") + text::join(first.words_before, "") ==
           text::join(second.words_before, "");
  };
  return one.line_has_words && !one.words_before.empty() && !other.words_before.empty() &&
         one.landmarks[opening] == other.landmarks[opening] &&
         (one.words_before == other.words_before || follows(one, other) || follows(other, one));
}

/// Whether a number, or free text, may be set apart where it stands. `reading` is without it.
bool stands_apart(const AnswerKey& key, const Extra& extra, const Layout& layout, const Reading& reading,
                  std::size_t index) {
  const Field& field = layout.fields[index];
  const Place& place = layout.places[field.place];
  if (key.is_list() && continues_list(layout, reading.is_extra, index)) return false;
  if (key.only_rearranges() && extra.kind >= Extra::Kind::copy &&
      std::ranges::count(reading.values, field.line, &Value::line) > 0)
    return false;
  if (extra.kind == Extra::Kind::other)
    return layout.piece_of(field).is_number() && (place.line_has_words || !key.is_list());
  // In the answer's own sentence it is a second answer, even if the input or the source has it too.
  return extra.nth || std::ranges::none_of(reading.values, [&](const Value& value) {
           return value.place != SIZE_MAX && is_same_sentence(place, layout.places[value.place]);
         });
}

/// The values that are set apart with no label of their own.
std::size_t unnamed_strays(const Attempt& attempt, const Layout& layout, const Reading& reading) {
  std::size_t unnamed = 0;
  for (const Extra& extra : attempt.reader().extras) {
    if (extra.kind != Extra::Kind::other) continue;
    for (const std::size_t index : extra.fields_in(layout, attempt.key().vocabulary().is_text())) {
      const std::size_t place = layout.fields[index].place;
      unnamed +=
          !layout.places[place].line_has_words || std::ranges::count(reading.values, place, &Value::place) > 0
              ? 1U
              : 0U;
    }
  }
  return unnamed;
}

/// The rules that keep a reader from picking the right answer out of many. `attempt` has the candidate.
bool is_fair(const Attempt& attempt, const Candidate& candidate) {
  const Extra& extra = candidate.extra;
  for (std::size_t probe = 0; probe < attempt.size(); ++probe) {
    const Layout& layout = attempt.samples()[probe].layout;
    const Reading& reading = attempt.readings()[probe];
    const std::size_t due = attempt.rights()[probe].reading.values.size();
    const auto may_go = [&](std::size_t index) {
      return extra.word.empty() ? stands_apart(attempt.key(), extra, layout, reading, index)
                                : is_in_label(layout, layout.fields[index], attempt.key().vocabulary());
    };
    if (candidate.fields[probe].empty()) continue;
    // Values that nothing names are a list of candidates, once they outnumber the answer's.
    if ((due > 0 && reading.values.empty()) || !std::ranges::all_of(candidate.fields[probe], may_go) ||
        unnamed_strays(attempt, layout, reading) > std::max<std::size_t>(due, 1))
      return false;
  }
  return true;
}

std::vector<Candidate> candidates_for(const Attempt& attempt) {
  const bool is_text = attempt.key().vocabulary().is_text();
  std::vector<Extra> extras = possible_extras(attempt.samples(),
                                              {{plain_before},
                                               {plain_after},
                                               {nearest},
                                               {before},
                                               {after},
                                               {before, after},
                                               {opening, plain_before},
                                               {opening}},
                                              is_text);
  // Of those that cover the same fields, the one that is known by the words before it comes first.
  std::ranges::stable_sort(extras, {}, [](const Extra& extra) {
    return std::pair(std::ranges::count_if(extra.landmarks, [](const auto& one) { return one.has_value(); }),
                     !extra.landmarks[plain_before] && !extra.landmarks[before]);
  });
  std::vector<Candidate> candidates;
  std::set<std::vector<Fields>> seen;
  const auto add = [&](Extra extra) {
    Candidate candidate{std::move(extra), {}};
    for (const Sample& sample : attempt.samples())
      candidate.fields.push_back(candidate.extra.fields_in(sample.layout, is_text));
    if (!seen.insert(candidate.fields).second) return false;
    explain(candidate.extra, attempt.samples(), *attempt.reader().source, is_text, false);
    candidates.push_back(std::move(candidate));
    return true;
  };
  std::vector<Extra> ranked;
  for (const Extra& extra : extras) {
    if (!add(extra)) continue;
    // Fields that look alike are told by their rank only if there are always as many.
    std::set<std::size_t> counts;
    for (const Fields& fields : candidates.back().fields) counts.insert(fields.size());
    counts.erase(0);
    const std::size_t count = counts.size() == 1 && extra.word.empty() ? *counts.begin() : 0;
    for (std::size_t nth = 0; count > 1 && count <= most_told_by_rank && nth < count; ++nth)
      ranked.emplace_back(extra).nth = nth;
  }
  std::ranges::for_each(ranked, add);
  std::ranges::stable_partition(candidates,
                                [](const Candidate& one) { return one.extra.kind != Extra::Kind::other; });
  return candidates;
}

/// A wrong value is never set apart, which would make it look missing.
bool leaves_enough(const Attempt& next, const Attempt& best) {
  for (std::size_t probe = 0; probe < next.size() && !next.key().is_list(); ++probe) {
    const auto numbers = [](const Values& values) {
      return std::ranges::count_if(values, &Value::is_number);
    };
    if (numbers(next.readings()[probe].values) <
        std::min(numbers(next.rights()[probe].reading.values), numbers(best.readings()[probe].values)))
      return false;
  }
  return true;
}

}  // namespace

Attempt with_extras(Attempt best) {
  if (best.cost() == 0) return best;
  std::vector<Candidate> candidates = candidates_for(best);
  while (best.cost() > 0 && best.reader().extras.size() < most_extras) {
    std::optional<Attempt> chosen;
    // What is explained goes first, however little it helps: a copy of the input may equal the answer.
    for (const Candidate& candidate : candidates) {
      if (chosen && candidate.extra.kind == Extra::Kind::other &&
          chosen->reader().extras.back().kind != Extra::Kind::other)
        break;
      Reader reader = best.reader();
      reader.extras.push_back(candidate.extra);
      Attempt next = best.reread(std::move(reader));
      // A word that is the answer in some probe is no label there.
      const bool does_harm = !candidate.extra.word.empty() && !next.is_no_worse_than(best);
      if (next.cost() < (chosen ? *chosen : best).cost() && !does_harm && leaves_enough(next, best) &&
          is_fair(next, candidate))
        chosen = std::move(next);
    }
    if (!chosen) break;
    best = std::move(*chosen);
  }
  return best;
}

}  // namespace gabarito::compare
