// Which steps of a run decided another.
#pragma once

#include <map>
#include <set>

#include "harness/explain/trace/recorder.hpp"

namespace gabarito::explain::trace {

class Slicer {
 public:
  Slicer(const Recorder& recorder, const Recording& recording);

  /// What the step's calls are seen to have done to containers.
  std::vector<const Sighting*> changed_by(std::size_t step) const;
  /// The conditions, from the step `from` on, that last kept a statement that prints from running.
  std::vector<std::size_t> keeping_from_printing(std::size_t from) const;
  /// Those steps, and the nearest that led to them: the ones that set a value which they read, the conditions
  /// under which they ran, and those that kept a value from being set. No statement comes twice.
  std::set<std::size_t> deciding(const std::vector<std::size_t>& steps, std::size_t most) const;

 private:
  /// A variable, in the call that it belongs to.
  using Variable = std::pair<const Node*, int>;
  struct Write {
    std::size_t step;
    const Sighting* seen;
    Variable variable;
    /// What follows the variable's name, as `[2]`.
    std::string path;
  };
  /// With how far off each is.
  using Causes = std::vector<std::pair<std::size_t, int>>;

  Write write_of(std::size_t step, const Node& place, const Sighting* seen) const;
  const Write* setter_of(const Write& read) const;
  /// The last go before `step` at each condition of its call, since `since`.
  std::vector<std::size_t> conditions_before(std::size_t step, std::size_t since) const;
  void add_setters(std::size_t step, const Node& place, Causes& causes) const;
  Causes causes_of(std::size_t step) const;

  const Recorder& recorder_;
  const std::vector<Moment>& steps_;
  /// In the order in which they were made.
  std::vector<Write> writes_;
  /// For each step, the last one of each call that it made.
  std::map<std::size_t, std::map<int, std::size_t>> endings_;
};

}  // namespace gabarito::explain::trace
