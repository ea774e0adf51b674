#include "harness/gradebook/passages.hpp"

#include <algorithm>
#include <map>

#include "harness/source/fingerprints.hpp"

namespace gabarito::gradebook {
namespace {

using source::Gram;

/// Grams in a row that agree, by their indices in the two programs.
struct Tile {
  std::size_t one;
  std::size_t other;
  std::size_t size;
};

/// The longest run around each place where both have a shared fingerprint.
std::vector<Tile> tiles_around(const std::vector<Gram>& one, const std::vector<Gram>& other,
                               const Fingerprints& shared) {
  // A table repeats one gram without end.
  constexpr std::size_t most_places = 8;
  std::map<std::uint64_t, std::vector<std::size_t>> places;
  for (std::size_t index = 0; index < other.size(); ++index) {
    if (!std::ranges::binary_search(shared, other[index].hash)) continue;
    std::vector<std::size_t>& known = places[other[index].hash];
    if (known.size() < most_places) known.push_back(index);
  }
  const auto goes_on = [&](std::size_t left, std::size_t right) {
    return left + 1 < one.size() && right + 1 < other.size() && one[left].hash == other[right].hash &&
           one[left + 1].hash == other[right + 1].hash && one[left + 1].at == one[left].at + 1 &&
           other[right + 1].at == other[right].at + 1;
  };
  std::vector<Tile> tiles;
  // For each distance between the two programs, where its last tile ends in the first.
  std::vector<std::size_t> ends(one.size() + other.size());
  for (std::size_t index = 0; index < one.size(); ++index) {
    const auto found = places.find(one[index].hash);
    if (found == places.end()) continue;
    for (const std::size_t place : found->second) {
      std::size_t& end = ends[index + other.size() - place];
      if (index < end) continue;
      Tile tile{index, place, 1};
      while (tile.one > 0 && tile.other > 0 && goes_on(tile.one - 1, tile.other - 1))
        tile = {tile.one - 1, tile.other - 1, tile.size + 1};
      while (goes_on(tile.one + tile.size - 1, tile.other + tile.size - 1)) ++tile.size;
      end = tile.one + tile.size;
      tiles.push_back(tile);
    }
  }
  return tiles;
}

/// The longest win. One that lies mostly in a longer one, on either side, is an echo of it.
std::vector<Tile> without_echoes(std::vector<Tile> tiles, std::size_t one_size, std::size_t other_size) {
  std::ranges::stable_sort(tiles, std::greater(), &Tile::size);
  std::vector<bool> one_taken(one_size);
  std::vector<bool> other_taken(other_size);
  std::vector<Tile> kept;
  for (const Tile& tile : tiles) {
    if (one_taken[tile.one + tile.size / 2] || other_taken[tile.other + tile.size / 2]) continue;
    for (std::size_t step = 0; step < tile.size; ++step)
      one_taken[tile.one + step] = other_taken[tile.other + step] = true;
    kept.push_back(tile);
  }
  std::ranges::sort(kept, {}, &Tile::one);
  return kept;
}

Stretch stretch_of(const std::vector<source::Symbol>& symbols, const std::vector<Gram>& grams,
                   std::size_t first, std::size_t size, const Fingerprints& shared) {
  const source::Symbol& start = symbols[grams[first].at];
  Stretch stretch{start.file, start.line, symbols[grams[first + size - 1].at + source::gram_tokens - 1].line};
  for (std::size_t index = first; index < first + size; ++index) {
    if (!std::ranges::binary_search(shared, grams[index].hash)) continue;
    for (std::size_t step = 0; step < source::gram_tokens; ++step)
      stretch.marked.insert(symbols[grams[index].at + step].line);
  }
  return stretch;
}

bool lie_close(const Stretch& one, const Stretch& other) {
  constexpr std::size_t most_lines_apart = 6;
  return one.file == other.file && other.first <= one.last + most_lines_apart &&
         one.first <= other.last + most_lines_apart;
}

void widen(Stretch& stretch, const Stretch& more) {
  stretch.first = std::min(stretch.first, more.first);
  stretch.last = std::max(stretch.last, more.last);
  stretch.marked.insert(more.marked.begin(), more.marked.end());
}

/// Whether `next` goes on from `before`. A function that was moved up does not, though it may lie beside it.
bool continues(const Passage& before, const Passage& next) {
  return lie_close(before.one, next.one) && lie_close(before.other, next.other) &&
         next.other.last >= before.other.first;
}

}  // namespace

std::vector<Passage> passages_of(const std::vector<process::File>& one_shapes,
                                 const std::vector<process::File>& other_shapes, const Fingerprints& shared) {
  const std::vector<source::Symbol> one_symbols = source::symbols_of(one_shapes);
  const std::vector<source::Symbol> other_symbols = source::symbols_of(other_shapes);
  const std::vector<Gram> one = source::grams_of(one_symbols);
  const std::vector<Gram> other = source::grams_of(other_symbols);
  std::vector<Passage> passages;
  for (const Tile& tile : without_echoes(tiles_around(one, other, shared), one.size(), other.size())) {
    Passage next{stretch_of(one_symbols, one, tile.one, tile.size, shared),
                 stretch_of(other_symbols, other, tile.other, tile.size, shared)};
    if (passages.empty() || !continues(passages.back(), next)) {
      passages.push_back(std::move(next));
      continue;
    }
    widen(passages.back().one, next.one);
    widen(passages.back().other, next.other);
  }
  return passages;
}

}  // namespace gabarito::gradebook
