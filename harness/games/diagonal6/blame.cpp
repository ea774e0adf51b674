#include "harness/games/diagonal6/blame.hpp"

#include <algorithm>

#include "engine/diagonal6/play.hpp"

namespace gabarito::diagonal6 {
namespace {

constexpr Topics odd_seats = 2;
constexpr Topics interleaved = 4;
constexpr Topics leading_black = 8;
constexpr Topics wasted_black = 16;
constexpr Topics removal = 32;
constexpr Topics overflow = 64;
constexpr Topics tie = 128;
constexpr Topics mid_round_end = 256;

bool includes_letters(const std::string& all, const std::string& some) {
  return std::ranges::all_of(some, [&](char c) { return c == ' ' || all.find(c) != std::string::npos; });
}

Blame blame_winners(const std::string& expected, const std::optional<std::string>& actual) {
  const bool about_ties = actual ? includes_letters(expected, *actual) : expected.size() > 1;
  return {id_of(about_ties ? Rule::winners : actual ? Rule::diagonal : Rule::output), 0, {winners_part}};
}

Blame blame_hands(const Answer& expected, const Answer& actual) {
  const Parts hand_parts{1, 2, 3, 4};
  bool same_lengths = true;
  bool suffixes = true;
  for (const std::size_t part : hand_parts) {
    if (!actual[part]) return {id_of(Rule::output), 0, hand_parts};
    same_lengths = same_lengths && actual[part]->size() == expected[part]->size();
    suffixes =
        suffixes && (actual[part]->ends_with(*expected[part]) || expected[part]->ends_with(*actual[part]));
  }
  // Hands that are longer or shorter at the front mean that play stopped at another moment.
  return {id_of(same_lengths ? Rule::queues : suffixes ? Rule::end : Rule::output), 0, hand_parts};
}

}  // namespace

std::string id_of(Rule rule) { return "D" + std::to_string(static_cast<int>(rule)); }

std::size_t events_in(const Deal& deal) {
  const Topics topics = topics_of(deal, {});
  const auto events =
      std::ranges::count_if(trace(deal), [](const Turn& turn) { return turn.rule() != Rule::stacking; });
  return static_cast<std::size_t>(events) + ((topics & odd_seats) != 0 ? 4 : 0) +
         ((topics & interleaved) != 0 ? 4 : 0);
}

Topics topics_of(const Deal& deal, Reading reading) {
  Topics topics = any_topic;
  if (!std::ranges::is_sorted(Rules::seat(deal))) topics |= odd_seats;
  if (!std::ranges::is_sorted(deal, {}, &Chip::player)) topics |= interleaved;
  std::size_t turns = 0;
  const Outcome outcome = play(Rules{}, deal, reading, [&](const Turn& turn, const Outcome&) {
    if (turns++ < player_count && turn.chip.is_black()) topics |= leading_black;
    if (turn.rule() == Rule::wasted_black) topics |= wasted_black;
    if (turn.rule() == Rule::removal) topics |= removal;
    if (turn.rule() == Rule::overflow) topics |= overflow;
  });
  return topics | (outcome.winners.size() > 1 ? tie : 0) | (turns % player_count != 0 ? mid_round_end : 0);
}

Blame blame_of(const Deal& deal, Reading reading, const Answer& expected, const Answer* actual) {
  const Topics topics = topics_of(deal, reading);
  const Parts parts = actual != nullptr ? differing(expected, *actual) : Parts{towers_part};
  if (!parts.contains(towers_part)) {
    return parts.upper_bound(winners_part) != parts.end() ? blame_hands(expected, *actual)
                                                          : blame_winners(*expected[0], (*actual)[0]);
  }
  static constexpr std::array<std::pair<Topics, Rule>, 6> events{{{odd_seats, Rule::turn_order},
                                                                  {interleaved, Rule::file},
                                                                  {leading_black, Rule::file},
                                                                  {wasted_black, Rule::wasted_black},
                                                                  {removal, Rule::removal},
                                                                  {overflow, Rule::overflow}}};
  for (const auto& [topic, rule] : events) {
    if ((topics & topic) != 0) return {id_of(rule), topic};
  }
  // With the right winners and hands the game was played right, so the towers are only shown wrong.
  if (actual != nullptr && (parts == Parts{towers_part} || !actual->back()))
    return {id_of(Rule::output), 0, {towers_part}};
  if (actual == nullptr && (topics & tie) != 0) return {id_of(Rule::winners), tie};
  return {id_of(actual == nullptr ? Rule::file : Rule::stacking), any_topic};
}

}  // namespace gabarito::diagonal6
