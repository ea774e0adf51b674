#include "harness/compare/outcome.hpp"

#include <algorithm>

#include "harness/compare/key_shapes.hpp"
#include "harness/compare/labels.hpp"
#include "harness/exercise/required.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

constexpr std::size_t widest_quote = 60;

std::string whole_text(const Pieces& pieces) {
  std::string all;
  for (const Piece& piece : pieces) all += piece.text;
  return all;
}

/// The first value that ends a table's row, or one of several lists, in one output and not in the other.
std::optional<std::size_t> broken_row(const AnswerKey& key, const RightAnswer& right, const Values& given) {
  const Values& due = right.reading.values;
  for (std::size_t index = 1; index < due.size() && !key.vocabulary().is_text(); ++index) {
    const Place& last = right.sample.layout.places[due[index - 1].place];
    const Place& next = right.sample.layout.places[due[index].place];
    const bool is_table = key.has_rows() && !last.line_has_words && !next.line_has_words;
    if (is_table && (due[index - 1].line == due[index].line) != (given[index - 1].line == given[index].line))
      return index - 1;
    if (&last != &next && given[index - 1].place == given[index].place &&
        last.words_before != next.words_before && key.labels_a_list(last) && key.labels_a_list(next))
      return index - 1;
  }
  return std::nullopt;
}

/// A known word is shown with the others of its line.
std::string wording_at(const Layout& layout, const Values& values, std::size_t index) {
  if (!values[index].is_known_word || values[index].place == SIZE_MAX) return values[index].text;
  std::vector<std::size_t> words;
  for (std::size_t other = 0; other < values.size(); ++other) {
    if (values[other].is_known_word && values[other].line == values[index].line) words.push_back(other);
  }
  return '"' + as_printed(layout, values, words) + '"';
}

Message naming(const std::string& what, const Layout& layout, const Value& value,
               std::map<std::string, std::string> arguments) {
  const std::string label = label_of(layout, value);
  for (auto& [name, text] : arguments) text = text::clip(text, widest_quote);
  arguments[label.empty() ? "line" : "label"] =
      label.empty() ? std::to_string(value.line + 1) : text::clip(label, widest_quote);
  return {"compare." + what + (label.empty() ? "-on-line" : "-by-label"), std::move(arguments)};
}

}  // namespace

Outcome::Outcome(const AnswerKey& key, const Reader& reader, const Exchange& answer, std::string_view output)
    : key_(key),
      reader_(reader),
      right_(key.read_right(answer)),
      sample_(sample_of(key.vocabulary(), reader, answer.input, output, right_.due)),
      reading_(key.read_beside(right_, reader, sample_)),
      is_coloured_(output.find('\x1b') != std::string::npos &&
                   answer.output.find('\x1b') == std::string::npos) {
  const std::size_t shared = std::min(right_values().size(), values().size());
  for (std::size_t index = 0; index < shared && !difference_; ++index) {
    const Match match = key.match(right_, index, values()[index]);
    has_slips_ = has_slips_ || (match != Match::same && match != Match::apart);
    if (match == Match::apart || (match != Match::same && !reader.forgives_slips)) difference_ = index;
  }
  if (!difference_ && right_values().size() != values().size()) difference_ = shared;
  if (difference_) return;
  misplaced_ = misplaced_label(key, right_, sample_.layout, reading_);
  broken_row_ = broken_row(key, right_, values());
}

bool Outcome::has_form() const {
  if (reader_.decimal_comma || is_coloured_) return false;
  const Pieces given = cut(exact_form(whole_text(sample_.layout.pieces)));
  const auto is_alike = [this](const Piece& due, const Piece& own) {
    if (due.text == own.text || !due.is_number() || !own.is_number()) return due.text == own.text;
    const std::size_t decimals = decimals_of(due.text);
    if (!key_.tolerance().is_declared() && decimals != decimals_of(own.text)) return false;
    return match_numbers(due.text, own.text, std::max(decimals, decimals_of(own.text)), key_.tolerance()) !=
           Match::apart;
  };
  const std::string whole = whole_text(right_.sample.layout.pieces);
  const std::string unprompted =
      visible_text(cut(whole, false, locate_prompts(whole, key_.reader().prompts)));
  return std::ranges::equal(cut(exact_form(whole)), given, is_alike) ||
         std::ranges::equal(cut(exact_form(unprompted)), given, is_alike);
}

bool Outcome::is_guess() const {
  return reading_.has_guessed_words || (reader_.doubts_order && !moved_labels().empty());
}

bool Outcome::stops_short() const {
  return difference_ == values().size() && values().size() < right_values().size();
}

std::set<std::size_t> Outcome::right_places() const {
  std::set<std::size_t> places;
  if (misplaced_) return places;
  const std::size_t count = right_values().size();
  std::size_t skips = count - std::min(count, values().size());
  for (std::size_t due = 0, own = 0; due < count && own < values().size(); ++due) {
    const Match match = key_.match(right_, due, values()[own]);
    if (match == Match::same || (match != Match::apart && reader_.forgives_slips)) {
      places.insert(due);
    } else if (skips > 0) {
      --skips;
      continue;
    }
    ++own;
  }
  return places;
}

