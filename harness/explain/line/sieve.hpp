#pragma once

#include <set>

#include "harness/explain/explain.hpp"
#include "harness/explain/line/variants.hpp"

namespace gabarito::explain::line {

/// The cases that every candidate must pass before one is put to all of them. The program as it is gets
/// measured on these, so that a candidate that hangs is stopped by its steps, long before any clock would.
inline constexpr std::size_t screening_cases = 64;

/// Puts variants to cases, and keeps those that pass.
class Sieve {
 public:
  Sieve(const Editable& program, const Examination& examination);

  /// Right values will do, unless the form is all that is wrong with the program, or it had that case right.
  bool passes(const Trial& trial) const;
  /// The check's cases, the smallest first. The faults' own lead the failing ones.
  const std::vector<CasePtr>& failing() const { return failing_; }
  const std::vector<CasePtr>& passing() const { return passing_; }
  /// Whether only the sanitizers show what is wrong.
  bool needs_sanitizers() const { return needs_sanitizers_; }

  /// For each patch, whether it passes each case.
  std::vector<std::vector<bool>> try_all(Variants& variants, const std::vector<Patch>& patches,
                                         const std::vector<CasePtr>& cases);
  /// Those that pass all the cases. Ever more cases are given to ever fewer patches.
  std::vector<Patch> keep(Variants& variants, std::vector<Patch> patches, std::vector<CasePtr> cases);
  /// Up to `count` of the failing and passing cases in turn.
  std::vector<CasePtr> mixture(std::size_t count) const;

  /// Whether a patch passes every case of the check, and fresh ones. A case that it fails is tried early from
  /// then on. A rival only keeps a line from being named, so fewer cases will do for it.
  bool holds(Variants& variants, const Patch& patch, bool is_rival);
  std::size_t fresh_count() const { return fresh_.size(); }
  const std::vector<CasePtr>& traps() const { return traps_; }

  /// Measures the program as it is, so that a variant is stopped when it takes far longer. False if it does
  /// not fail here as it did in the check.
  bool calibrate(Variants& variants);
  /// Whether the fixed budget of runs is used up.
  bool is_spent() const { return runs_left_ <= 0 || cpu_ms_left_ <= 0; }

 private:
  bool passes(const CasePtr& test, sandbox::Run run);
  /// Orders the cases after the first by how many of a sample of the patches they fail.
  void put_telling_first(Variants& variants, const std::vector<Patch>& patches, std::vector<CasePtr>& cases);
  std::int64_t steps_for(const Case& test) const;

  const Editable& program_;
  Readings readings_;
  bool needs_form_ = true;
  bool needs_sanitizers_ = false;
  std::vector<CasePtr> failing_;
  std::vector<CasePtr> passing_;
  std::vector<CasePtr> fresh_;
  std::vector<CasePtr> traps_;
  std::set<CasePtr> hangs_;
  std::set<CasePtr> accepted_;
  std::map<const Case*, std::int64_t> own_steps_;
  /// Most variants print the same, and a teacher's checker is a program.
  std::map<std::tuple<const Case*, std::int64_t, std::string>, bool> judged_;
  std::int64_t runs_left_;
  /// Only a program whose time goes into a library, where no steps are counted, comes near this.
  std::atomic<std::int64_t> cpu_ms_left_ = 30'000;
};

}  // namespace gabarito::explain::line
