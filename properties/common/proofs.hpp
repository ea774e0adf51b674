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
  /// They are right.
  right_values,
  /// The same, but a failure could be another rule's, so it only fails to earn.
  support,
  /// The same, where a failure means that they are printed wrongly, so other proofs must do without them.
  printing,
  /// They are printed, right or wrong.
  presence,
  /// They are what the program printed for the control, right or wrong.
  steadiness,
  /// The program gives some answer.
  any_answer,
};

/// What a proof tests, and how its outcome is to be read. Parts are indices into the exercise's answer.
struct Claim {
  /// The number in the rule's id.
  int rule = 0;
  /// Proofs with one name stage one thing in different places, with different witnesses.
  std::string name{};
  Demand demand = Demand::right_values;
  std::vector<std::size_t> shown_by{};
  /// The parts that show it where the program gets none of `shown_by` right on the controls.
  std::vector<std::size_t> else_by{};
  /// The parts that must be right for a failure to be this rule's.
  std::vector<std::size_t> given{};
  /// The rules whose faults would fail it though its controls pass. Their proofs come earlier.
  std::vector<int> leans_on{};
  /// Whether it is evidence that the answer changes from the control's in the right parts and no others.
  bool by_contrast = false;
  /// What it is confined to, where programs often have code for that alone: one colour, or kings.
  std::vector<std::string> traits{};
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
