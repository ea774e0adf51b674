#include "engine/diagonal6/write.hpp"

namespace gabarito::diagonal6 {
namespace {

std::string record(Chip chip, char one) {
  return {static_cast<char>(one + chip.player), letter(chip.colour), static_cast<char>(one + chip.tower)};
}

}  // namespace

std::string write(Chip chip) { return record(chip, '1'); }

std::string write(const Deal& deal, Spelling spelling) {
  std::string text;
  for (const Chip chip : deal) {
    text += record(chip, spelling == Spelling::raw ? '\1' : '1');
    if (spelling == Spelling::spaced) text += ' ';
    if (spelling == Spelling::chip_per_line) text += '\n';
  }
  if (spelling == Spelling::spaced) text.back() = '\n';
  return text;
}

std::string write(const Outcome& outcome) {
  std::string text = "Vencedores:\n";
  for (const Colour colour : outcome.winners) (text += letter(colour)) += ' ';
  text.back() = '\n';
  for (std::size_t player = 0; player < player_count; ++player) {
    text += "Mao do jogador " + std::to_string(player + 1) + ':';
    for (const Chip chip : outcome.hands[player]) (text += ' ') += write(chip);
    text += outcome.hands[player].empty() ? " Vazia\n" : "\n";
  }
  text += "Tabuleiro final:\n";
  for (std::size_t height = tower_capacity; height-- > 0;) {
    for (const Tower& tower : outcome.towers)
      (text += height < tower.size() ? letter(tower[height]) : '.') += ' ';
    text.back() = '\n';
  }
  return text;
}

}  // namespace gabarito::diagonal6
