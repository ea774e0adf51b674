#include "properties/checkers/proofs.hpp"

#include <utility>

#include "properties/checkers/proof_list.hpp"

namespace gabarito::checkers {
namespace proving {

void ProofList::add_control(std::vector<Game>& games, const Diagram& diagram, Placing placing) {
  placing.bystanders = bystanders();
  auto known = std::ranges::find_if(shared_, [&](const auto& entry) {
    return std::get<0>(entry) == diagram && std::get<1>(entry) == placing;
  });
  if (known == shared_.end())
    known = shared_.emplace(known, diagram, placing, stage_together({diagram}, placing, dice_, reading_));
  std::ranges::copy(std::get<2>(*known), std::back_inserter(games));
}

std::vector<Game> ProofList::staged(Trio trio, std::size_t take) {
  trio.placing.take = take;
  trio.placing.bystanders = bystanders();
  std::vector<Game> games = stage_together(trio.diagrams, trio.placing, dice_, reading_);
  if (games.empty()) return games;
  for (const auto& [diagram, placing] : trio.elsewhere) add_control(games, diagram, placing);
  return games;
}

void ProofList::add(Claim made, std::vector<Game> games) {
  if (games.empty()) return;
  // A king's own moves are tested only where men can make the same.
  if (made.rule == static_cast<int>(Rule::kings)) {
    const std::vector<Turn> turns = trace(games.front(), reading_);
    const auto has_move = [&](int rows) {
      return std::ranges::any_of(
          turns, [&](const Turn& turn) { return !turn.objection && std::abs(turn.move.rows()) == rows; });
    };
    for (const Actor& a : men()) {
      if (has_move(1))
        add_control(games, a.stands() + going(here, a.way) + going(a.way, times(2, a.way)),
                    a.short_of_far_row(2));
      if (has_move(2)) add_control(games, a.captures() + a.takes(times(2, a.way), a.aside()), {});
    }
  }
  // No fixed answer may pass.
  const Score score = play(games.front(), reading_).score;
  const auto scores_alike = [&](const Game& game) { return play(game, reading_).score == score; };
  if (games.size() > 1 && std::ranges::all_of(games, scores_alike)) {
    const Actor a = men().front();
    add_control(games, a.stands() + going(here, a.way), score == Score{} ? a.short_of_far_row(1) : Placing{});
  }
  if (std::find(games.begin() + 1, games.end(), games.front()) == games.end())
    all.push_back({std::move(made), games.front(), {games.begin() + 1, games.end()}});
}

}  // namespace proving
namespace {

using Proofs = std::vector<properties::Proof<Game>>;

/// In a game of one point or none the last line tells the scores. So a claim's last stagings are such games,
/// read by that line, for a program that misprints the scores.
Proofs with_stagings_by_result(const Proofs& given, Reading reading) {
  const auto is_told_by_result = [&](const Game& game) {
    const Score score = play(game, reading).score;
    return score[Colour::black] + score[Colour::white] <= 1;
  };
  Proofs all;
  Proofs last;
  for (std::size_t index = 0; index < given.size(); ++index) {
    const properties::Proof<Game>& proof = all.emplace_back(given[index]);
    if (!proof.controls.empty() && is_told_by_result(proof.input) &&
        std::ranges::all_of(proof.controls, is_told_by_result))
      last.emplace_back(proof).claim.shown_by = {proving::result_index};
    if (index + 1 == given.size() || given[index + 1].claim.name != proof.claim.name)
      std::ranges::move(std::exchange(last, {}), std::back_inserter(all));
  }
  return all;
}

/// The first test that fails is the first to mend, and a king's need the most.
void put_kings_last(Proofs& all) {
  std::ranges::stable_sort(all, {}, [](const properties::Proof<Game>& proof) {
    if (proof.claim.rule == static_cast<int>(Rule::kings)) return 1;
    return proof.claim.name.find("king") == std::string::npos ? 0 : 2;
  });
}

}  // namespace

std::vector<properties::Proof<Game>> proofs(std::uint64_t seed, Reading reading) {
  proving::ProofList list(seed, reading);
  proving::add_output_proofs(list);
  proving::add_move_proofs(list);
  proving::add_text_proofs(list);
  put_kings_last(list.all);
  return with_stagings_by_result(list.all, reading);
}

}  // namespace gabarito::checkers
