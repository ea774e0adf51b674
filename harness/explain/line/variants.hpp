#pragma once

#include "harness/explain/line/editable.hpp"

namespace gabarito::explain::line {

/// A program that can be run with any of some repairs, after one build.
class Variants {
 public:
  /// In the place of a repair's index.
  static constexpr std::size_t as_it_is = SIZE_MAX;

  Variants(const Editable& program, std::vector<Repair> repairs, bool sanitized);
  /// The program with one repair that needs a build of its own.
  Variants(const Editable& program, const Repair& repair, bool sanitized);

  const std::vector<Repair>& repairs() const { return repairs_; }
  /// The indices of those that can be run; none if nothing could be built.
  std::vector<std::size_t> runnable() const;

  struct Go {
    CasePtr test;
    std::size_t repair;
    std::int64_t steps;
  };
  std::vector<execute::BatchRun> run(const std::vector<Go>& goes, std::atomic<std::int64_t>& cpu_ms_left);

 private:
  void weave(bool sanitized);

  const Editable& program_;
  std::vector<Repair> repairs_;
  std::map<std::size_t, syntax::Choice> choices_;
  std::unique_ptr<execute::Batch> batch_;
};

}  // namespace gabarito::explain::line
