// Runs an exercise's proofs, no more of them than the program's answers call for.
#pragma once

#include <map>

#include "harness/pipeline/run.hpp"
#include "harness/pipeline/weigh.hpp"

namespace gabarito::pipeline {

struct ProofRun {
  const Claim* claim;
  const Trial* test;
  /// Null for one that was not run, since the program had failed no proof.
  std::vector<const Trial*> controls{};
  /// The program breaks down in every case, so what it printed until then stands for its answers.
  bool is_cut_short = false;
  /// These two are known only for a program that has failed a proof.
  Needs needs{};
  InvariantsSeen invariants{};
};

/// Points into itself, so it can only be moved.
struct ProofLog {
  ProofLog() = default;
  ProofLog(ProofLog&&) = default;
  ProofLog& operator=(ProofLog&&) = default;
  ProofLog(const ProofLog&) = delete;
  ProofLog& operator=(const ProofLog&) = delete;
  ~ProofLog() = default;

  std::shared_ptr<const std::vector<Proof>> proofs;
  /// By the text of the input.
  std::map<std::string, Trial> trials;
  /// In the order of the proofs.
  std::vector<ProofRun> runs;
  /// The judged rules that have proofs.
  std::set<std::string> rules;
};

/// The answer that is due on a case, or an empty one where the program is due to give none.
using Foreteller = std::function<Answer(const Case&)>;

/// How a proof came out: against the right answers, or against those that `foretell` gives.
ProofOutcome outcome_of(const ProofRun& run, const Foreteller& foretell = {});

/// Adds what the exercise knows of a run's cases and its answer.
void study(const Proofs& proofs, ProofRun& run);

/// Every claim is staged once. Controls are run when some proof fails, and a claim is staged again where it
/// does not pass. A program that is slow to run gets a fixed share of the claims. Throws WarmRunDiffers.
ProofLog run_proofs(Batches& batches, const CaseStream& stream);

}  // namespace gabarito::pipeline
