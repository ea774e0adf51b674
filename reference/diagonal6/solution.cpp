#include "solution.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <istream>
#include <map>
#include <ostream>
#include <queue>
#include <stack>
#include <stdexcept>
#include <string_view>

namespace reference::diagonal6 {
namespace {

constexpr std::size_t player_count = 4;
constexpr std::size_t tower_count = 6;
constexpr std::size_t tower_capacity = 6;        // D4
constexpr std::string_view turn_order = "AVRB";  // D3
constexpr char black = 'P';

/// One record of the file, as it is written there (D1).
struct Chip {
  char player = '1';
  char colour = black;
  char tower = '1';
};

using Hand = std::queue<Chip>;  // D2
using Tower = std::stack<Chip>;
using Towers = std::array<Tower, tower_count>;

/// The colours in the full towers, by row and then by tower, with the top row first.
using Grid = std::array<std::array<char, tower_count>, tower_capacity>;

struct Game {
  std::array<Hand, player_count> hands;
  Towers towers;
  std::map<char, std::size_t> player_of_colour;
};

/// The file counts players and towers from '1'; arrays count from 0.
std::size_t index_of(char digit) { return static_cast<std::size_t>(digit - '1'); }

Game read_deal(std::istream& in) {
  Game game;
  Chip chip;
  while (in >> chip.player >> chip.colour >> chip.tower) {  // D1
    const std::size_t player = index_of(chip.player);
    if (player >= player_count || index_of(chip.tower) >= tower_count) {
      throw std::runtime_error("a chip names a player or a tower that does not exist");
    }
    game.hands[player].push(chip);  // D2
    // Every hand has black chips, so only the others tell who plays which colour.
    if (chip.colour != black) game.player_of_colour[chip.colour] = player;
  }
  return game;
}

Chip take_chip(Game& game, char colour) {
  const auto owner = game.player_of_colour.find(colour);
  if (owner == game.player_of_colour.end() || game.hands[owner->second].empty()) {
    throw std::runtime_error("the chips ran out before the towers were full");
  }
  Hand& hand = game.hands[owner->second];
  const Chip chip = hand.front();
  hand.pop();
  return chip;
}

bool is_full(const Tower& tower) { return tower.size() == tower_capacity; }

bool all_full(const Towers& towers) { return std::all_of(towers.begin(), towers.end(), is_full); }

/// Some tower must still have room.
void play_chip(Towers& towers, Chip chip) {
  std::size_t target = index_of(chip.tower);
  if (chip.colour == black) {
    if (!towers[target].empty()) towers[target].pop();  // D6, D7
    return;
  }
  while (is_full(towers[target])) target = (target + 1) % tower_count;  // D5
  towers[target].push(chip);                                            // D4
}

void play(Game& game) {
  // D8: the end is tested after every chip, not after every round.
  for (std::size_t turn = 0; !all_full(game.towers); ++turn) {
    play_chip(game.towers, take_chip(game, turn_order[turn % player_count]));  // D3
  }
}

/// A stack shows only its top, so the towers are taken apart to see the rest.
Grid unstack(Towers& towers) {
  Grid grid{};
  for (auto& row : grid) {
    for (std::size_t tower = 0; tower < tower_count; ++tower) {
      row[tower] = towers[tower].top().colour;
      towers[tower].pop();
    }
  }
  return grid;
}

void write_winners(std::ostream& out, const Grid& grid) {
  std::map<char, int> scores;
  int best = 0;
  for (std::size_t i = 0; i < tower_count; ++i) {
    const int score = ++scores[grid[i][i]];  // D9
    best = std::max(best, score);
  }

  out << "Vencedores:\n";
  const char* separator = "";
  for (const char colour : turn_order) {
    if (scores[colour] != best) continue;  // D10
    out << separator << colour;
    separator = " ";
  }
  out << '\n';
}

/// Empties the hand, because a queue shows only its front.
void write_hand(std::ostream& out, std::size_t player, Hand& hand) {
  out << "Mao do jogador " << player + 1 << ':';
  if (hand.empty()) out << " Vazia";
  for (; !hand.empty(); hand.pop()) {
    const Chip& chip = hand.front();
    out << ' ' << chip.player << chip.colour << chip.tower;
  }
  out << '\n';
}

void write_towers(std::ostream& out, const Grid& grid) {
  out << "Tabuleiro final:\n";
  for (const auto& row : grid) {
    out << row[0];
    for (std::size_t tower = 1; tower < tower_count; ++tower) out << ' ' << row[tower];
    out << '\n';
  }
}

}  // namespace

void solve(std::istream& in, std::ostream& out) {
  Game game = read_deal(in);
  play(game);

  // D11
  const Grid grid = unstack(game.towers);
  write_winners(out, grid);
  for (std::size_t player = 0; player < player_count; ++player) write_hand(out, player, game.hands[player]);
  write_towers(out, grid);
}

}  // namespace reference::diagonal6
