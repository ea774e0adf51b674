#pragma once

#include <optional>

#include "harness/classroom/store.hpp"
#include "harness/pipeline/subject.hpp"

namespace gabarito::classroom {

/// Checks submissions into a store. Threads may share it.
struct Grader {
  const pipeline::Context& context;
  const Store& store;

  /// Stores the submission's result. If it was this machine that failed, stores nothing, so that the next run
  /// tries again, and returns why. Throws Error on a full disk or a faulty exercise, where no other
  /// submission would fare better.
  std::optional<Message> grade(const source::Submission& submission, std::size_t jobs) const;
};

}  // namespace gabarito::classroom
