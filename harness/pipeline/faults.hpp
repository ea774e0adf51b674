#pragma once

#include <vector>

#include "harness/pipeline/subject.hpp"

namespace gabarito::pipeline {

/// A failure on a smallest case, as a freshly started process showed it.
struct Fault {
  Trial trial;
  /// Empty if it costs no rule, or if the exercise cannot tell which.
  std::string rule;
  /// An index into the catalogue's mistakes.
  std::optional<std::size_t> mistake{};
  /// The cases on which that mistake gave the program's very output.
  std::size_t support = 0;
  /// The trial was run on the build with sanitizers.
  bool sanitized = false;
  /// The same case did not fail again.
  bool unsteady = false;
  /// It costs the deduction for a memory error, since an ordinary build gives the right answer.
  bool is_latent = false;
  /// What it was found to come down to.
  Topics topics = 0;
};

/// A failure of a warm run did not repeat in a cold one, so no warm run of this program can be trusted.
struct WarmRunDiffers {};

inline Topics topics_of(const Exercise& exercise, const Case& test) {
  return exercise.attribution ? exercise.attribution->topics(*test.input) : any_topic;
}

/// The faults found so far. It keeps one fault from being counted again for every case that it touches.
class Faults {
 public:
  explicit Faults(Subject& subject) : subject_(subject) {}

  const std::vector<Fault>& found() const { return found_; }
  void add(Fault fault) { found_.push_back(std::move(fault)); }

  /// Whether the case holds something on which the program is already known to fail.
  bool is_masked(const Case& test) const {
    return topics_ != 0 && (topics_of(subject_.exercise(), test) & topics_) != 0;
  }
  const Parts& masked_parts() const { return parts_; }
  /// Whether the trial failed in a way that no known fault accounts for.
  bool is_new(const Trial& trial) const;

  /// Whether another failure that uses up a limit can be afforded.
  bool can_afford_costly() const { return costly_faults_ < most_costly_faults; }

  /// Shrinks a failing trial, confirms it, blames a rule, and masks what it comes down to. Returns the trial
  /// to keep for that case: the same one, unless it passed a limit by chance and was run again.
  /// Throws WarmRunDiffers.
  Trial pursue(const Trial& trial, bool sanitized = false);

 private:
  static constexpr int most_costly_faults = 3;

  CasePtr smallest(const Trial& trial, bool sanitized);
  bool is_like(const Trial& trial, const Trial& original) const;

  Subject& subject_;
  std::vector<Fault> found_;
  Topics topics_ = 0;
  Parts parts_;
  int costly_faults_ = 0;
  /// Hurried runs that may still reach a limit, over the whole check.
  int costly_runs_left_ = 24;
};

/// How many runs one shrinking of this subject may take.
std::size_t shrinking_budget(const Subject& subject, bool sanitized);

}  // namespace gabarito::pipeline
