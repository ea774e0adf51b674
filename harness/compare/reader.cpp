#include "harness/compare/reader.hpp"

#include <algorithm>

#include "harness/text/ascii.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

/// In free text, a shorter word is too often part of the answer by chance.
constexpr std::size_t shortest_fixed_word = 3;

bool stands_between(std::string_view shown, Span span, const Quotation& quotation) {
  const std::size_t last = shown.find_last_not_of(' ', span.begin - 1);
  const std::string_view left = shown.substr(0, span.begin == 0 ? 0 : last + 1);
  const std::string_view right = shown.substr(std::min(shown.size(), shown.find_first_not_of(' ', span.end)));
  return (quotation.before.empty() ? left.empty() || left.ends_with('\n')
                                   : left.ends_with(quotation.before)) &&
         right.starts_with(quotation.after.empty() ? "\n" : quotation.after);
}

void locate_quotations(std::string_view shown, std::string_view input, const Quotation& quotation,
                       std::vector<Span>& spans) {
  // A search that fails has gone through all the output.
  int misses_left = 20;
  std::size_t done = 0;
  for (std::size_t number = 0; const std::string& whole : text::split(input, '\n')) {
    const std::string_view line = text::trim(whole);
    const bool was_seen = quotation.lines.contains(number++);
    if (line.empty() || (!was_seen && std::ranges::none_of(line, text::is_letter))) continue;
    std::size_t at = shown.find(line, done);
    while (at != std::string_view::npos && !stands_between(shown, {at, at + line.size()}, quotation))
      at = shown.find(line, at + 1);
    if (at != std::string_view::npos) {
      spans.push_back({at, done = at + line.size()});
    } else if (--misses_left == 0) {
      return;
    }
  }
}

/// The end of these tokens if they start at `begin`, with any blanks between them; else `begin`.
template <class Spell>
std::size_t end_of(const Pieces& pieces, std::size_t begin, const std::vector<std::string>& tokens,
                   Spell spell) {
  std::size_t at = begin;
  for (const std::string& token : tokens) {
    if (at > begin && at < pieces.size() && pieces[at].is(Piece::Kind::blank)) ++at;
    if (at == pieces.size() || !pieces[at].is_token() || spell(pieces[at].text) != token) return begin;
    ++at;
  }
  return at;
}

/// Each phrase counts once in a line.
void unmark_phrases(Pieces& pieces, const std::vector<Phrase>& phrases) {
  bool is_line_start = true;
  std::set<const Phrase*> used;
  for (std::size_t at = 0; at < pieces.size() && !phrases.empty(); ++at) {
    if (pieces[at].ends_line()) used.clear();
    for (const Phrase& phrase : phrases) {
      if (!pieces[at].is_field || (phrase.starts_line && !is_line_start) || used.contains(&phrase)) continue;
      // One without a word, such as a closing quote, goes with a worded one.
      if (!phrase.has_word && !phrase.starts_line && used.empty()) continue;
      const std::size_t end = end_of(pieces, at, phrase.tokens, std::identity());
      const bool is_spaced = end > at && pieces[end].is(Piece::Kind::blank);
      if (end == at || (phrase.ends_line && !pieces[end + (is_spaced ? 1 : 0)].ends_line())) continue;
      for (std::size_t index = at; index < end; ++index) pieces[index].is_field = false;
      if (is_spaced) pieces[end].text.erase(0, phrase.spaces);
      used.insert(&phrase);
    }
    is_line_start = pieces[at].ends_line() || (is_line_start && !pieces[at].is_field);
  }
}

