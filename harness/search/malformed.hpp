#pragma once

#include "harness/search/legal.hpp"

namespace gabarito::search {

/// The search of inputs that the statement does not allow. Any answer to those is fine, and so is any exit
/// status: it looks only for crashes and endless loops, and adds them to a result's advice.
class MalformedSearch {
 public:
  /// A suspect that turns out to be legal is handed to `legal`.
  MalformedSearch(judge::Subject& subject, const Instrumented& program, Budget budget, Result& result,
                  LegalSearch& legal);

  Campaign& campaign() { return campaign_; }
  /// Looks into the runs of the latest round.
  void review();
  std::size_t runs() const { return runs_; }

 private:
  bool judge(const FuzzRun& fuzzed);
  /// Returns whether a fresh process breaks down on the text too.
  bool confirm(const std::string& text, fuzz::Ending ending);

  judge::Subject& subject_;
  Result& result_;
  LegalSearch& legal_;
  Campaign campaign_;
  Sites sites_;
  /// The latest input that broke down, as it was before the driver cut it down.
  std::string untrimmed_;
  std::size_t runs_ = 0;
  std::uint32_t most_steps_ = 0;
  bool is_calibrated_ = false;
};

}  // namespace gabarito::search
