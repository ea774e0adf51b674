// The evidence by which an exercise's rules earn their points.
#pragma once

#include "harness/data/message.hpp"
#include "harness/exercise/case.hpp"
#include "properties/common/proofs.hpp"

namespace gabarito::inline exercise {

using properties::Demand;

/// One thing that a program must do to get a case right, and the rule that asks for it.
struct Skill {
  std::string rule;
  std::string name{};
  auto operator<=>(const Skill&) const = default;
};

/// A `properties::Claim`, which explains each field, with rules by id.
struct Claim {
  std::string rule;
  std::string name{};
  Demand demand = Demand::right_values;
  Parts shown_by{};
  Parts given{};
  Parts despite{};
};

/// An input, and its controls: inputs that hold all that it holds, but for the one thing that it tests.
struct Proof {
  Claim claim;
  InputPtr input;
  /// The first is its twin.
  std::vector<InputPtr> controls{};
};

/// The rules whose invariants an answer is seen to keep, and to break.
struct InvariantsSeen {
  std::set<std::string> kept{};
  std::set<std::string> broken{};
};

/// An input with one thing changed. If the program then passes, that thing's rule is the one that it breaks.
struct Experiment {
  std::string rule;
  /// Says what was changed, as a sentence for the report.
  Message change;
  InputPtr input;
};

}  // namespace gabarito::inline exercise
