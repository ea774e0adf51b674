#include "harness/compare/key.hpp"

#include <algorithm>
#include <cmath>

#include "harness/compare/fixed_text.hpp"
#include "harness/compare/key_extras.hpp"
#include "harness/compare/key_shapes.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

/// In free text, a shorter word of the source is too often part of the answer by chance.
constexpr std::size_t shortest_known_word = 3;

std::vector<Utterance> utterances_of(const Reader& reader, const std::vector<Exchange>& answers) {
  std::vector<Utterance> all;
  all.reserve(answers.size());
  for (const Exchange& answer : answers) all.push_back(utterance_of(reader, answer));
  return all;
}

/// How many answers differ, but for those that are empty.
std::size_t variety_of(const std::vector<Utterance>& answers) {
  std::set<std::string> distinct;
  for (const Utterance& answer : answers) distinct.emplace(text::trim(visible_text(answer.pieces)));
  distinct.erase("");
  return distinct.size();
}

/// Whether the answers hold nothing but labels and what their inputs hold.
bool adds_nothing(const std::vector<Exchange>& answers, const std::vector<Utterance>& said,
                  const WordUse& use) {
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const Pieces given = tokens_of(answers[index].input);
    const auto is_new = [&](const Piece& piece) {
      if (piece.is_word())
        return !use.labels.contains(folded(piece.text)) && !said[index].given.contains(folded(piece.text));
      return piece.is_number() && std::ranges::none_of(given, [&](const Piece& one) {
               return one.is_number() && is_copy_of(one.text, piece.text);
             });
    };
    if (std::ranges::any_of(said[index].pieces, is_new)) return false;
  }
  return true;
}

std::string_view unpadded(std::string_view number) {
  while (number.size() > 1 && number[0] == '0' && number[1] != '.') number.remove_prefix(1);
  return number;
}

}  // namespace

AnswerKey::AnswerKey(const std::vector<Exchange>& answers, std::string_view source, Terms terms)
    : terms_(std::move(terms)) {
  reader_.source = std::make_shared<SourceText>(source);
  reader_.prompts = find_prompts(answers);
  // A program that prints its one answer and then waits has asked nothing.
  if (variety_of(utterances_of(reader_, answers)) == 0) reader_.prompts.clear();
  const std::vector<Utterance> said = utterances_of(reader_, answers);
  always_has_numbers_ = std::ranges::all_of(said, [](const Utterance& answer) {
    return std::ranges::any_of(answer.pieces, [](const Piece& piece) {
      return piece.is_number() ||
             (piece.is_word() && sense_of(folded(piece.text)) == WordSense::broken_number);
    });
  });
  if (!try_closed(answers)) use_text(answers);
  measure(answers);
  vocabulary_.synonyms = synonyms_of(terms_.same, said);
}

bool AnswerKey::try_closed(const std::vector<Exchange>& answers) {
  std::vector<Utterance> said = utterances_of(reader_, answers);
  const bool varies = variety_of(said) > 1;
  // With one answer and no number, nothing shows which of it is a label.
  if ((!varies &&
       std::ranges::none_of(
           said, [](const Utterance& one) { return std::ranges::any_of(one.pieces, &Piece::is_number); })) ||
      is_drawing(said))
    return false;
  WordUse use = use_of_words(said, *reader_.source);
  if (!adds_nothing(answers, said, use)) {
    for (const Quotation& quotation : possible_quotations(answers)) {
      // A line that only shows it, as "Name: Ana" does, is part of the answer.
      if (!quotation.after.empty() || (!quotation.before.empty() && !is_mark(quotation.before.back())))
        reader_.quotations.push_back(quotation);
    }
    said = utterances_of(reader_, answers);
    use = use_of_words(said, *reader_.source);
  }
  if (varies && variety_of(said) < 2) return false;
  vocabulary_ = closed_vocabulary(said, use);
  if (!use.made.empty() && !are_copies_in_sentences(use.made, answers, reader_, vocabulary_)) return false;
  if (varies) reader_.extras = optional_fields(answers, reader_, vocabulary_);
  const std::vector<RightAnswer> read = read_all(answers);
  return tells_apart(read, vocabulary_) && !is_met_by_input(read) && !is_indented_pattern(read);
}

void AnswerKey::use_text(const std::vector<Exchange>& answers) {
  reader_.quotations.clear();
  reader_.extras.clear();
  const std::vector<Utterance> said = utterances_of(reader_, answers);
  vocabulary_ = {Vocabulary::Kind::text};
  const bool draws = is_drawing(said);
  if (variety_of(said) > 1) {
    const WordUse use = use_of_words(said, *reader_.source);
    vocabulary_.labels = use.labels;
    std::ranges::copy_if(
        use.varying, std::inserter(vocabulary_.values, vocabulary_.values.end()),
        [&](const std::string& word) { return word.size() >= shortest_known_word && !draws; });
    for (Phrase& phrase : label_phrases(said, use.labels)) add_phrase(reader_, std::move(phrase));
    reader_.extras = optional_fields(answers, reader_, vocabulary_);
  }
  const std::vector<RightAnswer> read = read_all(answers);
  if (draws || is_spaced_out(read) || !tells_apart(read, vocabulary_) || is_met_by_input(read))
    vocabulary_.kind = Vocabulary::Kind::layout;
  // Where the input has symbols and no answer does, the task may be to leave them out.
  vocabulary_.has_symbols =
      vocabulary_.kind == Vocabulary::Kind::layout || std::ranges::any_of(read, [](const RightAnswer& right) {
        const auto is_symbol = [](const Piece& piece) { return piece.is(Piece::Kind::symbol); };
        return std::ranges::any_of(right.sample.input_tokens, is_symbol) ||
               std::ranges::any_of(right.sample.layout.pieces,
                                   [&](const Piece& piece) { return piece.is_field && is_symbol(piece); });
      });
}

