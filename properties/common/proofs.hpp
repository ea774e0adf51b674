// The small fixed cases by which a rule earns its points.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace gabarito::properties {

/// One thing that a program must do to get a case right, such as "white men capture to the left".
struct Skill {
  /// The number in the id of the rule that asks for it.
  int rule = 0;
  std::string name{};
  auto operator<=>(const Skill&) const = default;
};

/// What a proof asks of the parts that show it.
enum class Demand : std::uint8_t {
  /// They are right. Only those count that the program prints for the case or for a control.
  right_values,
  /// They are printed, or it fails. It passes if the answer differs from each control's just where it should.
  presence,
  /// They are the same as for the controls, or it fails. It passes if they are also right.
  steadiness,
  /// The answer, right or wrong, keeps the invariant of the claim's rule.
  invariant,
};

/// What a proof tests, and how its outcome is to be read. Parts are indices into the exercise's answer.
struct Claim {
  /// The number in the rule's id.
  int rule = 0;
  /// Proofs with one rule and name are the stagings of one test. The first that shows anything decides it.
  std::string name{};
  Demand demand = Demand::right_values;
  std::vector<std::size_t> shown_by{};
  /// It shows nothing unless these parts are right for the case and for every control,
  std::vector<std::size_t> given{};
  /// and one of these is wrong for each: it is a staging for programs that cannot be judged by them.
  std::vector<std::size_t> despite{};
};

/// A case, and its controls: cases that hold all that it holds, but for the one thing that it tests.
template <class Case>
struct Proof {
  Claim claim;
  Case input;
  /// The first is its twin.
  std::vector<Case> controls{};
};

/// A case with one thing changed. If the program then passes, that thing's rule is the one that it breaks.
template <class Case>
struct Experiment {
  int rule = 0;
  /// The key of the sentence that says what was changed, and the move or turn that it names.
  std::string change;
  std::size_t number = 0;
  Case input;
};

/// The proofs that every program is given. Any other seed stages the same claims differently.
inline constexpr std::uint64_t public_proofs = 0;

}  // namespace gabarito::properties
