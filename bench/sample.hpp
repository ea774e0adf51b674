#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "harness/judge/run/cases.hpp"

namespace gabarito::bench {

/// The path of a submission in the corpus.
std::string path_of(const Exercise& exercise, const std::string& name);

/// A workspace for the sandbox that GABARITO_BENCH_SANDBOX names, or else for the best that works here.
std::unique_ptr<sandbox::Workspace> open_workspace();

/// A submission, built and ready for its cases.
class Sample {
 public:
  struct Plan {
    const Exercise& exercise;
    std::string path;
    std::size_t cases = default_cases;
    bool sanitized = false;
    std::size_t jobs = 1;
  };

  /// Throws if it cannot be built.
  explicit Sample(const Plan& plan);

  judge::Subject& subject() { return subject_; }
  const judge::CaseStream& stream() const { return stream_; }

 private:
  Settings settings_;
  std::unique_ptr<sandbox::Workspace> workspace_;
  judge::Context context_;
  judge::Subject subject_;
  judge::CaseStream stream_;
};

}  // namespace gabarito::bench
