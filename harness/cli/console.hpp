// Results go to stdout; progress and warnings go to stderr.
#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

#include "harness/data/phrasebook.hpp"

namespace gabarito::cli {

/// Throws Error if stdout cannot take it.
void print(std::string_view text);
void print_to_stderr(std::string_view text);

/// A line on stderr with the program's name before it.
void warn(const std::string& sentence);

/// Whether stdout is a terminal and NO_COLOR is not set.
bool wants_colour();

/// A bar on stderr while it lives, if that is a terminal. Threads may share it.
class ProgressBar {
 public:
  ProgressBar(const Phrasebook& say, std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// The time left is worked out from the pace since the first call.
  void operator()(std::size_t done, std::size_t total);

 private:
  using Clock = std::chrono::steady_clock;

  const Phrasebook& say_;
  std::string label_;
  bool shown_;
  std::mutex mutex_;
  Clock::time_point start_;
  Clock::time_point drawn_;
  std::size_t done_at_start_ = 0;
};

}  // namespace gabarito::cli
