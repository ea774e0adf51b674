#include "harness/games/chess/output_reader.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "harness/games/chess/free_form/entries.hpp"

namespace gabarito::chess {
namespace {

using free_form::Entry;

/// Entries that were printed together: one answer, one legend or one remark.
using Block = std::span<const Entry>;

constexpr std::size_t kinds = 6;
constexpr std::array<long long, kinds> set_sizes{8, 2, 2, 2, 1, 1};

std::size_t index_of(const Entry& entry) { return static_cast<std::size_t>(entry.code - 1); }
bool shows_code(const Entry& entry) { return entry.value == entry.code; }
bool shows_set_size(const Entry& entry) { return entry.value == set_sizes[index_of(entry)]; }
bool in_sentence(const Entry& entry) { return entry.in_sentence; }
bool all(Block block, bool (*test)(const Entry&)) { return std::all_of(block.begin(), block.end(), test); }

bool is_complete(Block block) {
  unsigned seen = 0;
  for (const Entry& entry : block) seen |= 1U << index_of(entry);
  return seen == 0b111111;
}

bool is_all_complete_blocks(Block entries) {
  while (entries.size() >= kinds && is_complete(entries.first(kinds))) entries = entries.subspan(kinds);
  return entries.empty();
}

std::size_t count_in_place(Block block) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < block.size(); ++at) count += index_of(block[at]) == at ? 1 : 0;
  return count;
}

bool is_in_order(Block block) { return count_in_place(block) == kinds; }
bool lists_set_sizes(Block block) { return is_complete(block) && all(block, shows_set_size); }
bool is_legend(Block block) {
  return is_complete(block) && (all(block, shows_code) || all(block, shows_set_size));
}

/// In "Bispo | 2 | 4" the 2 is the code only if the neighbouring lines have their code there too.
void skip_code_columns(std::vector<Entry>& entries) {
  const auto has_next = [](const Entry& entry) { return entry.next_value.has_value(); };
  for (auto start = entries.begin(); start != entries.end();) {
    start = std::find_if(start, entries.end(), has_next);
    const auto end = std::find_if_not(start, entries.end(), has_next);
    if ((end - start > 1 || entries.size() == 1) && std::all_of(start, end, shows_code)) {
      std::for_each(start, end, [](Entry& entry) { entry.value = *entry.next_value; });
    }
    start = end;
  }
}

/// Cuts entries that hold no recognisable block of six, starting from the end, where the answer is.
void cut_at_repeats(Block entries, std::vector<Block>& blocks) {
  const std::size_t first = blocks.size();
  const bool whole_answers = entries.size() % kinds == 0;
  while (!entries.empty()) {
    std::size_t size = 0;
    for (unsigned seen = 0; size < entries.size(); ++size) {
      const unsigned kind = 1U << index_of(entries[entries.size() - 1 - size]);
      if ((seen & kind) != 0) break;
      seen |= kind;
    }
    const bool one_label_wrong =
        whole_answers && entries.size() >= kinds && count_in_place(entries.last(kinds)) == kinds - 1;
    if (one_label_wrong) size = kinds;
    blocks.push_back(entries.last(size));
    entries = entries.first(entries.size() - size);
  }
  std::reverse(blocks.begin() + static_cast<std::ptrdiff_t>(first), blocks.end());
}

/// Cuts out the surest blocks first, so that a neighbour cannot borrow their entries.
void cut(Block entries, std::vector<Block>& blocks, std::size_t pass = 0) {
  constexpr std::array<bool (*)(Block), 4> tests{
      [](Block block) { return is_in_order(block) && is_legend(block); }, is_legend, is_in_order,
      [](Block block) {
        return is_complete(block) && std::none_of(block.begin() + 1, block.end(), in_sentence);
      }};
  if (pass == tests.size() || is_all_complete_blocks(entries)) return cut_at_repeats(entries, blocks);
  std::size_t start = 0;
  for (std::size_t at = 0; at + kinds <= entries.size();) {
    if (!tests[pass](entries.subspan(at, kinds))) {
      ++at;
      continue;
    }
    cut(entries.subspan(start, at - start), blocks, pass + 1);
    blocks.push_back(entries.subspan(at, kinds));
    start = at += kinds;
  }
  cut(entries.subspan(start), blocks, pass + 1);
}

std::vector<Block> answers_among(Block entries) {
  std::vector<Block> blocks;
  cut(entries, blocks);
  const auto any = [&](auto test) { return std::any_of(blocks.begin(), blocks.end(), test); };

  // No board has five queens or six kings, but "Peão: 1, Bispo: 2" alone is an answer.
  std::erase_if(blocks, [](Block block) {
    return block.size() > 1 && all(block, shows_code) &&
           std::any_of(block.begin(), block.end(), [](const Entry& entry) { return entry.code >= 5; });
  });

  if (any([](Block block) { return !lists_set_sizes(block); })) std::erase_if(blocks, lists_set_sizes);
  if (any(is_complete)) {  // "A peça mais comum é o peão, com 4"
    std::erase_if(blocks, [](Block block) { return block.size() <= 2 && all(block, in_sentence); });
  }
  return blocks;
}

Reported counts_in(Block block) {
  Reported counts;
  for (std::size_t at = 0; at < block.size(); ++at) {
    // Of a label printed twice, the one in its own place counts.
    auto& count = counts[index_of(block[at])];
    if (!count || index_of(block[at]) == at) count = block[at].value;
  }
  return counts;
}

}  // namespace

Reported read_output(std::string_view output, int answers) {
  free_form::Entries entries = free_form::find_entries(output);
  skip_code_columns(entries.by_name);
  std::vector<Block> blocks = answers_among(entries.by_name);
  if (blocks.empty()) blocks = answers_among(entries.by_code);
  if (blocks.empty()) return {};

  Reported counts = counts_in(blocks.back());
  for (int compared = 1; compared < answers && blocks.size() > 1; ++compared) {
    blocks.pop_back();
    const Reported earlier = counts_in(blocks.back());
    for (std::size_t kind = 0; kind < kinds; ++kind) {
      if (earlier[kind] != counts[kind]) counts[kind].reset();
    }
  }
  return counts;
}

}  // namespace gabarito::chess
