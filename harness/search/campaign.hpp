#pragma once

#include <chrono>
#include <optional>
#include <unordered_set>

#include "harness/search/instrumented.hpp"
#include "harness/search/round.hpp"

namespace gabarito::search {

using Clock = std::chrono::steady_clock;

struct Budget {
  double seconds = 20;
  /// Mutations of each kind of input. A search that ends by these, and not by the clock, can be repeated.
  std::optional<std::size_t> runs{};
};

/// A search of one kind of input, in rounds. A sandbox runs one job at a time and is heard from only at its
/// end, so each round starts libFuzzer again, from the inputs that taught the earlier ones something.
class Campaign {
 public:
  /// With an empty form the inputs are any text. The budget's time starts now.
  Campaign(const Instrumented& program, properties::Form form, Budget budget);

  const properties::Form& form() const { return orders_.form; }

  /// An input to run in the next round, unless it has been offered before.
  void offer(std::string input);

  /// Runs a round; the first runs only what was offered. Campaigns may run theirs at the same time.
  void advance();
  /// Hands each new run of that round to `judge`, which says whether the input is worth building on.
  void review(const std::function<bool(const FuzzRun&)>& judge);

  /// The inputs that it builds on.
  const std::vector<std::string>& kept() const { return kept_; }
  /// The branches that `input` takes and none of the `others` does.
  std::vector<std::uint32_t> branches_only_in(const std::string& input, std::vector<std::string> others);

  /// The driver need not cut down further inputs that break down at this site.
  void dismiss(std::uint32_t site) { orders_.known_sites.push_back(site); }
  void limit_steps(std::uint32_t steps) { orders_.plan.most_steps = steps; }
  /// After a finding, a short lull is enough to end the search.
  void lose_patience();
  void end() { ended_ = true; }

  bool is_over() const;
  /// Whether it ended because it had stopped learning.
  bool is_exhausted() const { return offered_.empty() && mutations_ - learned_at_ >= patience_; }
  /// What the driver said, if it could not run even one input.
  const std::optional<std::string>& breakdown() const { return breakdown_; }

 private:
  sandbox::Run run(std::vector<std::string> inputs, std::size_t replayed, std::size_t mutations,
                   std::chrono::milliseconds time);

  const Instrumented& program_;
  sandbox::Sandbox box_;
  execute::Feed feed_;
  RoundOrders orders_;
  Budget budget_;
  Clock::time_point deadline_;
  std::size_t patience_;

  std::vector<std::string> kept_;
  std::vector<std::string> offered_;
  std::unordered_set<std::size_t> ever_offered_;
  std::vector<FuzzRun> latest_;
  std::uint64_t rounds_ = 0;
  std::size_t mutations_ = 0;
  std::size_t learned_at_ = 0;
  bool ended_ = false;
  std::optional<std::string> breakdown_;
};

}  // namespace gabarito::search
