// Runs the tests of a built-in exercise, no more of them than the program's answers call for.
#pragma once

#include "harness/judge/rules/outcome.hpp"
#include "harness/judge/run/cases.hpp"

namespace gabarito::judge {

/// Every claim is staged once. Controls are run when some input fails, and a claim is staged again while it
/// shows nothing. A program that is slow to run gets a few claims of each rule. Throws WarmRunDiffers.
ProofLog run_proofs(Batches& batches, const CaseStream& stream);

/// Against the right answers, with no mistake named.
score::Counts proof_counts(const ProofLog& log);

/// The same for at most `most` evenly spread claims of each rule, staged with the stream's own seed.
score::Counts fresh_proof_counts(Batches& batches, const CaseStream& own, std::size_t most);

}  // namespace gabarito::judge
