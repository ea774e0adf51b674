#pragma once

#include <set>

#include "harness/explain/explain.hpp"
#include "harness/explain/line/variants.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::explain::line {

/// How a program does on some cases: 1 for a case that it passes, and otherwise under a half, by how much of
/// its output is right.
using Standing = std::map<CasePtr, double>;

/// A repair that has been put to all of the sample.
struct Finalist {
  std::size_t repair;
  Standing standing{};
  /// Over the program without it, in cases.
  double gain = 0;
  bool passes_all = true;
  /// The cases on which it does better.
  std::set<CasePtr> helped{};
};

/// Puts variants to cases, and keeps those that do best.
class Sieve {
 public:
  Sieve(const Subject& subject, const Examination& examination);

  /// Right values will do for a program that never has the right form, as with a prompt, and has other
  /// faults.
  bool passes(const Trial& trial) const;
  /// The check's cases, the smallest first. The faults' own lead the failing ones.
  const std::vector<CasePtr>& failing() const { return failing_; }
  const std::vector<CasePtr>& passing() const { return passing_; }
  /// Whether only the sanitizers show what is wrong.
  bool needs_sanitizers() const { return needs_sanitizers_; }
  /// The faults' cases, and failing and passing ones in turn. A case that let a repair down joins it.
  const std::vector<CasePtr>& sample() const { return sample_; }

  /// How the program does on the sample as it is. It is measured too, so that a variant that hangs is stopped
  /// by its steps, long before any clock would.
  Standing measure(Variants& variants);
  /// Ever more of the sample, from `lead` on, is given to ever fewer repairs. Those that pass all come first,
  /// in their order, and then the few that gain most.
  std::vector<Finalist> race(Variants& variants, const CasePtr& lead, const Standing& before);
  /// Whether a repair passes every case of the check, and fresh ones. A rival only keeps a line from being
  /// named, so fewer cases will do for it.
  bool holds(Variants& variants, Finalist& finalist, bool is_rival);
  std::size_t fresh_count() const { return fresh_.size(); }

  /// The budget is fixed, and counted in runs.
  static std::int64_t runs_for(const Case& test);
  void spend(std::int64_t runs) { runs_left_ -= runs; }
  bool is_spent() const { return runs_left_ <= 0 || cpu_ms_left_ <= 0; }

 private:
  /// For each repair, its mark on each case.
  std::vector<std::vector<double>> try_all(Variants& variants, const std::vector<std::size_t>& repairs,
                                           const std::vector<CasePtr>& cases);
  double mark_of(const CasePtr& test, sandbox::Run run);
  std::int64_t steps_for(const Case& test) const;

  const Subject& subject_;
  bool is_compiled_;
  Readings readings_;
  bool needs_form_ = true;
  bool needs_sanitizers_ = false;
  std::vector<CasePtr> failing_;
  std::vector<CasePtr> passing_;
  std::vector<CasePtr> sample_;
  std::vector<CasePtr> fresh_;
  /// The cases that let a repair down.
  std::vector<CasePtr> traps_;
  std::set<CasePtr> hangs_;
  std::map<const Case*, std::int64_t> own_steps_;
  /// Most variants print the same, and a teacher's checker is a program.
  std::map<std::tuple<const Case*, std::int64_t, std::string>, double> judged_;
  std::int64_t runs_left_;
  process::Stage stage_{"edits"};
  /// Only a program whose time goes into a library, where no steps are counted, comes near this.
  std::atomic<std::int64_t> cpu_ms_left_ = 30'000;
};

}  // namespace gabarito::explain::line
