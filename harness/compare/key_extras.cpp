#include "harness/compare/key_extras.hpp"

#include <algorithm>

#include "harness/compare/fixed_text.hpp"

namespace gabarito::compare {
namespace {

constexpr std::size_t most_samples = 150;
constexpr std::size_t longest_sample = 2000;
/// In fewer answers, a value may equal one of the input's by chance.
constexpr std::size_t least_evidence = 3;

/// Evenly spread, since the first answers are the smallest and the last are the rare ones.
std::vector<const Exchange*> short_ones(const std::vector<Exchange>& answers) {
  std::vector<const Exchange*> all;
  for (const Exchange& answer : answers) {
    if (answer.input.size() + answer.output.size() <= longest_sample) all.push_back(&answer);
  }
  std::vector<const Exchange*> spread;
  const std::size_t count = std::min(all.size(), most_samples);
  spread.reserve(count);
  for (std::size_t index = 0; index < count; ++index) spread.push_back(all[index * all.size() / count]);
  return spread;
}

class ExtraSearch {
 public:
  ExtraSearch(const std::vector<Sample>& samples, const Vocabulary& vocabulary, bool is_text)
      : samples_(samples), vocabulary_(vocabulary), is_text_(is_text) {}

  std::vector<Extra> find(const SourceText& source) {
    std::vector<Extra> explained;
    for (Extra& extra : possible_extras(
             samples_, {{plain_before}, {plain_after}, {plain_before, plain_after}, {after}}, is_text_)) {
      // The end of a line does not tell a place apart: a list of one item has its first there.
      if (!extra.word.empty() || extra.landmarks[after] == "" || extra.landmarks[plain_after] == "") continue;
      explain(extra, samples_, source, is_text_, true);
      if (extra.kind != Extra::Kind::other && is_evident(extra)) explained.push_back(std::move(extra));
    }
    for (const Sample& sample : samples_) is_explained_.push_back(covered_by(explained, sample));
    std::vector<Extra> kept;
    std::vector<std::vector<bool>> covered(samples_.size());
    for (const Extra& extra : explained) {
      if (!is_beside_values(extra)) continue;
      kept.push_back(extra);
      std::vector<std::vector<bool>> more;
      more.reserve(samples_.size());
      for (const Sample& sample : samples_) more.push_back(covered_by(kept, sample));
      if (more == std::exchange(covered, more)) kept.pop_back();
    }
    return kept;
  }

  std::vector<bool> covered_by(const std::vector<Extra>& extras, const Sample& sample) const {
    std::vector<bool> covered(sample.layout.fields.size());
    for (const Extra& extra : extras) {
      for (const std::size_t field : extra.fields_in(sample.layout, is_text_)) covered[field] = true;
    }
    return covered;
  }

 private:
  bool is_evident(const Extra& extra) const {
    std::set<std::string> inputs;
    for (const Sample& sample : samples_) {
      if (!extra.fields_in(sample.layout, is_text_).empty()) inputs.insert(sample.input);
    }
    return inputs.size() >= least_evidence;
  }

  /// The lines of a sample that hold a value which is worked out.
  std::set<std::size_t> lines_with_values(std::size_t number) const {
    const Layout& layout = samples_[number].layout;
    std::set<std::size_t> lines;
    for (std::size_t index = 0; index < layout.fields.size(); ++index) {
      if (!is_explained_[number][index]) lines.insert(layout.fields[index].line);
    }
    std::size_t line = 0;
    for (const Piece& piece : layout.pieces) {
      line += piece.ends_line() ? 1U : 0U;
      if (piece.is_word() && vocabulary_.values.contains(folded(piece.text))) lines.insert(line);
    }
    return lines;
  }

