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
  const auto turned = [](Board board, Kind from, Kind to) {
    std::ranges::replace(board, from, to);
    return board;
  };
  const auto without = [&](const Board& board, Kind kind) { return turned(board, kind, Kind::empty); };
  // A count that is wrong for another reason still moves, alone, with its own pieces. That shows that the
  // board was read, and that the count is printed under its name.
  const auto add_moving = [&](const std::string& name, const Board& board,
                              const std::vector<Board>& controls) {
    add(Rule::input, name, Demand::presence, {}, board, controls);
    // For a program that leaves some lines out.
    add(Rule::input, name, Demand::right_values, six, board, controls);
    add(Rule::output, name, Demand::presence, six, board, controls);
  };
  for (const auto& [one, other] :
       {std::pair{Kind::pawn, Kind::king}, {Kind::bishop, Kind::queen}, {Kind::knight, Kind::rook}}) {
    add_moving("without code " + std::to_string(code(one)), without(without(full, one), other),
               {full, without(full, one), without(full, other)});
  }
  // These leave the empty squares as they are.
  const Board no_knights = without(full, Kind::knight);
  add_moving("turned into knights", no_knights,
             {turned(no_knights, Kind::bishop, Kind::knight), turned(no_knights, Kind::rook, Kind::knight)});
  const Board no_kings = without(full, Kind::king);
  Board one_king = no_kings;
  *std::ranges::find(one_king, Kind::pawn) = Kind::king;
  add_moving("turned into kings", no_kings, {turned(no_kings, Kind::queen, Kind::king), one_king});
  add(Rule::counting, "different counts", Demand::right_values, six, member("different-counts", 0));
  add(Rule::counting, "half of the squares", Demand::right_values, six, full);
  add(Rule::counting, "the other half", Demand::right_values, six, member("every-square", 1));
  add(Rule::counting, "twin rows", Demand::right_values, six, member("twin-rows", 0));
  add(Rule::counting, "no pieces", Demand::right_values, six, Board{});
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
