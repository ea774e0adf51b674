// How one proof came out, and what that shows by itself.
#pragma once

#include "harness/exercise/proof.hpp"

namespace gabarito::pipeline {

/// What a program made of one case.
struct Observation {
  /// What was due: the right answer, or the one that the mistakes named so far foretell. Empty for none.
  Answer due;
  /// Empty if the program gave none.
  Answer answer;
  /// The parts that are not as was due. Where only one of the two answers is empty, those of the other.
  Parts wrong{};
  /// Controls are run only once some proof has failed.
  bool was_run = true;

  bool lacks(std::size_t part) const { return part >= answer.size() || !answer[part]; }
  /// Parts that are `absent` from every output do not count.
  bool is_wrong_in(const Parts& parts, const Parts& absent = {}) const;
};

/// What a proof's case asks of a program.
struct Needs {
  std::vector<Skill> skills{};
  /// Those that none of its controls needs.
  std::vector<Skill> novel{};
};

struct ProofOutcome {
  const Claim* claim;
  const Needs* needs;
  Observation test;
  std::vector<Observation> controls{};
  /// Of the program's answer to the case.
  InvariantsSeen invariants{};
  /// It has nothing to show, or the named mistakes leave it nothing, so passing it earns nothing.
  bool is_vacuous = false;

  /// Those of `parts` that the controls have right, and that the program prints.
  Parts usable(Parts parts, const Parts& absent) const;
  /// The parts that would show it, and are not printed.
  Parts left_out() const;
  /// Right in all that it prints, but for a result that follows from the rest.
  bool is_played_right(const Parts& absent) const;
  /// The program gives each half of the pair the other's answer: its test is the wrong way round.
  bool is_inverted() const;
};

enum class ProofSign : std::uint8_t {
  passes,
  fails,
  /// A control fails, so it shows nothing.
  spoiled,
  /// It fails in parts that put the blame elsewhere.
  points_elsewhere,
};

/// The `absent` parts are known to be left out of the output.
ProofSign sign_of(const ProofOutcome& outcome, const Parts& absent = {});

}  // namespace gabarito::pipeline
