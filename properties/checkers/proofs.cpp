#include "properties/checkers/proofs.hpp"

#include "properties/checkers/proof_list.hpp"

namespace gabarito::checkers {
namespace {

/// A king must be crowned and walked to its place, and no control shows that all of that went well. So proofs
/// with kings lean on the rules of that walk, and come after those rules' own.
void put_kings_last(std::vector<properties::Proof<Game>>& all) {
  const auto stage_of = [](const properties::Proof<Game>& proof) {
    if (proof.claim.rule == static_cast<int>(Rule::kings)) return 1;
    return proof.claim.name.find("king") == std::string::npos ? 0 : 2;
  };
  for (properties::Proof<Game>& proof : all) {
    if (stage_of(proof) == 0) continue;
    proof.claim.traits.emplace_back("kings");
    // A king that acts on the move after its crowning needs only the square that it has left.
    if (stage_of(proof) == 1 && proof.input.moves.size() <= 2) {
      proof.claim.leans_on.push_back(static_cast<int>(Rule::origin_holds_piece));
      continue;
    }
    for (const Rule rule :
         {Rule::origin_holds_piece, Rule::diagonal, Rule::crowning, Rule::kings, Rule::free_play}) {
      if (static_cast<int>(rule) != proof.claim.rule) proof.claim.leans_on.push_back(static_cast<int>(rule));
    }
  }
  std::ranges::stable_sort(all, {}, stage_of);
}

}  // namespace

std::vector<properties::Proof<Game>> proofs(std::uint64_t seed, Reading reading) {
  proving::ProofList list(seed, reading);
  proving::add_output_proofs(list);
  proving::add_move_proofs(list);
  proving::add_text_proofs(list);
  put_kings_last(list.all);
  return std::move(list.all);
}

}  // namespace gabarito::checkers
