#pragma once

#include "harness/explain/line/editable.hpp"

namespace gabarito::explain::line {

/// The indices of the repairs that are made together; none for the program as it is.
using Patch = std::vector<std::size_t>;

/// A program that can be run with any of some repairs, after one build.
class Variants {
 public:
  Variants(const Editable& program, std::vector<Edit> repairs, bool sanitized);
  /// The program with one repair that needs a build of its own, which is then its only patch.
  Variants(const Editable& program, const Edit& repair, bool sanitized);

  const std::vector<Edit>& repairs() const { return repairs_; }
  /// One for each repair that can be run; none if nothing could be built.
  std::vector<Patch> patches() const;
  /// Whether two repairs leave each other alone.
  bool can_join(std::size_t one, std::size_t other) const;

  struct Go {
    CasePtr test;
    const Patch* patch;
    std::int64_t steps;
  };
  std::vector<execute::BatchRun> run(const std::vector<Go>& goes, std::atomic<std::int64_t>& cpu_ms_left);

 private:
  void weave(bool sanitized);

  const Editable& program_;
  std::vector<Edit> repairs_;
  std::map<std::size_t, syntax::Choice> choices_;
  std::unique_ptr<execute::Batch> batch_;
};

}  // namespace gabarito::explain::line
