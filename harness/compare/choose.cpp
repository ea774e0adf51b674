#include <algorithm>
#include <numeric>

#include "harness/compare/choose_parts.hpp"
#include "harness/compare/fixed_text.hpp"

namespace gabarito::compare {
namespace {

/// Longer probes serve only where there are too few others.
constexpr std::size_t short_probe = 4096;
constexpr std::size_t longest_probe = 65536;
constexpr std::size_t least_probes = 4;
constexpr std::size_t most_values_aligned = 100;
/// A stray value weighs less than a wrong one.
constexpr std::size_t weight_of_a_value = 4;

/// `agrees` takes an index into each list.
template <class Agrees>
std::size_t edit_distance(std::size_t due, std::size_t given, Agrees agrees) {
  std::size_t start = 0;
  while (start < std::min(due, given) && agrees(start, start)) ++start;
  while (start < std::min(due, given) && agrees(due - 1, given - 1)) --due, --given;
  if (std::min(due, given) - start > most_values_aligned) return std::max(due, given) - start;
  std::vector<std::size_t> row(given - start + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t one = start; one < due; ++one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t changed = diagonal + (agrees(one, start + column - 1) ? 0 : 1);
      diagonal = std::exchange(row[column], std::min({changed, row[column] + 1, row[column - 1] + 1}));
    }
  }
  return row.back();
}

/// The right values that stand nowhere in the output.
template <class Agrees>
std::size_t absent_values(std::size_t due, std::size_t given, Agrees agrees) {
  std::vector<bool> is_taken(given);
  std::size_t absent = 0;
  for (std::size_t one = 0; one < due; ++one) {
    std::size_t other = 0;
    while (other < given && (is_taken[other] || !agrees(one, other))) ++other;
    if (other < given) is_taken[other] = true;
    absent += other < given ? 0U : 1U;
  }
  return absent;
}

/// A program may print its answer before it reads, or wait for an Enter after it.
Attempt with_harmless_prompts(Attempt best, const std::vector<Prompt>& prompts) {
  for (const Prompt& prompt : prompts) {
    Reader reader = best.reader();
    reader.prompts.push_back(prompt);
    if (Attempt next = best.recut(reader); next.cost() <= best.cost()) best = std::move(next);
  }
  return best;
}

Attempt with_quotations(Attempt best) {
  for (const Quotation& quotation : possible_quotations(best.outputs())) {
    Reader reader = best.reader();
    reader.quotations.push_back(quotation);
    // Among a few known words, a quoted line harms only when it spells one, which no probe need do.
    Attempt next = best.recut(reader);
    if (best.key().vocabulary().is_text() ? next.improves_on(best) : next.is_no_worse_than(best))
      best = std::move(next);
  }
  return best;
}

/// Fixed text stands in the source, and is printed more often than the input or the answer holds it.
Attempt with_phrases(Attempt best) {
  std::vector<Pieces> outputs;
  std::vector<std::map<std::string, std::ptrdiff_t>> surplus;
  for (std::size_t index = 0; index < best.size(); ++index) {
    const Exchange& own = best.outputs()[index];
    std::map<std::string, std::ptrdiff_t>& counts = surplus.emplace_back();
    for (const Piece& piece : outputs.emplace_back(pieces_of(best.reader(), own.input, own.output)))
      ++counts[piece.text];
    for (const Value& value : best.rights()[index].reading.values) --counts[value.text];
    // A word on a line of its own may be the answer to a sentinel, which should have had none.
    const Pieces& given = best.samples()[index].input_tokens;
    for (const std::span<const Piece> line : lines_of(outputs.back())) {
      if (line.size() == 1 && std::ranges::count(given, line[0].text, &Piece::text) > 0)
        --counts[line[0].text];
    }
  }
  const auto may_be_fixed = [&](std::size_t index, const Piece& piece) {
    const SourceText& source = *best.reader().source;
    return surplus[index][piece.text] > 0 &&
           (!piece.is_word() || source.prints(piece.text) ||
            (source.could_spell(piece.text) && !holds_word(best.outputs()[index].input, piece.text)));
  };
  for (const Recurrence& recurrence : possible_phrases(outputs, may_be_fixed)) {
    Reader reader = best.reader();
    add_phrase(reader, recurrence.phrase);
    // A label's long words are fixed text as it is, until a case has one of them in its input.
    const bool is_everywhere = 2 * recurrence.outputs > best.size();
    Attempt next = best.recut(reader);
    if (is_everywhere ? next.is_no_worse_than(best) : next.improves_on(best)) best = std::move(next);
  }
  return best;
}

/// Settles which of the fields are values, and what they stand for.
Attempt with_places(const Attempt& plain) {
  Attempt best = with_extras(plain);
  // The solution's own extras were chosen on many more answers, and so know the rare ones.
  Reader like = plain.reader();
  like.extras = plain.key().reader().extras;
  if (Attempt next = plain.reread(like); next.cost() <= best.cost()) best = std::move(next);
  return with_order(with_translation(best));
}

/// All of a reader but its prompts.
Attempt completed(const Attempt& prompted) {
  const AnswerKey& key = prompted.key();
  Attempt best = with_quotations(prompted);
  Reader with_comma = best.reader();
  with_comma.decimal_comma = true;
  if (Attempt next = best.recut(with_comma); next.improves_on(best)) best = std::move(next);
  if (key.vocabulary().is_text()) best = with_phrases(std::move(best));
  const Attempt plain = best;
  best = with_places(plain);
  for (const bool numbers_first : {true, false}) {
    if (best.cost() == 0 || !key.is_list() || key.vocabulary().values.empty()) break;
    Reader turned = plain.reader();
    turned.numbers_first_in_line = numbers_first;
    if (Attempt next = with_places(plain.reread(turned)); next.cost() < best.cost()) best = std::move(next);
  }
  return best;
}

}  // namespace

