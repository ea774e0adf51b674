// Cases that a program cannot have been given the answers to, and that still repeat.
#pragma once

#include "harness/judge/rules/prove.hpp"
#include "harness/judge/rules/tests.hpp"

namespace gabarito::judge {

/// A seed made from the course's and from the words of the submission's files. Storing the answers to its
/// cases would change it.
std::uint64_t own_seed_of(const Subject& subject);

/// A program that passes all that is public gets the first cases of that seed, and any other some of its
/// tests. Gives a note for the teacher if it must be judged on that seed. Throws WarmRunDiffers.
std::optional<Message> try_unforeseen_cases(Batches& batches, const CaseStream& stream,
                                            const ProofLog& proofs, const TestLog& tests, const CaseLog& log);

}  // namespace gabarito::judge
