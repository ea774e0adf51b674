#pragma once

#include "harness/exercise/required.hpp"

namespace gabarito::inline exercise {

/// Something true of every input that was made under the default readings. Its sentence is the exercise's
/// message `always.NAME`.
struct Invariant {
  std::string name;
  std::function<bool(const Input&)> holds;
};

/// An oracle whose own working can be watched, as a built-in game's can.
class TestableOracle : public Oracle {
 public:
  virtual std::vector<Invariant> game_invariants() const = 0;
};

}  // namespace gabarito::inline exercise
