// Cases that a program cannot have been given the answers to, and that still repeat.
#pragma once

#include "harness/pipeline/prove.hpp"

namespace gabarito::pipeline {

/// A seed made from the words of the submission's files. Storing the answers to its cases would change it.
std::uint64_t seed_from_source(const toolchain::Project& project);

/// Runs the first cases of that seed. Gives a note for the teacher if the program fails them though it passes
/// the public ones, or nearly all of those. Throws WarmRunDiffers.
std::optional<Message> try_unforeseen_cases(Batches& batches, const CaseStream& stream,
                                            const ProofLog& proofs, const CaseLog& log);

}  // namespace gabarito::pipeline
