#include "harness/games/diagonal6/output_invariants.hpp"

#include <algorithm>

#include "engine/diagonal6/play.hpp"
#include "engine/diagonal6/write.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::diagonal6 {
namespace {

using Said = std::vector<Message>;

std::string colour_key(char colour) { return std::string("diagonal6.colour.") + colour; }

std::size_t count_in(const std::string& chips, char colour) {
  return static_cast<std::size_t>(std::ranges::count(chips, colour));
}

/// Whether all six are as high as a tower should be, with coloured chips alone.
bool hold_towers(const std::array<std::string, tower_count>& towers, Said& said) {
  const std::size_t before = said.size();
  for (std::size_t tower = 0; tower < tower_count && said.size() == before; ++tower) {
    const std::map<std::string, std::string> which{{"tower", std::to_string(tower + 1)},
                                                   {"height", std::to_string(towers[tower].size())}};
    if (towers[tower].size() > tower_capacity) said.push_back({"diagonal6.invariant.tower-too-high", which});
    if (count_in(towers[tower], letter(Colour::black)) > 0)
      said.push_back({"diagonal6.invariant.black-in-tower", which});
  }
  return said.size() == before;
}

void hold_winners(const std::array<std::string, tower_count>& towers, Reading reading,
                  const std::string& winners, Said& said) {
  Towers built;
  for (std::size_t tower = 0; tower < tower_count; ++tower) {
    for (const char colour : towers[tower])
      built[tower].push_back(static_cast<Colour>(colour_letters.find(colour)));
  }
  std::string own;
  std::vector<std::string> keys;
  for (const Colour colour : Rules::rank(Rules::count(built, reading))) {
    own += letter(colour);
    keys.push_back(colour_key(letter(colour)));
  }
  if (own != winners)
    said.push_back({"diagonal6.invariant.not-own-diagonal", {{"colour_keys", text::join(keys, " ")}}});
}

void hold_hands(const Deal& deal, const Reported& reported, Said& said) {
  const Hands dealt = Rules::hand_out(deal);
  for (std::size_t player = 0; player < player_count; ++player) {
    std::string whole;
    for (const Chip chip : dealt[player]) whole += write(chip).substr(1);
    if (whole.ends_with(reported.hands[player].value_or(""))) continue;
    return said.push_back({"diagonal6.invariant.not-end-of-hand", {{"player", std::to_string(player + 1)}}});
  }
  // Each colour has played as often as the next one, or once more, and Azul at most once more than Branco.
  std::vector<std::size_t> left;
  for (const std::size_t player : Rules::seat(deal)) {
    if (reported.hands[player]) left.push_back(reported.hands[player]->size() / 2);
  }
  if (left.size() < player_count || (std::ranges::is_sorted(left) && left.back() <= left.front() + 1)) return;
  Message uneven{"diagonal6.invariant.turns-uneven"};
  for (std::size_t seat = 0; seat < player_count; ++seat)
    uneven.arguments[std::string(1, colour_letters[seat])] = std::to_string(left[seat]);
  said.push_back(uneven);
}

/// `chips` has a letter for each chip in the towers and hands.
void hold_counts(const std::string& chips, Said& said) {
  std::size_t gone = 0;
  for (const Colour colour : player_colours) {
    const std::size_t count = count_in(chips, letter(colour));
    if (count > coloured_per_hand)
      return said.push_back(
          {"diagonal6.invariant.too-many-chips",
           {{"colour_keys", colour_key(letter(colour))}, {"found", std::to_string(count)}}});
    gone += coloured_per_hand - count;
  }
  constexpr std::size_t blacks = player_count * blacks_per_hand;
  const std::size_t played = blacks - std::min(blacks, count_in(chips, letter(Colour::black)));
  if (gone > played)
    said.push_back({"diagonal6.invariant.chips-lost",
                    {{"gone", std::to_string(gone)}, {"played", std::to_string(played)}}});
}

}  // namespace

std::vector<Message> broken_invariants(const Deal& deal, Reading reading, const Reported& reported) {
  Said said;
  if (reported.towers && hold_towers(*reported.towers, said) && reported.winners)
    hold_winners(*reported.towers, reading, *reported.winners, said);
  hold_hands(deal, reported, said);
  if (!reported.towers || std::ranges::any_of(reported.hands, [](const auto& hand) { return !hand; }))
    return said;
  std::string chips = text::join({reported.towers->begin(), reported.towers->end()}, "");
  for (const auto& hand : reported.hands) chips += *hand;
  hold_counts(chips, said);
  return said;
}

InvariantsSeen invariants_seen(const Deal& deal, Reading reading, const Reported& reported) {
  static const std::map<std::string, std::set<std::string>> rules_of{{"tower-too-high", {"D4"}},
                                                                     {"black-in-tower", {"D6"}},
                                                                     {"not-own-diagonal", {"D9", "D10"}},
                                                                     {"not-end-of-hand", {"D2", "D11"}},
                                                                     {"turns-uneven", {"D3", "D11"}}};
  InvariantsSeen seen;
  for (const Message& said : broken_invariants(deal, reading, reported)) {
    const auto found = rules_of.find(said.key.substr(said.key.rfind('.') + 1));
    if (found != rules_of.end()) seen.broken.insert(found->second.begin(), found->second.end());
  }
  // Hands that are sound in all else tell when the game was ended.
  if (!seen.broken.contains("D2") && !seen.broken.contains("D3") &&
      std::ranges::all_of(reported.hands, [](const auto& hand) { return hand.has_value(); })) {
    std::size_t left = 0;
    for (const auto& hand : reported.hands) left += hand.value_or("").size() / 2;
    (left + trace(deal).size() == deal_size ? seen.kept : seen.broken).insert("D8");
  }
  // Another deal's answer keeps the rest as well, so the hands must show that this one was played.
  const auto is_partly_played = [](const std::optional<std::string>& hand) {
    return hand && !hand->empty() && hand->size() < 2 * hand_size;
  };
  if (seen.broken.contains("D2") || std::ranges::none_of(reported.hands, is_partly_played)) return seen;
  seen.kept.insert({"D1", "D2"});
  if (reported.towers && reported.winners && !seen.broken.contains("D4") && !seen.broken.contains("D6") &&
      !seen.broken.contains("D9"))
    seen.kept.insert({"D9", "D10"});
  return seen;
}

}  // namespace gabarito::diagonal6
