// How the lines at one place of the examples are made: of columns, a list, commands or free text.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/authored/draft/parts.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::drafting {
namespace {

constexpr std::size_t most_columns = 12;
constexpr std::size_t most_before_list = 3;
constexpr std::size_t most_after_list = 1;
/// With fewer values, a line that always has as many is taken for columns.
constexpr std::size_t least_fixed_list = 5;
constexpr std::size_t most_commands = 10;
/// An order or a likeness is believed when chance would give it once in 2^7 times.
constexpr double telling_bits = 7;

using Words = std::vector<std::string_view>;

/// The price of lists whose sizes nothing tells.
double uncounted_bits(const std::vector<Words>& lists) {
  const auto [least, most] = std::ranges::minmax_element(lists, {}, &Words::size);
  return field_bits + static_cast<double>(lists.size()) * (1 + range_bits(least->size(), most->size()));
}

bool is_numeral(std::string_view word) {
  return is_plain_number(word) || std::ranges::all_of(word, text::is_digit);
}

/// Writes one line of a description from left to right.
class LineWriter {
 public:
  LineWriter(const std::vector<Seen>& lines, const std::vector<Words>& words, Scope scope, Marks& marks)
      : words_(words), scope_(std::move(scope)), marks_(marks) {
    for (const Seen& line : lines) known_.push_back(*line.known);
  }

  /// The word at `place`, or with `from_end` that many before the last.
  void column(std::size_t place, bool from_end = false) {
    std::vector<Seen> values;
    values.reserve(words_.size());
    for (std::size_t row = 0; row < words_.size(); ++row)
      values.push_back({words_[row][from_end ? words_[row].size() - 1 - place : place], &known_[row]});
    Field field = describe_values(values, scope_);
    if (from_end && values.size() > 1 &&
        std::ranges::all_of(values, [&](const Seen& seen) { return seen.text == values[0].text; }))
      field = {field.kind, quoted_text(values[0].text), 4, {}, true};
    std::vector<std::size_t> lengths;
    lengths.reserve(values.size());
    for (const Seen& seen : values) lengths.push_back(seen.text.size());
    if (field.kind == Marks::Kind::text) tie_length(field, lengths);
    const std::string mark = add(field, field.kind, "");
    if (field.kind == Marks::Kind::text) last_text_ = {mark, lengths};
    if (from_end || !std::ranges::all_of(values, [](const Seen& seen) { return !!small_integer(seen.text); }))
      return;
    scope_.push_back(mark);
    guess_.integers.emplace_back(mark, place);
    for (std::size_t row = 0; row < words_.size(); ++row)
      known_[row].push_back(*small_integer(values[row].text));
  }

  /// The words between so many at each end. False if nothing tells how many they are.
  bool list(std::size_t before, std::size_t after) {
    std::vector<Seen> rows;
    std::vector<Seen> values;
    std::vector<Words> lists;
    for (std::size_t row = 0; row < words_.size(); ++row) {
      rows.push_back({"", &known_[row]});
      lists.emplace_back(words_[row].begin() + static_cast<std::ptrdiff_t>(before),
                         words_[row].end() - static_cast<std::ptrdiff_t>(after));
      for (const std::string_view word : lists.back()) values.push_back({word, &known_[row]});
    }
    const std::optional<std::string> count =
        values.empty() ? std::nullopt : count_of(rows, lists, before, after);
    if (!count) return false;
    Field field = describe_values(values, scope_);
    if (field.is_fixed) field = describe_text(values, scope_);
    if (std::ranges::all_of(values, [](const Seen& seen) { return !!small_integer(seen.text); }))
      note_order(lists, field);
    field.bits += 2;
    add(field, Marks::Kind::list, "[" + *count + "]");
    return true;
  }

  LineGuess finish() {
    if (!bounded_.empty()) guesses_.push_back({"draft.bounds", {{"names", text::join(bounded_, ", ")}}});
    guess_.lines.insert(guess_.lines.begin(), {text::join(parts_, ", "), guesses_});
    return guess_;
  }

