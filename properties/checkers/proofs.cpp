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
  // A king may happen to show itself by the very capture that is tested.
  games.erase(std::remove(games.begin() + std::ssize(trio.diagrams), games.end(), Game(games.front())),
              games.end());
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

/// A claim's last stagings are for a program that misprints a score. They are read by the other score where
/// that side alone scores, and by the last line where there is one point at most. `draw` keeps a part
/// that never changes from being read.
Proofs with_stagings_for_misprints(const Proofs& given, const Game& draw, Reading reading) {
  Proofs all;
  Proofs last;
  for (std::size_t index = 0; index < given.size(); ++index) {
    const properties::Proof<Game>& proof = all.emplace_back(given[index]);
    if (last.empty() && !proof.controls.empty() && proof.claim.given.empty()) {
      Score most = play(proof.input, reading).score;
      for (const Game& control : proof.controls) {
        const Score score = play(control, reading).score;
        for (const Colour colour : colours) most[colour] = std::max(most[colour], score[colour]);
      }
      for (const Colour colour : colours) {
        if (most[opponent(colour)] > 0 || most[colour] == 0 || proof.input == draw) continue;
        last.emplace_back(proof).claim.shown_by = {static_cast<std::size_t>(colour)};
        last.back().controls.push_back(draw);
        if (most[colour] != 1) continue;
        last.push_back(last.back());
        last.back().claim.shown_by = {proving::result_index};
      }
    }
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
  const proving::Actor a = proving::men().front();
  const Game draw = list.staged({{a.stands() + proving::going(proving::here, a.way)}}, 0).at(0);
  return with_stagings_for_misprints(list.all, draw, reading);
}

}  // namespace gabarito::checkers
