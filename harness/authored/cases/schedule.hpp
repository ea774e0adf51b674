#pragma once

#include "harness/authored/cases/reference.hpp"

namespace gabarito::authored {

/// Deals a seed's indices out among the examples, the supply's own cases, its largest ones, those aimed at
/// each rule, and those steered to the solution's rare answers and branches.
class Schedule : public Inputs {
 public:
  explicit Schedule(std::shared_ptr<const Reference> reference) : reference_(std::move(reference)) {}

  const Reference& reference() const { return *reference_; }

  InputPtr generate(std::uint64_t seed, std::size_t index, const Readings& readings) const override;
  bool is_large(std::size_t index) const override;
  std::vector<std::function<InputPtr()>> shrinks(const Input& input) const override;
  std::vector<InputPtr> relabelled(const Input& input) const override;
  InputPtr decode(std::string_view text, const Readings& readings) const override;
  InputPtr probe(std::size_t index, const Readings& readings) const override;

  /// An input of one rule, and of as few others as can be. The rule has a condition. Throws
  /// ExerciseFault if no input is found that meets a rule's condition.
  OwnInputPtr aim(const std::string& rule, std::uint64_t seed, std::size_t index) const;
  /// One that meets no rule's condition; null if none is found.
  OwnInputPtr aim_past_rules(std::uint64_t seed, std::size_t index) const;

 private:
  OwnInputPtr steered(std::uint64_t seed, std::size_t turn) const;

  std::shared_ptr<const Reference> reference_;
};

}  // namespace gabarito::authored
