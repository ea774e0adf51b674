#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "engine/chess/write.hpp"
#include "fuzz/common/choices.hpp"
#include "fuzz/common/require.hpp"
#include "fuzz/targets.hpp"
#include "harness/games/checkers/output_reader.hpp"
#include "harness/games/chess/output_reader.hpp"
#include "harness/games/diagonal6/output_reader.hpp"

namespace gabarito::fuzz {
namespace {

void try_checkers_output(std::string_view output) {
  static constexpr std::array results{"EMPATE\n", "PRETAS VENCERAM\n", "BRANCAS VENCERAM\n"};
  const checkers::Reported found = checkers::read_output(output);
  std::string clean;
  if (found.black) clean += fmt::format("PRETAS {}\n", *found.black);
  if (found.white) clean += fmt::format("BRANCAS {}\n", *found.white);
  if (found.result) clean += results.at(static_cast<std::size_t>(*found.result));
  require(checkers::read_output(clean) == found, "a score writes back and reads the same");
}

void try_chess_output(std::string_view output) {
  const chess::Reported found = chess::read_output(output);
  const chess::Reported repeated = chess::read_output(output, 2);
  std::string clean;
  for (std::size_t index = 0; index < found.size(); ++index) {
    require(!repeated[index] || repeated[index] == found[index], "asking for two answers invents no count");
    if (found[index])
      clean += fmt::format("{}: {} peça(s)\n", chess::label(chess::piece_kinds[index]), *found[index]);
  }
  if (std::ranges::count(found, std::optional<long long>()) > 0) return;
  require(chess::read_output(clean) == found, "six counts write back and read the same");
}

bool is_made_of(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

std::string clean_winners(const std::string& winners) {
  std::string in_order;
  // On a line of their own, all five colours would be a short row of the board.
  std::string clean = winners.size() == 5 ? "Vencedores: " : "Vencedores:\n";
  for (const char colour : std::string_view("AVRBP")) {
    if (winners.find(colour) == std::string::npos) continue;
    in_order += colour;
    (clean += colour) += ' ';
  }
  require(winners == in_order, "winners are colours, once each and in order");
  return clean + '\n';
}

std::string clean_hand(std::size_t player, const std::string& hand) {
  require(hand.size() % 2 == 0, "a hand holds whole chips");
  std::string clean = fmt::format("Mao do jogador {}:", player);
  for (std::size_t index = 0; index < hand.size(); index += 2) {
    require(is_made_of(hand.substr(index, 1), "AVRBP") && is_made_of(hand.substr(index + 1, 1), "0123456789"),
            "a chip is a colour and a digit");
    clean += fmt::format(" {}{}", player, hand.substr(index, 2));
  }
  return clean + (hand.empty() ? " Vazia\n" : "\n");
}

/// Empty unless the towers are full, as the grid of D11 has them.
std::string clean_towers(const std::array<std::string, 6>& towers) {
  for (const std::string& tower : towers) require(is_made_of(tower, "AVRBP"), "a tower holds colours");
  if (std::ranges::any_of(towers, [](const std::string& tower) { return tower.size() != 6; })) return "";
  std::string clean = "Tabuleiro final:\n";
  for (std::size_t height = 6; height-- > 0;) {
    for (const std::string& tower : towers) (clean += tower[height]) += ' ';
    clean.back() = '\n';
  }
  return clean;
}

void try_diagonal6_output(std::string_view output, diagonal6::Layout layout) {
  constexpr std::array colours{'R', 'V', 'A', 'B'};
  diagonal6::Reported found = diagonal6::read_output(output, colours, layout);
  std::string clean = found.winners ? clean_winners(*found.winners) : "";
  for (std::size_t index = 0; index < found.hands.size(); ++index) {
    if (found.hands[index]) clean += clean_hand(index + 1, *found.hands[index]);
  }
  const std::string grid = found.towers ? clean_towers(*found.towers) : "";
  if (grid.empty()) found.towers.reset();
  // Where a hand is missing, the others may imply that it is empty.
  if (std::ranges::count(found.hands, std::optional<std::string>()) > 0) return;
  require(diagonal6::read_output(clean + grid, colours, diagonal6::Layout::usual) == found,
          "a result writes back and reads the same");
}

}  // namespace

void outputs(std::string_view bytes) {
  Choices choices(bytes);
  const std::size_t reader = choices.below(6);
  if (reader == 0) return try_checkers_output(choices.rest());
  if (reader == 1) return try_chess_output(choices.rest());
  try_diagonal6_output(choices.rest(), static_cast<diagonal6::Layout>(reader - 2));
}

}  // namespace gabarito::fuzz