std::vector<RightAnswer> AnswerKey::read_all(const std::vector<Exchange>& answers) const {
  std::vector<RightAnswer> all;
  all.reserve(answers.size());
  for (const Exchange& answer : answers) all.push_back(read_right(answer));
  return all;
}

void AnswerKey::measure(const std::vector<Exchange>& answers) {
  std::vector<RightAnswer> read = read_all(answers);
  is_list_ = vocabulary_.kind == Vocabulary::Kind::layout || are_lists(read);
  has_rows_ = is_list_ && !vocabulary_.is_text() && are_tables(read);
  only_rearranges_ = are_rearrangements(read, reader_, vocabulary_);
  list_labels_ = list_labels(read);
  pads_ = are_padded(read);
  if (!is_list_) read = read_all(answers);
  for (const RightAnswer& right : read) {
    for (std::size_t index = 0; index < right.reading.values.size(); ++index) {
      const Value& value = right.reading.values[index];
      if (!value.is_number) continue;
      Slot& slot = slots_[slot_of(right, index)];
      const std::size_t decimals = decimals_of(value.text);
      slot.is_ragged = slot.is_ragged || (decimals > 0 && slot.decimals > 0 && decimals != slot.decimals);
      slot.decimals = std::max(slot.decimals, decimals);
    }
  }
}

RightAnswer AnswerKey::read_right(const Exchange& answer) const {
  // A word that no earlier answer had is a value, unless it is a copy.
  std::set<std::string> due;
  for (const Piece& piece : pieces_of(reader_, answer.input, answer.output)) {
    if (!piece.is_word()) continue;
    std::string name = folded(piece.text);
    if (sense_of(name) == WordSense::broken_number) due.insert(piece.text);
    if (vocabulary_.is_text() || (!vocabulary_.labels.contains(name) && !vocabulary_.values.contains(name) &&
                                  !holds_word(answer.input, piece.text)))
      due.insert(std::move(name));
  }
  Sample sample = sample_of(vocabulary_, reader_, answer.input, answer.output, due);
  Reading reading = read(vocabulary_, reader_, sample, {.numbers_first = !is_list_, .keeps_strays = true});
  return {std::move(sample), std::move(reading), std::move(due)};
}

Reading AnswerKey::read_beside(const RightAnswer& right, const Reader& reader, const Sample& sample) const {
  const bool solution_strays = right.reading.stray && right.reading.stray->place != SIZE_MAX;
  return read(vocabulary_, reader, sample, {.numbers_first = !is_list_, .keeps_strays = solution_strays});
}

std::string AnswerKey::slot_of(const RightAnswer& right, std::size_t index) const {
  const std::size_t place = right.reading.values[index].place;
  if (!is_list_) return std::to_string(index);
  if (place == SIZE_MAX) return "";
  const Place& own = right.sample.layout.places[place];
  return own.line_has_words && !own.words_before.empty() ? own.words_before.back() : "";
}

Match AnswerKey::match(const RightAnswer& right, std::size_t index, const Value& other) const {
  const Value& due = right.reading.values[index];
  if (due.text == other.text) return Match::same;
  if (!due.is_number || !other.is_number) return Match::apart;
  const auto known = slots_.find(slot_of(right, index));
  const Slot slot = known == slots_.end() ? Slot{decimals_of(due.text)} : known->second;
  // In free text, digits and points may be only characters.
  if (vocabulary_.is_text() && !tolerance().is_declared() && (slot.is_ragged || decimals_of(due.text) == 0))
    return Match::apart;
  return pads_ ? match_numbers(unpadded(due.text), unpadded(other.text), slot.decimals, tolerance())
               : match_numbers(due.text, other.text, slot.decimals, tolerance());
}

std::string AnswerKey::broken_number_in(const Exchange& answer) const {
  if (vocabulary_.is_text() && !always_has_numbers_) return "";
  for (const Piece& piece : cut(on_screen(answer.output))) {
    // `None` may be meant, as the answer to a search.
    if (piece.is_word() && sense_of(folded(piece.text)) == WordSense::broken_number &&
        !std::isfinite(std::strtod(piece.text.c_str(), nullptr)) && !reader_.source->prints(piece.text) &&
        answer.input.find(piece.text) == std::string::npos)
      return piece.text;
  }
  return "";
}

}  // namespace gabarito::compare
