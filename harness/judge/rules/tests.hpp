// Runs the tests of a teacher's exercise, and counts them for the score.
#pragma once

#include "harness/judge/run/cases.hpp"
#include "harness/score/score.hpp"

namespace gabarito::judge {

struct TestLog {
  score::Counts counts{};
  /// Of the judged rules' inputs and controls, each once.
  std::vector<Trial> trials{};
  /// The test of the largest inputs, if it ran and failed.
  std::optional<Trial> failed_largest{};
};

/// The public tests, or those of the stream's own seed. With `most`, only so many of each rule, and not the
/// largest. Nothing for an exercise with proofs. Throws WarmRunDiffers.
TestLog run_tests(Batches& batches, const CaseStream& stream, std::size_t most = SIZE_MAX);

}  // namespace gabarito::judge
