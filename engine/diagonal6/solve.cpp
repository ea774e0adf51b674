#include "engine/diagonal6/solve.hpp"

#include <cstring>

#include "engine/diagonal6/play.hpp"
#include "engine/diagonal6/read.hpp"
#include "engine/diagonal6/tables.hpp"
#include "engine/text/small_input.hpp"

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

/// Reads a packed deal straight into the hands. Gives the seating if the deal is legal (D1).
std::optional<Seating> take_hands(std::string_view text, Hands& hands) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (text.size() != deal_size * record_length) return std::nullopt;
  std::array<Census, player_count> held{};
  for (; !text.empty(); text.remove_prefix(record_length)) {
    const auto player = static_cast<std::uint8_t>(text[0] - '1');
    const auto colour = static_cast<Colour>(colour_indices[static_cast<std::uint8_t>(text[1])]);
    const auto tower = static_cast<std::uint8_t>(text[2] - '1');
    if (player >= player_count || tower >= tower_count) return std::nullopt;
    // A letter that is no colour spoils the census.
    held[player] += census_of(colour, 1);
    hands[player].push_back({player, colour, tower});
  }
  Seating seating{};
  for (const Colour colour : player_colours) {
    const Census whole = census_of(colour, coloured_per_hand) + census_of(Colour::black, blacks_per_hand);
    std::size_t owner = player_count;
    for (std::size_t player = 0; player < player_count; ++player)
      owner = held[player] == whole ? player : owner;
    if (owner == player_count) return std::nullopt;
    seating[index_of(colour)] = owner;
  }
  return seating;
}

/// Plays legal hands, which always fill the towers, by looking each chip up.
void play_tabled(Outcome& table, const Seating& seating) {
  const Tables& rules = tables();
  // Every chip is laid above the top of its tower, and stays there only if the tower grows.
  std::array<std::array<Colour, tower_capacity + 2>, tower_count> places{};
  std::array<std::uint8_t, tower_count> heights{};
  std::size_t fullness = 0;
  for (std::size_t seat = 0; !rules.is_over[fullness];) {
    const Chip chip = Rules::draw(table.hands[seating[seat]]);
    const Tables::Action& action = rules.actions[static_cast<std::size_t>(chip.is_black())];
    const std::size_t tower = action.reaches[chip.tower][fullness];
    const std::size_t height = heights[tower];
    places[tower][height] = chip.colour;
    heights[tower] = action.leaves[height];
    fullness ^= static_cast<std::size_t>(height == action.turning_height) << tower;
    seat = Rules::next_seat(seat, {chip});
  }
  for (std::size_t tower = 0; tower < tower_count; ++tower) {
#pragma GCC unroll 6
    for (std::size_t height = 0; height < tower_capacity; ++height)
      table.towers[tower].push_back(places[tower][height]);
  }
}

/// An outcome is large, so it is filled where the caller wants it.
bool fill_outcome(Outcome& table, std::string_view text, Reading reading) {
  const std::optional<Seating> seating = take_hands(text, table.hands);
  if (!seating) return false;
  play_tabled(table, *seating);
  table.points = Rules::count(table.towers, reading);
  table.winners = Rules::rank(table.points);
  return true;
}

/// Writes on a buffer that is known to have room.
class Pen {
 public:
  explicit Pen(OutputBuffer& buffer) : begin_(buffer.data()), end_(begin_) {}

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

input::Parsed<Outcome> solve_stream(input::Source source, Reading reading) {
  input::SmallInput small(std::move(source));
  input::Parsed<Outcome> outcome;
  if (!fill_outcome(*outcome, small.text(), reading))
    outcome = read(small.whole()).map([reading](const Deal& deal) { return play(deal, reading); });
  return outcome;
}

std::string_view write(const Outcome& outcome, OutputBuffer& buffer) {
  Pen pen(buffer);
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
#pragma GCC unroll 6
    for (const Tower& tower : outcome.towers)
      pen << (height < tower.size() ? letter(tower[height]) : '.') << ' ';
    pen.end_line();
  }
  return pen.text();
}

}  // namespace gabarito::diagonal6
