#include "harness/games/chess/free_form/entries.hpp"

#include <span>

#include "harness/games/chess/free_form/items.hpp"

namespace gabarito::chess::free_form {
namespace {

using Row = std::span<Item>;

/// The unused number at `at`, if that is one. An index before the start wraps round and is past the end.
Item* number_at(Row row, std::size_t at) {
  return at < row.size() && !row[at].is_name && !row[at].used ? &row[at] : nullptr;
}

/// Marks as used each legend of codes within the line, as a prompt has them. The answer may follow on the
/// same line with its numbers on the other side of the names.
void use_up_code_legends(Row row) {
  constexpr std::size_t length = 12;
  for (std::size_t start = 0; start + length <= row.size(); ++start) {
    unsigned seen = 0;
    for (std::size_t at = start; at < start + length; at += 2) {
      const Item &first = row[at], &second = row[at + 1];
      if (first.used || first.is_name != row[start].is_name || first.is_name == second.is_name) break;
      if (first.value != second.value) break;
      seen |= 1U << first.value;
    }
    if (seen != 0b1111110) continue;
    for (Item& item : row.subspan(start, length)) item.used = true;
  }
}

/// How firmly the name at `at` holds the number after it, or 0 if there is none.
int pull_forward(Row row, std::size_t at) {
  const Item* number = number_at(row, at + 1);
  if (number == nullptr) return 0;
  // In "Peão (1): 4" the colon comes after the code.
  const Link link = number->before_colon && number_at(row, at + 2) != nullptr ? Link::colon : number->link;
  return 2 * static_cast<int>(link) + 1;
}

/// The same for the number before it. A colon after a number usually ends a prompt, so it holds less.
int pull_back(Row row, std::size_t at) {
  if (number_at(row, at - 1) == nullptr || (row[at].before_colon && row[at].link != Link::space)) return 0;
  return 2 * static_cast<int>(row[at].link == Link::colon ? Link::pause : row[at].link);
}

class Finder {
 public:
  void read(text::Line tokens) {
    find_items(tokens, line_);
    std::vector<Item>& items = line_.items;
    if (line_.names == 0) read_codes();
    std::erase_if(items, [](const Item& item) { return item.is_code; });
    if (items.empty()) {
      if (line_.in_sentence) header_.clear();
    } else if (line_.names == 0) {
      read_row_under_header();
    } else {
      header_.clear();
      if (static_cast<std::size_t>(line_.names) == items.size()) return read_header();
      use_up_code_legends(items);
      for (std::size_t start = 0; start < items.size();) start = read_run(start);
      const Item& last = items.back();  // A label after a prompt, with its count on the next line.
      if (last.is_name && !last.used && tokens.back().is(U":")) header_.push_back(last.value);
    }
  }

  Entries take() { return std::move(entries_); }

 private:
  void add(long long code, long long value, const Item* next = nullptr) {
    if (code == 0) return;
    entries_.by_name.push_back({static_cast<int>(code), value,
                                next != nullptr ? std::optional(next->value) : std::nullopt,
                                line_.in_sentence});
  }

  /// Reads names from `start` until one repeats. All of them have their number on the same side.
  std::size_t read_run(std::size_t start) {
    const Row row = line_.items;
    std::size_t end = start;
    int balance = 0;
    for (unsigned seen = 0; end < row.size(); ++end) {
      if (!row[end].is_name || row[end].used || row[end].value == 0) continue;
      if ((seen & 1U << row[end].value) != 0) break;
      seen |= 1U << row[end].value;
      const int forward = pull_forward(row, end), back = pull_back(row, end);
      // A name left with no number weighs more than the punctuation round any other.
      constexpr int unpaired = 20;
      balance += (forward == 0 ? -unpaired : forward) - (back == 0 ? -unpaired : back);
    }
    for (std::size_t at = start; at < end; ++at) {
      if (!row[at].is_name || row[at].used) continue;
      if (balance >= 0 && pull_forward(row, at) > 0) pair_forward(row, at);
      if (balance < 0 && pull_back(row, at) > 0) {
        row[at - 1].used = row[at].used = true;
        add(row[at].value, row[at - 1].value, line_.names == 1 ? number_at(row, at + 1) : nullptr);
      }
    }
    return end;
  }

  void pair_forward(Row row, std::size_t name) {
    std::size_t at = name + 1;
    const bool part_of_label = row[at].link != Link::colon && (row[at].before_colon || row[at].bracketed);
    if (part_of_label && number_at(row, at + 1) != nullptr && row[at + 1].link > Link::bracket) ++at;
    row[at].used = true;
    add(row[name].value, row[at].value, number_at(row, at + 1));
  }

  /// Names with no numbers head the lines below. A column of totals has code 0, like that of empty squares.
  void read_header() {
    if (line_.names > 7) return;
    for (const Item& item : line_.items) header_.push_back(item.value);
    if (line_.names > 1 && line_.totals == 1)
      header_.insert(line_.total_first ? header_.begin() : header_.end(), 0);
  }

  void read_row_under_header() {
    Row row = line_.items;
    // A data frame numbers its rows, and so may a label such as "Tabuleiro 1:".
    if (header_.size() > 1 && row.size() == header_.size() + 1 &&
        (row[0].value == 0 || row[0].before_colon)) {
      row = row.subspan(1);
    }
    const bool another_subject = header_.size() == 1 && (line_.in_sentence || line_.totals > 0);
    if (row.size() != header_.size() || another_subject) return header_.clear();
    for (std::size_t column = 0; column < row.size(); ++column) add(header_[column], row[column].value);
    if (header_.size() == 1) header_.clear();
  }

  /// Pairs such as "1: 4", when the line has nothing else. Prompts, which have other words, do not count.
  void read_codes() {
    const std::vector<Item>& items = line_.items;
    if (items.size() % 2 != 0) return;
    for (std::size_t at = 0; at < items.size(); at += 2) {
      const bool introduced =
          items[at].is_code || (items[at].before_colon && (!line_.in_sentence || items.size() > 2));
      if (!introduced || items[at + 1].before_colon || items[at].value < 0 || items[at].value > 6) return;
    }
    for (std::size_t at = 0; at < items.size(); at += 2) {
      if (items[at].value == 0) continue;
      entries_.by_code.push_back(
          {static_cast<int>(items[at].value), items[at + 1].value, std::nullopt, false});
    }
  }

  Items line_;
  std::vector<long long> header_;
  Entries entries_;
};

}  // namespace

Entries find_entries(std::string_view output) {
  Finder finder;
  for (text::LineReader lines(output); lines.next();) finder.read(lines.line());
  return finder.take();
}

}  // namespace gabarito::chess::free_form
