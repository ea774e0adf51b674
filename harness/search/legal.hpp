#pragma once

#include "harness/exercise/result.hpp"
#include "harness/search/campaign.hpp"
#include "harness/search/findings.hpp"

namespace gabarito::search {

/// The search of legal inputs. It adds its cases and its failures to a result, under that result's readings.
class LegalSearch {
 public:
  LegalSearch(judge::Subject& subject, const Instrumented& program, Budget budget, Result& result);

  Campaign& campaign() { return campaign_; }
  /// Judges the runs of the latest round.
  void review();

  /// The case that the program was given as this text; null if it may not be judged on it.
  CasePtr case_of(std::string_view text) const;
  /// Runs a suspect afresh. If it fails in a way that is not told yet, shrinks it and tells it. Returns
  /// whether it failed.
  bool confirm(const CasePtr& test);

 private:
  std::optional<std::string> bytes_of(const Input& input) const;
  bool judge(const FuzzRun& fuzzed);
  void point_at_branch(const Input& input, Failure& failure);

  judge::Subject& subject_;
  const Instrumented& program_;
  Result& result_;
  Campaign campaign_;
  std::vector<std::string> seeds_;
  Sites sites_;
  /// Confirmations of an output that may still lead to nothing new.
  int fruitless_left_ = 50;
};

}  // namespace gabarito::search
