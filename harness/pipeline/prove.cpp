#include "harness/pipeline/prove.hpp"

#include <algorithm>
#include <span>

namespace gabarito::pipeline {
namespace {

/// Claims of each rule for a program that is slow to run: while it passes, and once it has failed.
constexpr std::size_t few_claims = 4;
constexpr std::size_t more_claims = 9;
/// Runs that may use up a limit: for one rule, in all, and before any run has ended by itself.
constexpr int costly_runs_a_rule = 3;
constexpr int costly_proof_runs = 24;
constexpr std::size_t costly_runs_at_first = 5;

struct StagedClaim {
  std::span<const Proof> stagings;
  /// Its place among its rule's claims. The first few places are spread over all of them.
  std::size_t rank = 0;
  std::vector<ProofRun> runs{};
};

std::vector<StagedClaim> ranked_claims(const std::vector<Proof>& proofs, const CaseStream& stream) {
  const Catalogue& catalogue = stream.exercise.catalogue;
  std::vector<StagedClaim> all;
  std::map<std::string, std::vector<std::size_t>> by_rule;
  for (auto begin = proofs.begin(), end = begin; begin != proofs.end(); begin = end) {
    const Claim& claim = begin->claim;
    while (end != proofs.end() && end->claim.name == claim.name && end->claim.rule == claim.rule) ++end;
    if (!is_judged(*catalogue.find_rule(claim.rule), catalogue, stream.settings)) continue;
    by_rule[claim.rule].push_back(all.size());
    all.push_back({{begin, end}});
  }
  for (auto& [rule, left] : by_rule) {
    for (std::size_t rank = 0, place = 0; !left.empty(); ++rank) {
      all[left[place]].rank = rank;
      left.erase(left.begin() + static_cast<std::ptrdiff_t>(place));
      // A stride near the golden section keeps the claims taken so far evenly spread.
      place = (place + left.size() * 5 / 13) % std::max<std::size_t>(left.size(), 1);
    }
  }
  return all;
}

class Prover {
 public:
  Prover(Batches& batches, const CaseStream& stream) : batches_(batches) {
    log_.exercise = &stream.exercise;
    log_.proofs =
        stream.exercise.proofs->of_seed(stream.own_seed.value_or(properties::public_proofs), stream.readings);
    claims_ = ranked_claims(*log_.proofs, stream);
  }

  /// The first claims are settled before the next are begun, so that a program that hangs still shows
  /// something of each rule.
  ProofLog conclude(std::size_t while_passing, std::size_t once_failed) {
    const auto most = [&] { return has_failed_ ? once_failed : while_passing; };
    for (const std::size_t ranks : {std::size_t{1}, std::size_t{2}, few_claims, SIZE_MAX}) {
      while (advance(std::min(ranks, most()))) continue;
      if (is_unresponsive()) break;
    }
    for (StagedClaim& claim : claims_) {
      if (claim.rank < most()) log_.tests.push_back({claim.stagings[0].claim.rule, std::move(claim.runs)});
    }
    return std::move(log_);
  }

 private:
  /// It has met the first test of every rule with one and the same answer, or with none.
  bool is_unresponsive() const {
    return has_failed_ && std::ranges::all_of(log_.trials, [&](const auto& entry) {
             return log_.answer_of(entry.second) == log_.answer_of(log_.trials.begin()->second);
           });
  }

  std::vector<InputPtr> inputs_of(const Proof& proof) const {
    std::vector<InputPtr> inputs{proof.input};
    if (has_failed_) inputs.insert(inputs.end(), proof.controls.begin(), proof.controls.end());
    return inputs;
  }

  bool is_open(const StagedClaim& claim) const {
    if (claim.runs.empty()) return true;
    const ProofRun& last = claim.runs.back();
    return claim.runs.size() < claim.stagings.size() && sign_of(log_, last) == ProofSign::shows_nothing &&
           std::none_of(last.trials.begin() + 1, last.trials.end(), std::mem_fn(&Trial::is_costly));
  }

