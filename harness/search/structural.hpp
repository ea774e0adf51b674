#pragma once

#include "harness/judge/run/steer.hpp"
#include "harness/search/campaign.hpp"

namespace gabarito::search {

/// A search of legal inputs that changes their counts and structure as well as their values. It needs no
/// libFuzzer, and so also serves Python. It adds its cases and its failures to a result.
class StructuralSearch {
 public:
  StructuralSearch(judge::Subject& subject, Budget budget, Result& result);

  bool works() const { return steering_.works(); }
  bool is_exhausted() const { return mutations_ >= learned_at_ + patience_; }
  bool is_over() const;
  /// Runs for about so long, or for a fixed number of mutations if the budget counts them.
  void advance(Clock::duration time);

 private:
  void judge(const InputPtr& input);

  judge::Subject& subject_;
  Budget budget_;
  Result& result_;
  Clock::time_point deadline_;
  judge::Steering steering_;
  std::size_t patience_;
  std::size_t mutations_ = 0;
  std::size_t learned_at_ = 0;
  /// Confirmations that may still lead to nothing new.
  int fruitless_left_ = 50;
  bool has_hung_ = false;
};

}  // namespace gabarito::search
