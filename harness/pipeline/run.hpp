#pragma once

#include <optional>
#include <vector>

#include "harness/pipeline/faults.hpp"

namespace gabarito::pipeline {

/// The cases of one check, in order: the exercise's own, with those of enforced advisory rules among them.
struct CaseStream {
  const Exercise& exercise;
  const Settings& settings;
  Readings readings;

  CasePtr at(std::size_t index) const;
};

/// What came of running the cases.
struct CaseLog {
  /// The first cases, and those of the block in which it first failed. They hold no output, unless they
  /// failed.
  std::vector<Trial> trials{};
  /// The cases between those two, which all passed and were not kept, so that memory does not grow.
  std::size_t forgotten_begin = 0;
  std::size_t forgotten_end = 0;
  std::size_t cases_run = 0;
  std::optional<std::size_t> first_failing{};
};

/// How many cases this subject gets.
std::size_t case_count(const Subject& subject);

/// Runs the cases on all workers, with the same outcome for any number of them. A case that uses up a limit
/// is pursued at once, and cases like it are then passed over. A long run ends with the first block that
/// fails.
CaseLog run_cases(Subject& subject, const CaseStream& stream, Faults& faults);

}  // namespace gabarito::pipeline