  /// Runs the next staging of each open claim below a rank. False if that brought nothing new.
  bool advance(std::size_t ranks) {
    std::vector<StagedClaim*> open;
    for (StagedClaim& claim : claims_) {
      if (claim.rank < ranks && is_open(claim)) open.push_back(&claim);
    }
    std::ranges::stable_sort(open, {}, &StagedClaim::rank);
    const bool had_failed = has_failed_;
    run_missing(open);
    if (has_failed_ != had_failed) {
      for (StagedClaim& claim : claims_) claim.runs.clear();
      return true;
    }
    bool grew = false;
    for (StagedClaim* claim : open) {
      const Proof& proof = claim->stagings[claim->runs.size()];
      ProofRun run{&proof.claim, {}};
      const std::vector<InputPtr> inputs = inputs_of(proof);
      for (const InputPtr& input : inputs) {
        const auto found = log_.trials.find(input->spell(0));
        if (found != log_.trials.end()) run.trials.push_back(&found->second);
      }
      if (run.trials.size() < inputs.size()) continue;
      claim->runs.push_back(std::move(run));
      grew = true;
    }
    return grew;
  }

  void run_missing(const std::vector<StagedClaim*>& open) {
    std::vector<std::pair<InputPtr, std::string>> inputs;
    std::set<std::string> listed;
    for (const StagedClaim* claim : open) {
      const Proof& proof = claim->stagings[claim->runs.size()];
      for (const InputPtr& input : inputs_of(proof)) {
        const std::string text = input->spell(0);
        if (costly_[proof.claim.rule] < costly_runs_a_rule && !log_.trials.contains(text) &&
            listed.insert(text).second)
          inputs.emplace_back(input, proof.claim.rule);
      }
    }
    const auto make = [&](std::size_t index) {
      const auto& [input, rule] = inputs[index];
      return costly_.at(rule) < costly_runs_a_rule ? log_.exercise->answered(input) : nullptr;
    };
    std::size_t hung = 0;
    const auto goes_on = [&](std::size_t index) {
      ++costly_.at(inputs[index].second);
      costly_runs_ += batches_.subject().is_hard_to_hurry() ? 2 : 1;
      // Where the very first runs all hang, the rest would too.
      if (log_.trials.empty() && hung == index && ++hung == costly_runs_at_first)
        costly_runs_ = costly_proof_runs;
      return costly_runs_ < costly_proof_runs;
    };
    if (costly_runs_ >= costly_proof_runs) return;
    std::vector<std::optional<Trial>> trials = batches_.run(inputs.size(), make, goes_on, true);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      std::optional<Trial>& trial = trials[index];
      if (!trial) continue;
      has_failed_ = has_failed_ || !trial->has_right_values();
      log_.is_cut_short = log_.is_cut_short && !trial->finished();
      log_.trials.emplace(inputs[index].first->spell(0), std::move(*trial));
    }
  }

  Batches& batches_;
  ProofLog log_;
  std::vector<StagedClaim> claims_;
  std::map<std::string, int> costly_;
  int costly_runs_ = 0;
  bool has_failed_ = false;
};

}  // namespace

ProofLog run_proofs(Batches& batches, const CaseStream& stream) {
  if (!stream.exercise.proofs) return {};
  const bool is_slow = is_slow_to_run(batches.subject());
  return Prover(batches, stream).conclude(is_slow ? few_claims : SIZE_MAX, is_slow ? more_claims : SIZE_MAX);
}

score::Counts proof_counts(const ProofLog& log) { return outcomes_of(log).counts; }

score::Counts fresh_proof_counts(Batches& batches, const CaseStream& own, std::size_t most) {
  return own.exercise.proofs ? proof_counts(Prover(batches, own).conclude(most, most)) : score::Counts();
}

}  // namespace gabarito::pipeline
