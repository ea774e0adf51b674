#pragma once

#include <atomic>
#include <cstdint>

namespace gabarito::execute {

/// The time that all the runs of one check may take together. A run is charged for the processor and for its
/// sleep, and never for waiting for a core, so a loaded machine spends no more of it.
class Budget {
 public:
  explicit Budget(double seconds) : seconds_(seconds) {}

  double seconds() const { return seconds_; }
  double share_spent() const { return static_cast<double>(spent_us_) / 1e6 / seconds_; }
  bool is_spent() const { return share_spent() >= 1; }
  void charge(std::int64_t microseconds) { spent_us_ += microseconds; }

 private:
  double seconds_;
  std::atomic<std::int64_t> spent_us_ = 0;
};

}  // namespace gabarito::execute
