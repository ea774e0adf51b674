#pragma once

#include "harness/exercise/exercise.hpp"
#include "harness/sandbox/job.hpp"

namespace gabarito::judge {

/// A program's go at one case.
struct Trial {
  CasePtr test;
  Verdict verdict = Verdict::accepted;
  /// Empty unless the program finished.
  Answer answer{};
  /// The parts that are wrong or missing.
  Parts wrong{};
  /// Of the output, apart from trailing white space.
  std::size_t fingerprint = 0;
  sandbox::Run run{};
  /// Its verdict is a crash, which came only after a whole answer.
  bool crashed_late = false;
  /// The parts that it had printed when it crashed before a whole answer. Empty if there are none.
  Answer printed{};
  /// Its output does not end with a line break.
  bool is_unended = false;
  /// The lines at the start of the output that were not kept.
  std::size_t lines_dropped = 0;
  Leniency leniency = Leniency::none;

  bool finished() const { return verdict >= Verdict::wrong_answer || crashed_late; }
  bool has_right_values() const {
    return verdict >= Verdict::wrong_format || (crashed_late && wrong.empty());
  }
  /// It used up a limit, so repeating it is slow.
  bool is_costly() const { return !finished() && (verdict != Verdict::crash || run.filled_stack); }
  /// Drops the output of an accepted trial, and all but the end of another's.
  void lighten();
};

std::size_t fingerprint_of(std::string_view output);

class Subject;

Trial trial_of(const Subject& subject, CasePtr test, sandbox::Run run, bool sanitized = false);

}  // namespace gabarito::judge
