#pragma once

#include <vector>

#include "harness/judge/run/subject.hpp"

namespace gabarito::judge {

/// A failure on a small case, as a freshly started process showed it.
struct Fault {
  Trial trial;
  /// Empty if it costs no rule, or if the exercise cannot tell which.
  std::string rule;
  /// An index into the catalogue's mistakes.
  std::optional<std::size_t> mistake{};
  /// Mistakes of other names that no case could tell from that one.
  Mistakes look_alikes{};
  /// The cases on which that mistake gave the program's very output.
  std::size_t support = 0;
  /// The mistake explains its own cases, and another fault spoils some of the rest.
  bool is_beside_unknown = false;
  /// The trial was run on the build with sanitizers.
  bool sanitized = false;
  /// The same case did not fail again.
  bool unsteady = false;
  /// It costs the deduction for a memory error, since an ordinary build gives the right answer.
  bool is_latent = false;
  /// Why it is charged to its rule, for a fault that has no name.
  std::optional<Message> grounds{};
  /// Of several faults, the one to start with.
  bool comes_first = false;
};

/// A failure of a warm run did not repeat in a cold one, so no warm run of this program can be trusted.
struct WarmRunDiffers {};

using TrialTest = std::function<bool(const Trial&)>;

struct Pursuit {
  /// Whether a trial still shows the fault. By default, any with the same verdict does.
  TrialTest shows{};
  /// Whether a simpler case may stand for the first. By default, any may.
  std::function<bool(const Case&)> may_try{};
  bool sanitized = false;
  /// How many runs may reach a limit while it shrinks.
  int costly_runs = 16;
};

/// Shrinks a failing trial and repeats it in a new process. Gives nothing if it had reached a limit by
/// chance. Throws WarmRunDiffers.
std::optional<Fault> pursue(Subject& subject, const Trial& trial, const Pursuit& pursuit = {});

/// Sets the rule of a fault that no proof shows: it changes one thing in the case at a time, and takes the
/// rule of the first change after which the program `passes`.
void charge_by_experiment(Subject& subject, Fault& fault, const TrialTest& passes = &Trial::has_right_values);

/// Whether it passed a limit on a long input, and has been seen to slow down. A smaller case would show only
/// where this machine draws the line, and no small edit gives a program another method.
bool is_only_slow(const Subject& subject, const Trial& trial);

/// How many runs one shrinking of this subject may take.
std::size_t shrinking_budget(const Subject& subject, bool sanitized);

}  // namespace gabarito::judge
