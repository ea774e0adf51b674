#include "engine/diagonal6/solve.hpp"

#include <cstring>

#include "engine/diagonal6/play.hpp"
#include "engine/diagonal6/read.hpp"

namespace gabarito::diagonal6 {
namespace {

constexpr std::size_t record_length = 3;

/// By character: the index of its colour, or one past the last.
constexpr auto colour_indices = [] {
  std::array<std::uint8_t, 256> indices{};
  indices.fill(colour_letters.size());
  for (std::size_t index = 0; index < colour_letters.size(); ++index) {
    indices[static_cast<std::uint8_t>(colour_letters[index])] = static_cast<std::uint8_t>(index);
  }
  return indices;
}();

/// How many chips of each colour a hand holds, a byte for each.
using Census = std::uint64_t;

constexpr Census census_of(Colour colour, std::size_t chips) { return Census{chips} << 8 * index_of(colour); }

/// D1
bool are_legal(const std::array<Census, player_count>& hands) {
  std::size_t owners = 0;
  for (const Colour colour : player_colours) {
    const Census wanted = census_of(colour, coloured_per_hand) + census_of(Colour::black, blacks_per_hand);
    owners += std::ranges::count(hands, wanted) == 1 ? 1U : 0U;
  }
  return owners == player_count;
}

/// Writes on a sheet that is known to have room.
class Pen {
 public:
  explicit Pen(Sheet& sheet) : begin_(sheet.data()), end_(begin_) {}

  Pen& operator<<(char c) {
    *end_++ = c;
    return *this;
  }
  Pen& operator<<(std::string_view text) {
    std::memcpy(end_, text.data(), text.size());
    end_ += text.size();
    return *this;
  }
  /// Ends the line in place of its last blank.
  void end_line() { end_[-1] = '\n'; }
  std::string_view text() const { return {begin_, end_}; }

 private:
  char* begin_;
  char* end_;
};

constexpr char ordinal_digit(std::size_t index) { return static_cast<char>('1' + index); }

}  // namespace

std::optional<Deal> read_clean(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (text.size() != deal_size * record_length) return std::nullopt;
  Deal deal;
  std::array<Census, player_count> hands{};
  for (Chip& chip : deal) {
    const auto player = static_cast<std::uint8_t>(text[0] - '1');
    const auto colour = static_cast<Colour>(colour_indices[static_cast<std::uint8_t>(text[1])]);
    const auto tower = static_cast<std::uint8_t>(text[2] - '1');
    if (player >= player_count || tower >= tower_count) return std::nullopt;
    // A letter that is no colour spoils the census.
    hands[player] += census_of(colour, 1);
    chip = {player, colour, tower};
    text.remove_prefix(record_length);
  }
  if (!are_legal(hands)) return std::nullopt;
  return deal;
}

input::Parsed<Outcome> solve(std::string_view text, Reading reading) {
  if (const std::optional<Deal> deal = read_clean(text)) return play(*deal, reading);
  return read(text).map([reading](const Deal& deal) { return play(deal, reading); });
}

std::string_view write(const Outcome& outcome, Sheet& sheet) {
  Pen pen(sheet);
  pen << "Vencedores:\n";
  for (const Colour colour : outcome.winners) pen << letter(colour) << ' ';
  pen.end_line();
  for (std::size_t player = 0; player < player_count; ++player) {
    pen << "Mao do jogador " << ordinal_digit(player) << ": ";
    if (outcome.hands[player].empty()) pen << "Vazia ";
    for (const Chip chip : outcome.hands[player]) {
      pen << ordinal_digit(chip.player) << letter(chip.colour) << ordinal_digit(chip.tower) << ' ';
    }
    pen.end_line();
  }
  pen << "Tabuleiro final:\n";
  for (std::size_t height = tower_capacity; height-- > 0;) {
    for (const Tower& tower : outcome.towers)
      pen << (height < tower.size() ? letter(tower[height]) : '.') << ' ';
    pen.end_line();
  }
  return pen.text();
}

}  // namespace gabarito::diagonal6
