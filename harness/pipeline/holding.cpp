#include "harness/pipeline/holding.hpp"

#include <algorithm>

namespace gabarito::pipeline {
namespace {

/// With more rules broken, any failure could be put down to one of them, so none is.
constexpr std::size_t most_excusing_rules = 4;
/// Fewer passes than one in so many proofs come by chance.
constexpr std::size_t most_proofs_a_pass = 20;

bool can_earn(const ProofOutcome& outcome) {
  const Demand demand = outcome.claim->demand;
  return !outcome.is_vacuous && demand != Demand::presence && demand != Demand::any_answer;
}

/// The parts that are wrong in most controls. Where one is right, that may be chance.
Parts unreliable_parts(const Weighing& weighing) {
  std::map<std::size_t, std::size_t> wrong;
  std::size_t count = 0;
  for (const ProofOutcome& outcome : weighing.outcomes) {
    for (const Observation& control : outcome.controls) {
      count += control.was_run ? 1U : 0U;
      for (const std::size_t part : control.wrong) ++wrong[part];
    }
  }
  Parts parts;
  for (const auto& [part, times] : wrong) {
    if (2 * times > count) parts.insert(part);
  }
  return parts;
}

/// Whether a pair that is wrong for another reason still differs in just the parts in which it should. For
/// support, as many parts or fewer will do, or one that is right on both sides.
bool keeps_contrast(const ProofOutcome& outcome) {
  const Observation& twin = outcome.controls.front();
  const Observation& test = outcome.test;
  if (twin.answer.empty() || test.answer.empty() || twin.due.empty() || test.due.empty()) return false;
  Parts due;
  Parts changed;
  bool follows = false;
  for (const std::size_t part : outcome.claim->shown_by) {
    if (twin.lacks(part) != test.lacks(part)) return false;
    if (test.lacks(part)) continue;
    if (twin.due[part] != test.due[part]) due.insert(part);
    if (twin.answer[part] != test.answer[part]) changed.insert(part);
    follows = follows || (due.contains(part) && !twin.wrong.contains(part) && !test.wrong.contains(part));
  }
  if (outcome.claim->demand != Demand::support) return changed == due;
  return follows || (!changed.empty() && changed.size() <= due.size());
}

Answer answer_in(const Observation& seen, const Parts& parts) {
  Answer shown;
  for (const std::size_t part : parts) shown.push_back(seen.lacks(part) ? std::nullopt : seen.answer[part]);
  return shown;
}

/// The parts that can stand in for those that show the proof.
Parts lesser_parts(const ProofOutcome& outcome, const Weighing& weighing, const Parts& unreliable) {
  Parts parts = outcome.claim->else_by;
  if (!unreliable.empty() && !outcome.controls.empty()) parts.merge(Parts(outcome.claim->shown_by));
  std::erase_if(parts, [&](std::size_t part) { return unreliable.contains(part); });
  return outcome.usable(std::move(parts), weighing.absent);
}

/// Evidence short of a proof that passes must agree: most of it passes, on cases that the program answers
/// differently.
bool holds_weakly(const Weighing& weighing, const Indices& proofs) {
  const Parts unreliable = unreliable_parts(weighing);
  std::set<Answer> answers;
  std::size_t agreeing = 0;
  bool must_differ = false;
  bool differs = false;
  for (const std::size_t index : proofs) {
    const ProofOutcome& outcome = weighing.outcomes[index];
    const Claim& claim = *outcome.claim;
    const bool contrasts = claim.by_contrast && !outcome.controls.empty();
    const Parts lesser = lesser_parts(outcome, weighing, unreliable);
    const bool supports = claim.demand == Demand::support && weighing.signs[index] == ProofSign::passes &&
                          outcome.is_played_right(weighing.absent);
    const bool agrees = supports || (contrasts ? keeps_contrast(outcome)
                                               : !lesser.empty() && !outcome.test.is_wrong_in(lesser));
    const bool has_other_answer =
        contrasts && claim.demand != Demand::steadiness && outcome.controls.front().due != outcome.test.due;
    must_differ = must_differ || has_other_answer;
    if (!agrees) continue;
    ++agreeing;
    differs = differs || has_other_answer;
    answers.insert(answer_in(outcome.test, contrasts || lesser.empty() ? claim.shown_by : lesser));
  }
  return answers.size() >= 2 && 3 * agreeing >= 2 * proofs.size() && differs == must_differ;
}

/// An invariant needs no right answer, so it shows its rule however wrong the rest is.
bool keeps_invariant(const Weighing& weighing, const std::string& rule) {
  std::size_t kept = 0;
  for (const ProofOutcome& outcome : weighing.outcomes) {
    if (outcome.invariants.broken.contains(rule)) return false;
    kept += outcome.invariants.kept.contains(rule) ? 1U : 0U;
  }
  return 2 * kept > weighing.outcomes.size();
}

}  // namespace

bool holds(const Weighing& weighing, const std::string& rule) {
  Indices earning;
  std::size_t direct = 0;
  for (std::size_t index = 0; index < weighing.outcomes.size(); ++index) {
    const ProofOutcome& outcome = weighing.outcomes[index];
    const ProofSign sign = weighing.signs[index];
    if (outcome.claim->rule != rule) continue;
    if (sign == ProofSign::fails && weighing.broken.size() > most_excusing_rules) return false;
    if (!can_earn(outcome)) continue;
    earning.push_back(index);
    direct += sign == ProofSign::passes && outcome.claim->demand != Demand::support ? 1U : 0U;
  }
  return (direct > 0 && direct * most_proofs_a_pass >= earning.size()) || holds_weakly(weighing, earning) ||
         keeps_invariant(weighing, rule);
}

}  // namespace gabarito::pipeline