  /// Returns its mark.
  std::string add(const Field& field, Marks::Kind kind, const std::string& count) {
    guess_.bits += field.bits;
    if (field.is_fixed) {
      parts_.push_back(field.type);
      return "";
    }
    std::string mark = marks_.make(kind);
    parts_.push_back(mark + count + ": " + field.type);
    bounded_.push_back(mark);
    if (field.longest > 0) guess_.lines.push_back({fmt::format("where len({}) <= {}", mark, field.longest)});
    for (Message guess : field.guesses) {
      guess.arguments["value"] = mark;
      guesses_.push_back(std::move(guess));
    }
    return mark;
  }

 private:
  std::optional<std::string> count_of(const std::vector<Seen>& rows, const std::vector<Words>& lists,
                                      std::size_t before, std::size_t after) {
    const auto size = [&](std::size_t row) { return static_cast<long long>(lists[row].size()); };
    const auto [least, most] = std::ranges::minmax(lists, {}, &Words::size);
    // Anything but the number itself must be seen with lists of different sizes.
    for (const auto& [factor, more] : {std::pair{1, 0}, {1, 1}, {1, -1}, {2, 0}}) {
      const auto name = equal_known(rows, scope_, [&, by = factor, plus = more](std::size_t row, auto) {
        return size(row) % by == 0 ? size(row) / by - plus : -1;
      });
      // One less than the count is mostly the same list, with a value taken off its end.
      if (name && (more >= 0 || before + after == 0)) {
        std::string count = (factor == 1 ? "" : "2*") + Marks::as_count(scope_[*name]) +
                            (more == 0 ? "" : fmt::format("{:+}", more));
        guesses_.push_back({"draft.list-count", {{"name", count}}});
        return count;
      }
      if (least.size() == most.size()) break;
    }
    // Words that nothing counts are a sentence, and a number before such a list is only its first.
    const auto is_sign = [](std::string_view word) {
      return word.size() == 1 && !text::is_lower(word[0]) && !is_numeral(word);
    };
    const auto are_all = [&](auto is_so) {
      return std::ranges::all_of(lists, [&](const Words& list) { return std::ranges::all_of(list, is_so); });
    };
    if (!(are_all(is_numeral) || are_all(is_sign)) || (before > 0 && is_numeral(words_[0][0])))
      return std::nullopt;
    if (least.size() != most.size()) {
      guesses_.push_back({"draft.uncounted"});
      guess_.bits += uncounted_bits(lists);
      return fmt::format("{}..{}", least.size(), most.size());
    }
    if (least.size() < least_fixed_list) return std::nullopt;
    guesses_.push_back({"draft.list-size", {{"size", std::to_string(least.size())}}});
    guess_.bits += 4;
    return std::to_string(least.size());
  }

  static void note_order(const std::vector<Words>& lists, Field& field) {
    std::set<long long> all;
    std::vector<std::vector<long long>> numbers;
    for (const Words& list : lists) {
      numbers.emplace_back();
      for (const std::string_view word : list) numbers.back().push_back(*small_integer(word));
      all.insert(numbers.back().begin(), numbers.back().end());
    }
    const auto range = static_cast<double>(*all.rbegin() - *all.begin() + 1);
    double sorted = 0;
    double distinct = 0;
    for (const std::vector<long long>& list : numbers) {
      const std::size_t different = std::set(list.begin(), list.end()).size();
      if (!std::ranges::is_sorted(list)) sorted = -HUGE_VAL;
      if (different < list.size()) distinct = -HUGE_VAL;
      for (std::size_t index = 1; index < different; ++index) {
        sorted += std::log2(index + 1);
        distinct -= std::log2(1 - static_cast<double>(index) / range);
      }
    }
    for (const auto& [word, bits] : {std::pair{"sorted", sorted}, {"distinct", distinct}}) {
      if (bits < telling_bits) continue;
      field.type += std::string(" ") + word;
      field.guesses.push_back({std::string("draft.") + word});
    }
  }