  bool is_beside_values(const Extra& extra) const {
    for (std::size_t number = 0; number < samples_.size(); ++number) {
      const Layout& layout = samples_[number].layout;
      const std::vector<std::size_t> fields = extra.fields_in(layout, is_text_);
      const std::set<std::size_t> lines =
          fields.empty() ? std::set<std::size_t>() : lines_with_values(number);
      const std::vector<std::span<const Piece>> texts = lines_of(layout.pieces);
      for (const std::size_t index : fields) {
        const Field& field = layout.fields[index];
        const Place& place = layout.places[field.place];
        const bool is_worded =
            place.line_has_words || std::ranges::count(texts[field.line], "=", &Piece::text) > 0;
        const bool is_heading = !place.is_introduced && !place.words_before.empty() &&
                                (fields.size() == 1 || extra.kind == Extra::Kind::counter);
        if (!is_worded || !(lines.contains(field.line) || is_heading)) return false;
      }
    }
    // A heading is one only if something follows it, though a list may be empty.
    return std::ranges::any_of(
               is_explained_,
               [](const std::vector<bool>& own) { return std::ranges::count(own, false) > 0; }) ||
           !vocabulary_.values.empty();
  }

  const std::vector<Sample>& samples_;
  const Vocabulary& vocabulary_;
  bool is_text_;
  std::vector<std::vector<bool>> is_explained_;
};

}  // namespace

std::vector<Extra> optional_fields(const std::vector<Exchange>& answers, const Reader& reader,
                                   const Vocabulary& vocabulary) {
  Reader bare = reader;
  bare.source = std::make_shared<SourceText>();
  std::vector<Sample> samples;
  for (const Exchange* answer : short_ones(answers))
    samples.push_back(sample_of(vocabulary, bare, answer->input, answer->output));
  return ExtraSearch(samples, vocabulary, vocabulary.is_text()).find(*reader.source);
}

bool are_copies_in_sentences(const std::set<std::string>& words, const std::vector<Exchange>& answers,
                             const Reader& reader, const Vocabulary& vocabulary) {
  std::vector<Sample> samples;
  for (const Exchange* answer : short_ones(answers)) {
    Pieces pieces = pieces_of(reader, answer->input, answer->output);
    for (Piece& piece : pieces)
      piece.is_field = piece.is_number() || (piece.is_word() && words.contains(folded(piece.text)));
    samples.push_back({lay_out(std::move(pieces), true), answer->input});
  }
  ExtraSearch search(samples, vocabulary, true);
  const std::vector<Extra> extras = search.find(*reader.source);
  for (const Sample& sample : samples) {
    const std::vector<bool> covered = search.covered_by(extras, sample);
    for (std::size_t index = 0; index < covered.size(); ++index) {
      if (!covered[index] && sample.layout.piece_of(sample.layout.fields[index]).is_word()) return false;
    }
  }
  return !extras.empty();
}

std::vector<Phrase> label_phrases(const std::vector<Utterance>& answers,
                                  const std::set<std::string>& labels) {
  std::vector<Pieces> outputs;
  std::map<std::string, std::size_t> answers_with;
  for (const Utterance& answer : answers) {
    if (std::ranges::none_of(answer.pieces,
                             [&](const Piece& piece) { return labels.contains(folded(piece.text)); }))
      continue;
    outputs.push_back(answer.pieces);
    std::set<std::string> symbols;
    for (const Piece& piece : answer.pieces) {
      if (piece.is(Piece::Kind::symbol)) symbols.insert(piece.text);
    }
    for (const std::string& symbol : symbols) ++answers_with[symbol];
  }
  std::vector<Phrase> phrases;
  for (const auto& [phrase, count] : possible_phrases(outputs, [&](std::size_t, const Piece& piece) {
         return piece.is_word() ? labels.contains(folded(piece.text))
                                : answers_with[piece.text] == outputs.size();
       })) {
    // In the others, the answer beside it starts with one of its words or symbols.
    if (2 * count > outputs.size()) phrases.push_back(phrase);
  }
  return phrases;
}

bool are_rearrangements(const std::vector<RightAnswer>& answers, const Reader& reader,
                        const Vocabulary& vocabulary) {
  const std::size_t count = answers.front().sample.layout.fields.size();
  std::vector<Sample> samples;
  for (const RightAnswer& answer : answers) {
    if (answer.sample.layout.fields.size() != count || answer.sample.input_tokens.empty()) return false;
    if (samples.size() < most_samples) samples.push_back(answer.sample);
  }
  for (std::size_t nth = 0; nth < count; ++nth) {
    Extra extra{.nth = nth};
    explain(extra, samples, *reader.source, vocabulary.is_text(), true);
    if (extra.kind == Extra::Kind::other) return false;
  }
  return count > 1;
}

}  // namespace gabarito::compare
