#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/classroom/store.hpp"
#include "harness/pipeline/subject.hpp"

namespace gabarito::classroom {

/// Checks submissions into a store. Threads may share it.
struct Examiner {
  const pipeline::Context& context;
  const Store& store;
  std::function<std::string(const sandbox::Workspace&, const toolchain::Project&)> token_hash;

  /// Stores the submission's result. If it was this machine that failed, stores nothing, so that the next run
  /// tries again, and returns why. Throws Error on a full disk, where no other submission would fare better.
  std::optional<Message> examine(const source::Submission& submission, std::size_t jobs) const;
};

}  // namespace gabarito::classroom