  /// For a text that is always as long as the one before it.
  void tie_length(Field& field, const std::vector<std::size_t>& lengths) const {
    static const text::Pattern run(R"(^/(\[(?:[^\]\\]|\\.)*\])\{\d+,\d+\}/$|^word )");
    const auto [least, most] = std::ranges::minmax(lengths);
    const std::vector<text::Match> match = run.find_all(field.type);
    if (match.empty() || lengths != last_text_.second ||
        static_cast<double>(lengths.size()) * range_bits(least, most) < telling_bits)
      return;
    const std::string length = "len(" + last_text_.first + ")";
    field.type =
        match[0].groups[0].empty() ? "word " + length : "/" + match[0].groups[0] + "{" + length + "}/";
    field.guesses.push_back({"draft.same-length", {{"name", last_text_.first}}});
  }

  const std::vector<Words>& words_;
  std::vector<Known> known_;
  Scope scope_;
  Marks& marks_;
  LineGuess guess_;
  std::vector<std::string> parts_;
  std::vector<std::string> bounded_;
  std::vector<Message> guesses_;
  std::pair<std::string, std::vector<std::size_t>> last_text_;
};

class LineReader {
 public:
  LineReader(const std::vector<Seen>& lines, const Scope& scope, Marks& marks)
      : lines_(lines), scope_(scope), marks_(marks) {
    for (const Seen& line : lines) {
      words_.push_back(words_in(line.text));
      least_ = std::min(least_, words_.back().size());
      most_ = std::max(most_, words_.back().size());
      are_numbers_ = are_numbers_ && std::ranges::all_of(words_.back(), is_plain_number);
      are_letters_ = are_letters_ && std::ranges::all_of(words_.back(), [](std::string_view word) {
                       return word.size() == 1;
                     });
      is_spaced_ = is_spaced_ || line.text.starts_with(' ') ||
                   text::trim(line.text).find("  ") != std::string_view::npos;
    }
  }

  LineGuess best(bool may_branch) {
    if (most_ == 0) return {{{{"\"\""}}, 2}};
    // Where spaces are part of the picture, as on a board, the line is not cut at them.
    if (are_numbers_ || !is_spaced_) {
      const bool is_prose =
          most_ > 2 && !are_letters_ && std::ranges::all_of(words_, [](const Words& words) {
            return std::ranges::all_of(words, [](std::string_view word) { return text::is_letter(word[0]); });
          });
      if (least_ == most_ && most_ <= most_columns && !is_prose) consider(columns());
      for (std::size_t before = 0; before <= std::min(least_, most_before_list); ++before) {
        for (std::size_t after = 0; after <= most_after_list && before + after <= least_; ++after)
          consider(with_list(before, after));
      }
      if (may_branch) consider(commands());
      if (least_ != most_) consider(chain());
    }
    if (!best_) consider(as_whole(describe_text(lines_, scope_)));
    return *best_;
  }

 private:
  void consider(std::optional<LineGuess> guess) {
    if (guess && (!best_ || guess->bits < best_->bits)) best_ = std::move(guess);
  }

  LineWriter writer() { return {lines_, words_, scope_, marks_}; }

  LineGuess as_whole(const Field& field) {
    LineWriter line = writer();
    line.add(field, field.kind, "");
    return line.finish();
  }

  LineGuess columns() {
    LineWriter line = writer();
    for (std::size_t place = 0; place < most_; ++place) line.column(place);
    return line.finish();
  }

  std::optional<LineGuess> with_list(std::size_t before, std::size_t after) {
    if (most_ <= before + after + (before + after > 0 ? 1 : 0)) return std::nullopt;
    LineWriter line = writer();
    for (std::size_t place = 0; place < before; ++place) line.column(place);
    if (!line.list(before, after)) return std::nullopt;
    for (std::size_t place = after; place-- > 0;) line.column(place, true);
    const LineGuess guess = line.finish();
    // Only a sentinel shows where a list without a count ends.
    const std::string& written = guess.lines.front().text;
    const bool is_uncounted = std::ranges::count(guess.lines.front().guesses, Message{"draft.uncounted"}) > 0;
    return after > 0 && is_uncounted && !written.ends_with('"') ? std::nullopt : std::optional(guess);
  }

