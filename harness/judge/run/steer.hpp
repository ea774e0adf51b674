// Lets a submission's own branches choose some of its inputs. They are judged as any other case is.
#pragma once

#include <unordered_set>

#include "harness/execute/tracer.hpp"
#include "harness/judge/run/subject.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::judge {

/// What it finds depends on the seed, the inputs and the program, and not on time or the number of workers.
class Steering {
 public:
  /// Builds a copy of the program that tells its branches, if it is in C, C++ or Python.
  Steering(Subject& subject, Mutator mutator, std::uint64_t seed);

  bool works() const { return traced_ && traced_->build().succeeded(); }
  /// Learns how often each branch is reached.
  void study(const std::vector<InputPtr>& inputs);

  struct Found {
    InputPtr input;
    /// It reaches a branch that few inputs have, or its run broke down.
    bool is_rare;
    /// It takes a branch a number of times that no input has.
    bool is_new;
  };

  /// About so many new inputs, most of them near those that reach the rarest branches.
  std::vector<Found> explore(std::size_t count);
  /// Of all runs so far, as `execute::Branches` counts it.
  std::size_t cost() const { return cost_; }

 private:
  struct Branch {
    /// Among the inputs that were studied, and among those found.
    std::size_t studied = 0;
    std::size_t found = 0;
    /// A bit for each length of the number of times.
    std::uint32_t times = 0;
    std::vector<InputPtr> inputs{};
  };

  bool is_rare(const Branch& branch) const;
  std::vector<std::optional<execute::Branches>> trace(const std::vector<InputPtr>& inputs);
  Found learn(const InputPtr& input, const std::optional<execute::Branches>& branches, bool is_studied);

  Subject& subject_;
  Mutator mutator_;
  properties::Dice dice_;
  std::optional<execute::Program> traced_;
  std::map<std::uint32_t, Branch> branches_;
  std::vector<InputPtr> corpus_;
  std::unordered_set<std::size_t> seen_;
  std::size_t studied_ = 0;
  std::size_t cost_ = 0;
};

/// At most `most` cases that reach branches which few of the trials have. None for most programs.
std::vector<CasePtr> steered_cases(Subject& subject, const std::vector<CasePtr>& passed, std::uint64_t seed,
                                   std::size_t most);

}  // namespace gabarito::judge
