#include "harness/judge/rules/outcome.hpp"

#include <algorithm>

namespace gabarito::judge {
namespace {

using enum ProofSign;

/// What a program made of one case. An empty answer is none.
struct Observation {
  Answer due;
  Answer answer;
  Parts wrong = due.empty() ? differing(answer, {}) : differing(due, answer);

  bool leaves_out(std::size_t part) const {
    return wrong.contains(part) && (part >= answer.size() || !answer[part]);
  }
  bool errs_in(const Parts& parts) const {
    return std::ranges::any_of(parts, [&](std::size_t part) { return wrong.contains(part); });
  }
};
/// The input's, and then the controls'.
using Observations = std::vector<Observation>;

ProofSign sign_of_values(Parts parts, const Observations& seen) {
  // A part that is never printed is the output rule's matter.
  std::erase_if(parts, [&](std::size_t part) {
    return std::ranges::all_of(seen, [&](const Observation& one) { return one.leaves_out(part); });
  });
  const auto errs = [&](const Observation& one) { return one.errs_in(parts); };
  if (parts.empty() || std::any_of(seen.begin() + 1, seen.end(), errs)) return shows_nothing;
  return errs(seen[0]) ? fails : passes;
}

ProofSign sign_of_presence(const Parts& parts, const Observations& seen) {
  if (std::ranges::any_of(parts, [&](std::size_t part) { return seen[0].leaves_out(part); }))
    return differing(seen[0].answer, Answer(seen[0].answer.size())).empty() ? shows_nothing : fails;
  const auto moves_rightly = [&](const Observation& one) {
    return differing(one.answer, seen[0].answer) == differing(one.due, seen[0].due);
  };
  return std::ranges::all_of(seen, moves_rightly) ? passes : shows_nothing;
}

ProofSign sign_of_steadiness(const Parts& parts, const Observations& seen) {
  if (std::ranges::none_of(seen, [&](const Observation& one) { return one.errs_in(parts); })) return passes;
  const auto wavers = [&](const Observation& one) {
    const Parts changed = differing(one.answer, seen[0].answer);
    return std::ranges::find_first_of(changed, parts) != changed.end();
  };
  return std::ranges::any_of(seen, wavers) ? fails : shows_nothing;
}

ProofSign sign_of_invariant(const Proofs& proofs, const ProofRun& run, const Observation& seen) {
  if (seen.wrong.empty()) return passes;
  if (seen.answer.empty() || seen.due.empty()) return shows_nothing;
  const Input& input = *run.trials[0]->test->input;
  const InvariantsSeen found = proofs.invariants(input, seen.answer);
  if (found.kept.contains(run.claim->rule)) return passes;
  const bool is_due_to = proofs.invariants(input, seen.due).broken.contains(run.claim->rule);
  return found.broken.contains(run.claim->rule) && !is_due_to ? fails : shows_nothing;
}

/// Whether the mistakes leave a staging nothing to show: no answer, an idle one, or the twin's.
bool is_vacuous(const ProofLog& log, const ProofRun& run, const Foreteller& foretell) {
  const Case& input = *run.trials[0]->test;
  const Case& twin = *run.trials[run.trials.size() > 1 ? 1 : 0]->test;
  const Answer due = foretell(input);
  const Answer twins = foretell(twin);
  return due.empty() || twins.empty() || (due == twins && input.expected.answer != twin.expected.answer) ||
         (!log.exercise->checker->is_telling(due) && !log.exercise->checker->is_telling(twins));
}

ProofSign excused_sign(const ProofLog& log, const ProofRun& run, const Foreteller& foretell, bool is_whole) {
  const ProofSign plain = sign_of(log, run);
  if (plain == passes || !foretell) return plain;
  const ProofSign sign = sign_of(log, run, foretell);
  if (sign == passes) return is_whole || !is_vacuous(log, run, foretell) ? excused : shows_nothing;
  return sign == fails && !run.trials[0]->has_right_values() ? fails : plain;
}

}  // namespace

ProofSign sign_of(const ProofLog& log, const ProofRun& run, const Foreteller& foretell) {
  const Claim& claim = *run.claim;
  Observations seen;
  for (const Trial* trial : run.trials) {
    const Observation& one = seen.emplace_back(
        Observation{foretell ? foretell(*trial->test) : trial->test->expected.answer, log.answer_of(*trial)});
    // To break down on the input alone is to fail, whatever else goes missing with it.
    const bool broke_down = seen.size() == 1 && run.trials.size() > 1 && one.answer.empty();
    if ((one.errs_in(claim.given) && !broke_down) || (!claim.despite.empty() && !one.errs_in(claim.despite)))
      return shows_nothing;
  }
  if (claim.demand == Demand::invariant) return sign_of_invariant(*log.exercise->proofs, run, seen[0]);
  if (claim.demand == Demand::presence) return sign_of_presence(claim.shown_by, seen);
  if (claim.demand == Demand::steadiness) return sign_of_steadiness(claim.shown_by, seen);
  return sign_of_values(claim.shown_by, seen);
}

bool Outcomes::shows_little() const {
  const auto earns = [](const auto& entry) { return entry.second.passed > 0 && entry.second.failed == 0; };
  return 2 * std::ranges::count_if(counts, earns) < std::ssize(counts);
}

Outcomes outcomes_of(const ProofLog& log, const Excuses& excuses) {
  Outcomes all;
  for (const auto& [rule, stagings, rank, runs] : log.tests) {
    score::Count& count = all.counts[rule];
    ++count.tests;
    const Foreteller foretell = excuses.of_rule ? excuses.of_rule(rule) : Foreteller();
    std::vector<const ProofRun*> order;
    order.reserve(runs.size());
    for (const ProofRun& run : runs) order.push_back(&run);
    std::ranges::stable_partition(order,
                                  [&](const ProofRun* run) { return sign_of(log, *run) != shows_nothing; });
    for (const ProofRun* run : order) {
      const ProofSign sign = excused_sign(log, *run, foretell, excuses.are_whole);
      if (sign == shows_nothing) continue;
      if (sign == fails) all.failed[rule].push_back(run);
      count.failed += sign == fails ? 1U : 0U;
      count.passed += sign == fails ? 0 : 1;
      count.excused += sign == excused ? 1U : 0U;
      break;
    }
  }
  return all;
}

}  // namespace gabarito::judge