  /// Lines whose first word says what follows.
  std::optional<LineGuess> commands() {
    if (least_ == 0 || most_ == 1) return std::nullopt;
    std::map<std::string_view, std::vector<Seen>> rests;
    std::map<std::string_view, std::set<std::size_t>> sizes;
    bool take_numbers = true;
    for (std::size_t row = 0; row < lines_.size(); ++row) {
      const Words& words = words_[row];
      rests[words[0]].push_back(
          {text::trim(text::trim(lines_[row].text).substr(words[0].size())), lines_[row].known});
      sizes[words[0]].insert(words.size());
      take_numbers = take_numbers && std::all_of(words.begin() + 1, words.end(), is_plain_number);
      if (rests.size() > most_commands) return std::nullopt;
    }
    const bool come_back = lines_.size() >= 2 * rests.size();
    if (rests.size() < 2 || (are_numbers_ ? !come_back || least_ == most_ : !come_back && !take_numbers))
      return std::nullopt;
    LineGuess guess{{{}, static_cast<double>(lines_.size()) * std::log2(rests.size())}};
    for (const auto& [word, rest] : rests) {
      const std::set<std::size_t>& seen = sizes.at(word);
      if (seen.size() > 1 && (are_numbers_ || seen.contains(1))) return std::nullopt;
      LineGuess branch{{{{quoted_text(word)}}}};
      if (!seen.contains(1)) {
        branch = LineReader(rest, scope_, marks_).best(false);
        branch.lines.front().text.insert(0, quoted_text(word) + ", ");
      }
      guess.lines.push_back(guess.lines.empty() ? DraftLine{"either", {{"draft.commands"}}}
                                                : DraftLine{"or"});
      append_block(guess.lines, branch.lines);
      guess.bits += branch.bits + field_bits + 6 * static_cast<double>(word.size());
    }
    return guess;
  }

  /// Numbers with signs between them, as in a sum.
  std::optional<LineGuess> chain() {
    std::vector<Seen> numbers;
    std::vector<Seen> signs;
    for (std::size_t row = 0; row < lines_.size(); ++row) {
      if (words_[row].size() % 2 == 0) return std::nullopt;
      for (std::size_t place = 0; place < words_[row].size(); ++place)
        (place % 2 == 0 ? numbers : signs).push_back({words_[row][place], lines_[row].known});
    }
    if (signs.empty() || !std::ranges::all_of(numbers, is_plain_number, &Seen::text) ||
        std::ranges::any_of(signs, is_plain_number, &Seen::text))
      return std::nullopt;
    Field number = describe_values(numbers, scope_);
    const Field sign = describe_values(signs, scope_);
    LineWriter line = writer();
    line.add(number, number.kind, "");
    line.add({sign.kind,
              "(" + sign.type + ", " + number.type + ")",
              sign.bits + uncounted_bits(words_),
              {{"draft.uncounted"}}},
             Marks::Kind::list, fmt::format("[{}..{}]", least_ / 2, most_ / 2));
    return line.finish();
  }

  const std::vector<Seen>& lines_;
  const Scope& scope_;
  Marks& marks_;
  std::vector<Words> words_;
  std::size_t least_ = SIZE_MAX;
  std::size_t most_ = 0;
  bool are_numbers_ = true;
  bool are_letters_ = true;
  bool is_spaced_ = false;
  std::optional<LineGuess> best_;
};

}  // namespace

LineGuess describe_line(const std::vector<Seen>& lines, const Scope& scope, Marks& marks) {
  return LineReader(lines, scope, marks).best(true);
}

}  // namespace gabarito::authored::drafting
