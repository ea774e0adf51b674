#include "properties/chess/proofs.hpp"

#include <algorithm>

namespace gabarito::chess {

std::vector<properties::Proof<Board>> proofs(std::uint64_t seed, Reading reading) {
  using properties::Demand;
  std::vector<properties::Proof<Board>> all;
  const auto add = [&](Rule rule, std::string name, Demand demand, std::vector<std::size_t> parts,
                       const Board& board, std::vector<Board> controls = {}) {
    all.push_back(
        {{static_cast<int>(rule), std::move(name), demand, std::move(parts)}, board, std::move(controls)});
  };
  const auto member = [&](const std::string& family, std::size_t nth) {
    const auto found =
        std::ranges::find(schedule().families(), family, &properties::Family<Board, Reading>::name);
    return properties::Schedule<Board, Reading>::Slot{&*found, nth}.make(seed, reading);
  };
  const std::vector<std::size_t> six{0, 1, 2, 3, 4, 5};
  const Board full = member("every-square", 0);
  const auto without = [](Board board, Kind kind) {
    std::ranges::replace(board, kind, Kind::empty);
    return board;
  };
  // A count that is wrong for another reason still moves, alone, when its pieces are taken off. That shows
  // that the board was read, and that the count is printed under its name.
  for (const auto& [one, other] :
       {std::pair{Kind::pawn, Kind::king}, {Kind::bishop, Kind::queen}, {Kind::knight, Kind::rook}}) {
    const std::string name = "without code " + std::to_string(code(one));
    const Board fewer = without(without(full, one), other);
    const std::vector<Board> controls{full, without(full, one), without(full, other)};
    add(Rule::input, name, Demand::presence, {}, fewer, controls);
    add(Rule::output, name, Demand::presence, six, fewer, controls);
  }
  add(Rule::counting, "different counts", Demand::right_values, six, member("different-counts", 0));
  add(Rule::counting, "half of the squares", Demand::right_values, six, full);
  add(Rule::counting, "the other half", Demand::right_values, six, member("every-square", 1));
  add(Rule::counting, "twin rows", Demand::right_values, six, member("twin-rows", 0));
  return all;
}

std::vector<properties::Skill> skills(const Board& board, Reading /*reading*/) {
  if (board == Board{}) return {};
  return {{static_cast<int>(Rule::counting), "counts"}};
}

std::vector<properties::Experiment<Board>> experiments(const Board& board, Reading /*reading*/) {
  if (board == Board{}) return {};
  return {{static_cast<int>(Rule::counting), "no-pieces", 0, Board{}}};
}

}  // namespace gabarito::chess
