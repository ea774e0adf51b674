#pragma once

#include "harness/exercise/exercise.hpp"
#include "harness/exercise/result.hpp"
#include "harness/sandbox/job.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::pipeline {

/// A program's go at one case.
struct Trial {
  CasePtr input;
  Verdict verdict = Verdict::accepted;
  /// Empty unless the program finished.
  Answer answer{};
  /// The parts that are wrong or missing.
  Parts wrong = 0;
  /// Of the output, apart from trailing white space.
  std::size_t fingerprint = 0;
  sandbox::Run run{};

  bool finished() const { return verdict >= Verdict::wrong_answer; }
  bool has_right_values() const { return verdict >= Verdict::wrong_format; }
  /// It used up a limit, so repeating it is slow.
  bool is_costly() const { return !finished() && verdict != Verdict::crash; }
};

/// The text as `exact` compares it: in UTF-8, with no white space at the end of a line or of the text.
std::string exact_form(std::string_view output);

std::size_t fingerprint_of(std::string_view output);

/// How a run is to be judged.
struct Standard {
  const toolchain::Project& project;
  OutputMode mode;
  Habit habit;
  bool sanitized = false;
};

Trial judge(CasePtr input, sandbox::Run run, const Standard& standard);

}  // namespace gabarito::pipeline