std::optional<Message> Outcome::stray() const {
  if (!reading_.stray) return std::nullopt;
  return naming("stray", sample_.layout, *reading_.stray, {{"other", reading_.stray->text}});
}

std::optional<Message> Outcome::objection() const {
  if (misplaced_)
    return Message{"compare.label-misplaced", {{"label", text::clip(*misplaced_, widest_quote)}}};
  if (broken_row_)
    return Message{"compare.row-broken", {{"line", std::to_string(right_values()[*broken_row_].line + 1)}}};
  if (!difference_) return std::nullopt;
  const std::size_t index = *difference_;
  if (key_.vocabulary().is_text() || values().empty()) return std::nullopt;
  if (index == right_values().size())
    return naming("extra", sample_.layout, values()[index],
                  {{"other", wording_at(sample_.layout, values(), index)}});
  const Value& due = right_values()[index];
  const std::string one = wording_at(right_.sample.layout, right_values(), index);
  const bool has_word_for_number = due.is_number && reading_.stray && !reading_.stray->is_number;
  if (has_word_for_number && values().size() < right_values().size())
    return naming("wrong", right_.sample.layout, due, {{"one", one}, {"other", reading_.stray->text}});
  if (index == values().size()) return naming("missing", right_.sample.layout, due, {{"one", one}});
  if (key_.match(right_, index, values()[index]) != Match::apart)
    return naming("slips", right_.sample.layout, due, {{"one", one}, {"other", values()[index].text}});
  const bool is_plain_to_see = right_values().size() == 1 && sample_.layout.fields.size() == 1;
  if (is_plain_to_see) return std::nullopt;
  return naming("wrong", right_.sample.layout, due,
                {{"one", one}, {"other", wording_at(sample_.layout, values(), index)}});
}

std::vector<std::pair<std::string, std::string>> Outcome::moved_labels() const {
  std::vector<std::pair<std::string, std::string>> pairs;
  if (std::ranges::count_if(values(), &Value::is_number) != std::ssize(reader_.order)) return pairs;
  for (std::size_t index = 0; index < reader_.order.size(); ++index) {
    const std::string own = label_of(right_.sample.layout, right_values()[index]);
    if (reader_.order[index] != index)
      pairs.emplace_back(label_of(sample_.layout, values()[index]),
                         own.empty() ? right_values()[index].text : own);
  }
  return pairs;
}

void Outcome::count_slips(std::map<std::string, Slips>& slips) const {
  for (std::size_t index = 0; index < values().size() && values().size() == right_values().size(); ++index) {
    const Value& due = right_values()[index];
    const Match match = key_.match(right_, index, values()[index]);
    if (!due.is_number || decimals_of(due.text) == 0 || due.text.ends_with('0') || match == Match::apart)
      continue;
    Slips& own = slips[key_.slot_of(right_, index)];
    ++own.numbers;
    own.to_zero += match == Match::slips_to_zero ? 1U : 0U;
    own.from_zero += match == Match::slips_from_zero ? 1U : 0U;
  }
}

std::array<std::string, 2> Outcome::plainer_outputs() const {
  const Pieces& pieces = sample_.layout.pieces;
  const std::string whole = whole_text(pieces);
  std::vector<bool> dropped;
  dropped.reserve(pieces.size());
  for (const Piece& piece : pieces) {
    const bool is_foreign = piece.is_token() && !piece.is_field &&
                            (piece.is_word() ? !key_.vocabulary().labels.contains(folded(piece.text))
                                             : !dropped.empty() && dropped.back());
    dropped.push_back(piece.is(Piece::Kind::hidden) || is_foreign);
  }
  for (std::size_t index = 0; index < reading_.is_extra.size(); ++index)
    dropped[sample_.layout.fields[index].piece] = reading_.is_extra[index];
  return {visible_text(cut(whole, false, locate_prompts(whole, reader_.prompts))),
          text_without(pieces, dropped)};
}

std::string marked_answer(const AnswerKey& key, const Exchange& answer) {
  const RightAnswer right = key.read_right(answer);
  const Layout& layout = right.sample.layout;
  Pieces pieces = layout.pieces;
  for (std::size_t index = 0; index < layout.fields.size(); ++index) {
    std::string& text = pieces[layout.fields[index].piece].text;
    if (!right.reading.is_extra[index]) text = "⟦" + text.append("⟧");
  }
  // A phrase has taken the spaces after it.
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    if (pieces[index].text.empty()) pieces[index].text = " ";
  }
  const std::string whole = text::replace_all(whole_text(pieces), "⟧⟦", "");
  const std::string joined = key.vocabulary().is_text() ? text::replace_all(whole, "⟧ ⟦", " ") : whole;
  return visible_text(cut(joined, false, locate_prompts(joined, key.reader().prompts)));
}

}  // namespace gabarito::compare