void mark_free_text(Pieces& pieces, const Vocabulary& vocabulary, const Reader& reader,
                    std::string_view input, const std::set<std::string>& due) {
  for (Piece& piece : pieces) piece.is_field = piece.is_token();
  unmark_phrases(pieces, reader.phrases);
  bool follows_fixed_word = false;
  for (Piece& piece : pieces) {
    if (piece.is(Piece::Kind::symbol)) {
      piece.is_field = piece.is_field && !follows_fixed_word &&
                       (vocabulary.has_symbols || !reader.source->has_symbol(piece.text));
      continue;
    }
    const bool may_be_fixed = piece.is_field && piece.is_word() && piece.text.size() >= shortest_fixed_word;
    follows_fixed_word = may_be_fixed && vocabulary.values.contains(folded(piece.text));
    if (may_be_fixed && !follows_fixed_word && reader.source->prints(piece.text) &&
        !due.contains(folded(piece.text)) && !holds_word(input, piece.text)) {
      piece.is_field = false;
      follows_fixed_word = true;
    }
  }
}

/// Cuts a word in two where one of the few words has run into another, as in "Not Leap YearLeap Year".
void part_glued_words(Pieces& pieces, const Vocabulary& vocabulary, const SourceText& source,
                      std::string_view input) {
  constexpr std::size_t longest_glued = 60;
  const auto is_value = [&](const std::string& word) {
    return word.size() > 1 && vocabulary.values.contains(folded(word));
  };
  const auto is_known = [&](const std::string& word) {
    return vocabulary.values.contains(folded(word)) || source.has_word(word);
  };
  Pieces parted;
  for (Piece& piece : pieces) {
    const std::string& word = piece.text;
    std::size_t end = piece.is_word() && word.size() <= longest_glued && !is_known(word) ? 1 : word.size();
    while (end < word.size() && !(is_value(word.substr(0, end)) && is_known(word.substr(end))) &&
           !(is_value(word.substr(end)) && is_known(word.substr(0, end))))
      ++end;
    if (end < word.size() && !holds_word(input, word)) {
      parted.push_back({Piece::Kind::word, word.substr(0, end)});
      piece.text.erase(0, end);
    }
    parted.push_back(std::move(piece));
  }
  pieces = std::move(parted);
}

void mark_known_words(Pieces& pieces, const Vocabulary& vocabulary, const SourceText& source,
                      const std::set<std::string>& due) {
  std::vector<Piece*> denials;
  bool line_claims = false;
  for (Piece& piece : pieces) {
    if (piece.ends_line()) {
      for (Piece* denial : std::exchange(denials, {})) denial->is_field = line_claims;
      line_claims = false;
    }
    piece.is_field = piece.is_number();
    if (!piece.is_token() || piece.is_number()) continue;
    const std::string name = folded(piece.text);
    piece.is_field = vocabulary.values.contains(name) || due.contains(name);
    // The "inf" of a division by zero is not the "INF" that a statement asks for.
    if (piece.is_field && sense_of(name) == WordSense::broken_number)
      piece.is_field = source.prints(piece.text) || due.contains(piece.text);
    line_claims = line_claims || piece.is_field;
    // "Not prime" does not say "prime".
    if (!piece.is_field && piece.is_word() && sense_of(name) == WordSense::denies &&
        !vocabulary.labels.contains(name))
      denials.push_back(&piece);
  }
}

Value value_of(const Layout& layout, const Field& field, const Vocabulary& vocabulary) {
  const Piece& piece = layout.piece_of(field);
  Value value{piece.text, piece.is_number(), false, field.place, field.line};
  if (piece.is_number()) return value;
  std::string name = folded(piece.text);
  value.is_known_word = !vocabulary.is_text() || vocabulary.values.contains(name);
  if (value.is_known_word) value.text = std::move(name);
  return value;
}

/// In a drawing, each space and each end of a line is a value.
Values drawn_values(const Layout& layout, const std::vector<bool>& is_extra) {
  const std::string text = values_text(layout, is_extra);
  const std::string_view drawing = text::trim_end(text);
  Values values;
  std::size_t line = 0;
  for (Piece& piece : cut(drawing.substr(std::min(drawing.size(), drawing.find_first_not_of('\n'))))) {
    values.push_back({std::move(piece.text), piece.is_number(), false, SIZE_MAX, line});
    line += piece.ends_line() ? 1U : 0U;
  }
  return values;
}

