#include "harness/compare/key_shapes.hpp"

#include <algorithm>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

/// So many different sizes show that a size follows the input, and is not one of a few cases.
constexpr std::size_t several_sizes = 3;

/// The number of values in each line that has no words, by line.
std::map<std::size_t, std::size_t> bare_rows(const RightAnswer& answer) {
  std::map<std::size_t, std::size_t> widths;
  for (const Value& value : answer.reading.values) {
    if (value.place != SIZE_MAX && !answer.sample.layout.places[value.place].line_has_words)
      ++widths[value.line];
  }
  return widths;
}

/// All of a closed answer that its values must settle: how often its labels come.
std::string form_of(const RightAnswer& answer, const Vocabulary& vocabulary) {
  std::string form;
  for (const Piece& piece : answer.sample.layout.pieces) {
    if (piece.is_token() && !piece.is_field && vocabulary.labels.contains(folded(piece.text)) &&
        !vocabulary.choices.contains(folded(piece.text)))
      form += piece.text;
  }
  return form;
}

}  // namespace

std::string visible_text(const Pieces& pieces) {
  std::vector<bool> dropped;
  dropped.reserve(pieces.size());
  for (const Piece& piece : pieces) dropped.push_back(piece.is(Piece::Kind::hidden));
  return text_without(pieces, dropped);
}

bool is_drawing(const std::vector<Utterance>& answers) {
  std::set<std::size_t> widths;
  std::set<std::string> texts;
  std::size_t most_lines = 0;
  for (const Utterance& answer : answers) {
    std::size_t lines = 0;
    for (const std::span<const Piece> line : lines_of(answer.pieces)) {
      const auto symbols = std::ranges::count(line, Piece::Kind::symbol, &Piece::kind);
      if (symbols == 0 || symbols < std::ranges::count_if(line, &Piece::is_token)) continue;
      widths.insert(static_cast<std::size_t>(symbols));
      most_lines = std::max(most_lines, ++lines);
    }
    if (texts.size() < 2) texts.insert(visible_text(answer.pieces));
  }
  return widths.size() > several_sizes || (texts.size() == 1 && most_lines > 2);
}

bool is_indented_pattern(const std::vector<RightAnswer>& answers) {
  return std::ranges::any_of(answers, [](const RightAnswer& answer) {
    const std::vector<std::span<const Piece>> lines = lines_of(answer.sample.layout.pieces);
    std::set<std::size_t> widths;
    std::set<std::size_t> indents;
    for (const auto& [line, width] : bare_rows(answer)) {
      widths.insert(width);
      indents.insert(lines[line].front().is(Piece::Kind::blank) ? lines[line].front().text.size() : 0);
    }
    return widths.size() >= several_sizes && indents.size() >= several_sizes;
  });
}

bool is_spaced_out(const std::vector<RightAnswer>& answers) {
  static const text::Pattern odd_spacing(R"((?m)^[ \t]+\S|\S[ \t][ \t]|\t)");
  return std::ranges::any_of(answers, [](const RightAnswer& answer) {
    const bool has_fixed_text = std::ranges::any_of(answer.sample.layout.places, &Place::line_has_words);
    // Fixed text leaves spaces behind, so only the solution's own count.
    return odd_spacing.is_in(values_text(answer.sample.layout, answer.reading.is_extra)) &&
           (!has_fixed_text || odd_spacing.is_in(visible_text(answer.sample.layout.pieces)));
  });
}

bool tells_apart(const std::vector<RightAnswer>& answers, const Vocabulary& vocabulary) {
  std::map<std::vector<std::string>, std::string> forms;
  return std::ranges::all_of(answers, [&](const RightAnswer& answer) {
    std::vector<std::string> values;
    for (const Value& value : answer.reading.values) values.push_back(value.text);
    const std::string form =
        vocabulary.is_text()
            ? std::string(text::trim_end(values_text(answer.sample.layout, answer.reading.is_extra)))
            : form_of(answer, vocabulary);
    return forms.try_emplace(std::move(values), form).first->second == form;
  });
}

bool is_met_by_input(const std::vector<RightAnswer>& answers) {
  return std::ranges::all_of(answers, [](const RightAnswer& answer) {
    const Values& values = answer.reading.values;
    const Pieces given = tokens_of(answer.sample.input);
    return std::ranges::none_of(answer.sample.layout.places, &Place::line_has_words) &&
           values.size() <= given.size() &&
           std::ranges::equal(values, std::span(given).last(values.size()), {}, &Value::text, &Piece::text);
  });
}

bool are_lists(const std::vector<RightAnswer>& answers) {
  constexpr std::size_t most_sentences = 24;
  std::set<std::ptrdiff_t> numbers;
  std::set<std::size_t> lines;
  std::set<std::size_t> words;
  std::set<std::vector<std::string>> wordings;
  for (const RightAnswer& answer : answers) {
    const Values& values = answer.reading.values;
    numbers.insert(std::ranges::count_if(values, &Value::is_number));
    lines.insert(units_of(values, Translation::Unit::line).size());
    std::vector<std::string> wording;
    for (const Value& value : values) {
      if (!value.is_number) wording.push_back(value.text);
    }
    words.insert(wording.size());
    wordings.insert(std::move(wording));
  }
  return numbers.size() > several_sizes || lines.size() > several_sizes ||
         (words.size() > several_sizes && wordings.size() > most_sentences);
}

bool are_tables(const std::vector<RightAnswer>& answers) {
  std::set<std::size_t> widths;
  for (const RightAnswer& answer : answers) {
    const std::map<std::size_t, std::size_t> rows = bare_rows(answer);
    if (std::ranges::count_if(rows, [](const auto& row) { return row.second > 1; }) < 2) continue;
    for (const auto& [line, width] : rows) widths.insert(width);
  }
  return widths.size() >= several_sizes;
}

std::set<std::vector<std::string>> list_labels(const std::vector<RightAnswer>& answers) {
  std::map<std::vector<std::string>, std::set<std::size_t>> lengths;
  for (const RightAnswer& answer : answers) {
    std::map<std::size_t, std::size_t> by_place;
    for (const Value& value : answer.reading.values) by_place[value.place] += value.is_number ? 1U : 0U;
    by_place.erase(SIZE_MAX);
    for (const auto& [place, length] : by_place)
      lengths[answer.sample.layout.places[place].words_before].insert(length);
  }
  std::set<std::vector<std::string>> labels;
  for (const auto& [label, own] : lengths) {
    if (own.size() >= several_sizes) labels.insert(label);
  }
  if (labels.size() < 2) labels.clear();
  return labels;
}

bool are_padded(const std::vector<RightAnswer>& answers) {
  std::set<std::size_t> padded;
  std::size_t narrowest = SIZE_MAX;
  for (const RightAnswer& answer : answers) {
    for (const Value& value : answer.reading.values) {
      if (!value.is_number) continue;
      narrowest = std::min(narrowest, value.text.size());
      if (value.text.size() > 1 && value.text[0] == '0' && value.text[1] != '.')
        padded.insert(value.text.size());
    }
  }
  return padded == std::set{narrowest};
}

}  // namespace gabarito::compare
