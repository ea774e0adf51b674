#include "properties/chess/proofs.hpp"

#include <algorithm>

namespace gabarito::chess {

std::vector<properties::Proof<Board>> proofs(std::uint64_t seed, Reading reading) {
  using properties::Demand;
  std::vector<properties::Proof<Board>> all;
  const auto add = [&](Rule rule, std::string name, Demand demand, const Board& board,
                       std::vector<Board> controls = {}) {
    properties::Claim claim{static_cast<int>(rule), std::move(name), demand, {0, 1, 2, 3, 4, 5}};
    claim.by_contrast = demand == Demand::support;
    if (rule == Rule::counting) claim.leans_on = {static_cast<int>(Rule::input)};
    all.push_back({std::move(claim), board, std::move(controls)});
  };
  const auto member = [&](const std::string& family, std::size_t nth) {
    const auto found =
        std::ranges::find(schedule().families(), family, &properties::Family<Board, Reading>::name);
    return properties::Schedule<Board, Reading>::Slot{&*found, nth}.make(seed, reading);
  };
  const Board mixed = member("different-counts", 0);
  add(Rule::input, "answers", Demand::any_answer, mixed);
  add(Rule::output, "six lines", Demand::presence, mixed);
  add(Rule::output, "zeros", Demand::presence, Board{}, {mixed});
  add(Rule::counting, "different counts", Demand::right_values, mixed);
  add(Rule::counting, "half of the squares", Demand::right_values, member("every-square", 0));
  add(Rule::counting, "the other half", Demand::right_values, member("every-square", 1));
  add(Rule::counting, "twin rows", Demand::right_values, member("twin-rows", 0));

  // A count that is wrong for another reason still moves when its pieces are taken off. That shows that the
  // board was read, and that the count is printed under its name.
  for (const auto& [one, other] :
       {std::pair{Kind::pawn, Kind::king}, {Kind::bishop, Kind::queen}, {Kind::knight, Kind::rook}}) {
    Board fewer = member("every-square", 0);
    std::ranges::replace(fewer, one, Kind::empty);
    std::ranges::replace(fewer, other, Kind::empty);
    for (const Rule rule : {Rule::input, Rule::output})
      add(rule, "without code " + std::to_string(code(one)), Demand::support, fewer,
          {member("every-square", 0)});
  }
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
