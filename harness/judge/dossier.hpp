#pragma once

#include "harness/judge/run/examination.hpp"

namespace gabarito::judge {

/// A program that has been built and examined, and what there is to say of it before it is explained.
struct Study {
  std::unique_ptr<Subject> subject;
  Result result;
  /// From the source alone.
  score::Evidence evidence{};
  /// Nothing if it does not compile.
  std::optional<Examination> examination{};
  Mistakes harmless{};
};

/// What a check learnt of one submission's programs. Another check of it, with the same exercise, settings
/// and workspace, goes on from there and on the same budget. Those three must outlive it.
class Dossier {
 public:
  explicit Dossier(const Settings& settings) : budget(budget_seconds(settings)) {}

  execute::Budget budget;

  /// Null if that project has not been studied.
  std::shared_ptr<const Study> find(const toolchain::Project& project) const;
  void add(std::shared_ptr<const Study> study) { studies_.push_back(std::move(study)); }
  /// About how much memory it holds, without the ordinary cases, which a class shares.
  std::size_t bytes() const;

 private:
  std::vector<std::shared_ptr<const Study>> studies_;
};

}  // namespace gabarito::judge