Attempt::Attempt(const AnswerKey& key, const std::vector<RightAnswer>& rights,
                 const std::vector<Exchange>& outputs, Reader reader)
    : key_(&key), rights_(&rights), outputs_(&outputs), reader_(std::move(reader)) {
  auto samples = std::make_shared<std::vector<Sample>>();
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    Sample& sample = samples->emplace_back(
        sample_of(key.vocabulary(), reader_, outputs[index].input, outputs[index].output, rights[index].due));
    if (sample.input_tokens.empty()) sample.input_tokens = tokens_of(sample.input);
  }
  samples_ = std::move(samples);
  read_samples();
}

Attempt Attempt::reread(Reader reader) const {
  Attempt next = *this;
  next.reader_ = std::move(reader);
  next.read_samples();
  return next;
}

void Attempt::read_samples() {
  readings_.clear();
  distances_.clear();
  for (std::size_t index = 0; index < samples_->size(); ++index) {
    const RightAnswer& right = rights()[index];
    const Values& given = readings_.emplace_back(key_->read_beside(right, reader_, samples()[index])).values;
    const std::size_t due = right.reading.values.size();
    const auto agrees = [&](std::size_t one, std::size_t other) {
      return key_->match(right, one, given[other]) != Match::apart;
    };
    // Where there are few values, one that is only out of order must not look like one too many.
    distances_.push_back(edit_distance(due, given.size(), agrees) +
                         (key_->is_list() ? 0 : 2 * absent_values(due, given.size(), agrees)));
  }
}

std::size_t Attempt::cost() const {
  return weight_of_a_value * std::accumulate(distances_.begin(), distances_.end(), std::size_t{0}) +
         static_cast<std::size_t>(
             std::ranges::count_if(readings_, [](const Reading& one) { return one.stray.has_value(); }));
}

bool Attempt::is_no_worse_than(const Attempt& other) const {
  return std::ranges::equal(distances_, other.distances_, std::less_equal());
}

Reader choose_reader(const AnswerKey& key, const std::vector<Probe>& probes, std::string_view source) {
  std::vector<RightAnswer> rights;
  std::vector<Exchange> outputs;
  for (const bool is_long : {false, true}) {
    for (const auto& [answer, own] : probes) {
      const std::size_t size = std::max({answer.size(), own.input.size(), own.output.size()});
      if (is_long != (size > short_probe) || size > longest_probe ||
          (is_long && outputs.size() >= least_probes))
        continue;
      rights.push_back(key.read_right({own.input, answer}));
      outputs.push_back(own);
    }
  }
  Reader as_solution = key.reader();
  as_solution.source = std::make_shared<SourceText>(source);
  if (outputs.size() < 2) return as_solution;

  const Attempt observed(key, rights, outputs, {as_solution.source, find_prompts(outputs)});
  const Attempt best = completed(observed);
  if (best.cost() == 0) return best.reader();
  const Attempt fewer =
      with_harmless_prompts(observed.recut({as_solution.source}), observed.reader().prompts);
  if (fewer.reader().prompts.size() == observed.reader().prompts.size()) return best.reader();
  const Attempt other = completed(fewer);
  return (other.cost() < best.cost() ? other : best).reader();
}

}  // namespace gabarito::compare
