#include "engine/diagonal6/read.hpp"
#include "engine/diagonal6/solve.hpp"
#include "fuzz/common/oracles.hpp"
#include "fuzz/targets.hpp"
#include "properties/diagonal6/invariants.hpp"

namespace gabarito::diagonal6 {
namespace {

/// D1 again, so that the reader is not its own judge.
bool has_four_whole_hands(const Deal& deal) {
  const std::array<Colour, player_count> colours = colours_of_players(deal);
  std::array<std::size_t, player_count> coloured{};
  std::array<std::size_t, player_count> black{};
  for (const Chip chip : deal) {
    if (chip.player >= player_count || chip.tower >= tower_count) return false;
    if (!chip.is_black() && chip.colour != colours[chip.player]) return false;
    ++(chip.is_black() ? black : coloured)[chip.player];
  }
  return std::ranges::count(coloured, coloured_per_hand) == player_count &&
         std::ranges::count(black, blacks_per_hand) == player_count &&
         std::ranges::is_permutation(colours, player_colours);
}

}  // namespace
}  // namespace gabarito::diagonal6

void gabarito::fuzz::diagonal6_parser(std::string_view bytes) {
  using diagonal6::Deal;
  using enum diagonal6::Spelling;
  const diagonal6::Reading reading{bytes.size() % 3 == 1};
  const input::Parsed<Deal> deal = diagonal6::read(in_pieces(bytes));
  require(!deal || diagonal6::has_four_whole_hands(*deal), "only a legal deal is read");
  require_same(diagonal6::solve_stream(input::source_of(bytes), reading),
               deal.map([&](const Deal& one) { return diagonal6::play(one, reading); }), bytes);
  if (!deal) return;
  const diagonal6::Spelling spelling = std::array{packed, spaced, chip_per_line, raw}[bytes.size() % 4];
  require(diagonal6::read(diagonal6::write(*deal, spelling)) == *deal,
          "a deal writes back and reads the same");
  require_invariants(diagonal6::invariants(), *deal);
}