/// The values, with the translation's own words among them. It also finds a word that the program worked out.
void gather_values(const Vocabulary& vocabulary, const Reader& reader, const Sample& sample,
                   Reading& reading) {
  const Layout& layout = sample.layout;
  std::set<std::string_view> explained;
  std::size_t field = 0;
  std::size_t line = 0;
  for (const Piece& piece : layout.pieces) {
    line += piece.ends_line() ? 1U : 0U;
    if (piece.is_field) {
      if (!reading.is_extra[field])
        reading.values.push_back(value_of(layout, layout.fields[field], vocabulary));
      ++field;
    } else if (piece.is_word() && reader.translation.words.contains(folded(piece.text))) {
      reading.values.push_back({folded(piece.text), false, true, SIZE_MAX, line});
    } else if (piece.is_word() && !reading.stray && explained.insert(piece.text).second &&
               !vocabulary.labels.contains(folded(piece.text)) && !reader.source->could_spell(piece.text) &&
               !holds_word(sample.input, piece.text)) {
      reading.stray = {piece.text, false, false, SIZE_MAX, line};
    }
  }
}

void translate(const Translation& translation, Reading& reading) {
  const Values own = std::exchange(reading.values, {});
  std::map<std::size_t, const std::vector<std::string>*> put_before;
  std::vector<bool> is_replaced(own.size());
  for (const std::vector<std::size_t>& unit : units_of(own, translation.unit)) {
    std::vector<std::string> words;
    words.reserve(unit.size());
    for (const std::size_t index : unit) words.push_back(own[index].text);
    const auto found = translation.table.find(words);
    if (found == translation.table.end() || (unit.empty() && own.empty())) continue;
    put_before[unit.empty() ? own.size() : unit.front()] = &found->second;
    for (const std::size_t index : unit) is_replaced[index] = true;
    reading.has_guessed_words = reading.has_guessed_words || !translation.sure.contains(words);
  }
  for (std::size_t index = 0; index <= own.size(); ++index) {
    if (const auto words = put_before.find(index); words != put_before.end()) {
      for (const std::string& word : *words->second)
        reading.values.push_back({word, false, true, SIZE_MAX, own[std::min(index, own.size() - 1)].line});
    }
    if (index < own.size() && !is_replaced[index] && own[index].place != SIZE_MAX)
      reading.values.push_back(own[index]);
  }
}

}  // namespace

Pieces pieces_of(const Reader& reader, std::string_view input, std::string_view output) {
  const std::string shown = on_screen(output);
  std::vector<Span> hidden = locate_prompts(shown, reader.prompts);
  for (const Quotation& quotation : reader.quotations) locate_quotations(shown, input, quotation, hidden);
  std::ranges::sort(hidden);
  return cut(shown, reader.decimal_comma, hidden);
}

void apply_synonyms(const Vocabulary& vocabulary, Pieces& pieces) {
  if (vocabulary.synonyms.empty()) return;
  Pieces replaced;
  for (std::size_t at = 0; at < pieces.size();) {
    std::size_t end = at;
    for (const Synonym& synonym : vocabulary.synonyms) {
      end = end_of(pieces, at, synonym.other, lowered);
      if (end == at) continue;
      // The solution's own words are listed too, so that no shorter synonym is found inside them.
      if (synonym.own.empty()) {
        replaced.insert(replaced.end(), &pieces[at], &pieces[end - 1] + 1);
      } else {
        replaced.insert(replaced.end(), synonym.own.begin(), synonym.own.end());
      }
      break;
    }
    if (end == at) replaced.push_back(pieces[end++]);
    at = end;
  }
  pieces = std::move(replaced);
}

Sample sample_of(const Vocabulary& vocabulary, const Reader& reader, const std::string& input,
                 std::string_view output, const std::set<std::string>& due) {
  constexpr std::size_t short_input = 4096;
  Pieces pieces = pieces_of(reader, input, output);
  apply_synonyms(vocabulary, pieces);
  if (vocabulary.is_text()) {
    mark_free_text(pieces, vocabulary, reader, input, due);
  } else {
    if (!vocabulary.values.empty()) part_glued_words(pieces, vocabulary, *reader.source, input);
    mark_known_words(pieces, vocabulary, *reader.source, due);
  }
  const bool needs_tokens =
      input.size() <= short_input || std::ranges::count(reader.extras, Extra::Kind::copy, &Extra::kind) > 0;
  return {lay_out(std::move(pieces), vocabulary.is_text()), input,
          needs_tokens ? tokens_of(input) : Pieces()};
}

