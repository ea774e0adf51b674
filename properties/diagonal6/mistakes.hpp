#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/diagonal6/play.hpp"
#include "engine/diagonal6/write.hpp"
#include "properties/common/mistakes.hpp"

namespace gabarito::diagonal6 {

/// The rules with each step replaceable.
struct Variant {
  std::function<Hands(const Deal&)> hand_out = Rules::hand_out;
  std::function<Seating(const Deal&)> seat = Rules::seat;
  std::function<Chip(Hand&)> draw = Rules::draw;
  std::function<std::optional<std::size_t>(const Towers&, Chip)> landing = Rules::landing;
  std::function<Turn(Towers&, Chip)> strike = Rules::strike;
  std::function<std::size_t(std::size_t, const Turn&)> next_seat = Rules::next_seat;
  std::function<bool(const Towers&, std::size_t)> is_over = Rules::is_over;
  std::function<Points(const Towers&, Reading)> count = Rules::count;
  std::function<Pile<Colour, player_count>(const Points&)> rank = Rules::rank;
  std::function<std::string(const Outcome&)> announce = [](const Outcome& outcome) { return write(outcome); };
  /// Whether the program hangs or crashes. Asked after each turn, and again when the game is over.
  std::function<bool(const Turn&, const Outcome&)> breaks_down = [](const Turn&, const Outcome&) {
    return false;
  };
};

using Mistake = properties::Mistake<Variant>;

const std::vector<Mistake>& mistakes();

/// What a program with these rules prints, or `properties::no_answer`.
std::string output(const Variant& variant, const Deal& deal, Reading reading);

}  // namespace gabarito::diagonal6
