#include "harness/pipeline/outcome.hpp"

#include <algorithm>

namespace gabarito::pipeline {
namespace {

ProofSign sign_of_presence(const ProofOutcome& outcome) {
  const auto says_something = [](const Observation& seen) {
    return std::ranges::any_of(seen.answer, [](const auto& part) { return part.has_value(); });
  };
  const Observation& witness = outcome.controls.empty() ? outcome.test : outcome.controls.front();
  if (outcome.test.answer.empty() || !says_something(witness)) return ProofSign::spoiled;
  if (outcome.left_out().empty()) return ProofSign::passes;
  const auto is_misstated = [&](std::size_t part) {
    return outcome.test.wrong.contains(part) && !outcome.test.lacks(part);
  };
  return std::ranges::any_of(outcome.claim->given, is_misstated) ? ProofSign::points_elsewhere
                                                                 : ProofSign::fails;
}

ProofSign sign_of_steadiness(const ProofOutcome& outcome, const Parts& absent) {
  const Claim& claim = *outcome.claim;
  const auto is_unfit = [&](const Observation& seen) {
    if (!seen.was_run) return false;
    return std::ranges::any_of(claim.shown_by, [&](std::size_t part) { return seen.lacks(part); }) ||
           (seen.is_wrong_in(claim.shown_by) && seen.is_wrong_in(claim.given, absent));
  };
  if (is_unfit(outcome.test) || std::ranges::any_of(outcome.controls, is_unfit)) return ProofSign::spoiled;
  const auto differs = [&](const Observation& control) {
    return control.was_run && std::ranges::any_of(claim.shown_by, [&](std::size_t part) {
             return control.answer[part] != outcome.test.answer[part] &&
                    (control.wrong.contains(part) || outcome.test.wrong.contains(part));
           });
  };
  if (std::ranges::any_of(outcome.controls, differs)) return ProofSign::fails;
  // To be steadily wrong is no proof of anything.
  return outcome.test.is_wrong_in(claim.shown_by) ? ProofSign::spoiled : ProofSign::passes;
}

ProofSign sign_of_values(const ProofOutcome& outcome, const Parts& absent) {
  const Claim& claim = *outcome.claim;
  Parts parts = outcome.usable(claim.shown_by, absent);
  const auto is_misplayed = [&](const Observation& control) {
    return control.is_wrong_in(claim.shown_by, absent);
  };
  if (claim.demand != Demand::support && std::ranges::any_of(outcome.controls, is_misplayed))
    return ProofSign::spoiled;
  // A lesser part can be right by chance, so it decides only where the main ones are not printed at all.
  if (parts.empty() && std::ranges::includes(absent, claim.shown_by))
    parts = outcome.usable(claim.else_by, absent);
  if (parts.empty()) return ProofSign::spoiled;
  if (!outcome.test.is_wrong_in(parts)) return ProofSign::passes;
  const bool keeps_rule = outcome.controls.empty() && outcome.invariants.kept.contains(claim.rule);
  const bool broke_down_alone = outcome.test.answer.empty() && !outcome.controls.empty();
  if (claim.demand == Demand::support || keeps_rule ||
      (!broke_down_alone && outcome.test.is_wrong_in(claim.given, absent)))
    return ProofSign::points_elsewhere;
  return ProofSign::fails;
}

}  // namespace

bool Observation::is_wrong_in(const Parts& parts, const Parts& absent) const {
  return std::ranges::any_of(parts, [&](std::size_t part) {
    return wrong.contains(part) && !(absent.contains(part) && lacks(part));
  });
}

Parts ProofOutcome::usable(Parts parts, const Parts& absent) const {
  std::erase_if(parts, [&](std::size_t part) {
    return (absent.contains(part) && test.lacks(part)) ||
           std::ranges::any_of(controls, [&](const Observation& c) { return c.wrong.contains(part); });
  });
  return parts;
}

Parts ProofOutcome::left_out() const {
  Parts parts = claim->shown_by;
  std::erase_if(parts, [&](std::size_t part) { return !test.wrong.contains(part) || !test.lacks(part); });
  return parts;
}

bool ProofOutcome::is_played_right(const Parts& absent) const {
  return std::ranges::all_of(
      test.wrong, [&](std::size_t part) { return absent.contains(part) || claim->else_by.contains(part); });
}

bool ProofOutcome::is_inverted() const {
  if (claim->demand != Demand::right_values || controls.empty()) return false;
  const Observation& twin = controls.front();
  return twin.due != test.due && twin.answer == test.due && test.answer == twin.due;
}

ProofSign sign_of(const ProofOutcome& outcome, const Parts& absent) {
  switch (outcome.claim->demand) {
    case Demand::presence:
      return sign_of_presence(outcome);
    case Demand::steadiness:
      return sign_of_steadiness(outcome, absent);
    case Demand::any_answer:
      return outcome.test.wrong.empty() ||
                     std::ranges::any_of(outcome.test.answer,
                                         [](const auto& part) { return part.has_value(); })
                 ? ProofSign::passes
                 : ProofSign::fails;
    default:
      return sign_of_values(outcome, absent);
  }
}

}  // namespace gabarito::pipeline