Reading read(const Vocabulary& vocabulary, const Reader& reader, const Sample& sample, ReadOptions options) {
  const Layout& layout = sample.layout;
  Reading reading{.is_extra = std::vector<bool>(layout.fields.size())};
  for (const Extra& extra : reader.extras) {
    const std::vector<std::size_t> fields = extra.fields_in(layout, vocabulary.is_text());
    const std::optional<std::size_t> stray = extra.stray_among(layout, fields, sample.input_tokens);
    if (stray && !reading.stray) reading.stray = value_of(layout, layout.fields[*stray], vocabulary);
    if (stray && options.keeps_strays && extra.kind != Extra::Kind::other) continue;
    for (const std::size_t field : fields) {
      reading.is_extra[field] = true;
      if (extra.word.empty() && extra.kind <= Extra::Kind::counter)
        reading.numbering.emplace_back(field, extra.kind);
    }
  }
  if (vocabulary.kind == Vocabulary::Kind::layout) {
    reading.values = drawn_values(layout, reading.is_extra);
    return reading;
  }
  gather_values(vocabulary, reader, sample, reading);
  if (!reader.translation.table.empty()) translate(reader.translation, reading);
  Values& values = reading.values;
  if (reader.numbers_first_in_line) {
    std::ranges::stable_sort(values, {}, [&](const Value& value) {
      const bool is_text = !value.is_number && !value.is_known_word;
      return std::tuple(value.line, !is_text, value.is_number != *reader.numbers_first_in_line);
    });
  }
  if (!options.numbers_first) return reading;
  const auto words = std::ranges::stable_partition(values, &Value::is_number);
  if (words.begin() - values.begin() == std::ssize(reader.order)) {
    const Values own = values;
    for (std::size_t index = 0; index < reader.order.size(); ++index)
      values[index] = own[reader.order[index]];
  }
  return reading;
}

std::vector<std::vector<std::size_t>> units_of(const Values& values, Translation::Unit unit) {
  std::vector<std::vector<std::size_t>> units(unit == Translation::Unit::answer ? 1 : 0);
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (!values[index].is_known_word) continue;
    if (unit == Translation::Unit::word || units.empty() ||
        (unit == Translation::Unit::line && values[units.back().back()].line != values[index].line))
      units.emplace_back();
    units.back().push_back(index);
  }
  return units;
}

std::string values_text(const Layout& layout, const std::vector<bool>& is_extra) {
  std::vector<bool> dropped;
  dropped.reserve(layout.pieces.size());
  for (const Piece& piece : layout.pieces)
    dropped.push_back(piece.is(Piece::Kind::hidden) || (piece.is_token() && !piece.is_field));
  for (std::size_t index = 0; index < is_extra.size(); ++index)
    dropped[layout.fields[index].piece] = is_extra[index];
  return text_without(layout.pieces, dropped);
}

std::string text_without(const Pieces& pieces, const std::vector<bool>& dropped) {
  std::string all;
  std::string line;
  bool lost_something = false;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const Piece& piece = pieces[index];
    const bool is_inside =
        piece.is(Piece::Kind::blank) && index > 0 && dropped[index - 1] && dropped[index + 1];
    lost_something = lost_something || dropped[index];
    if (!dropped[index] && !is_inside) line += piece.text;
    // What stood between two numbers must not join them.
    if (dropped[index] && !line.empty() && line.back() != ' ') line += ' ';
    if (!piece.ends_line()) continue;
    if (!lost_something || !text::trim(line).empty()) (all += text::trim_end(line)) += '\n';
    line.clear();
    lost_something = false;
  }
  return all;
}

}  // namespace gabarito::compare
