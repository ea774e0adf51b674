// What a command is doing, for whoever waits for it.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace gabarito::process {

class Onlooker;

/// A step of the work, for as long as it lives. Any thread may advance it.
class Stage {
 public:
  /// `progress.NAME` is its message. With a total of 0, how much there is to do is not known.
  explicit Stage(std::string_view name, std::size_t total = 0);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  void advance(std::size_t steps = 1) { done_ += steps; }
  void reach(std::size_t done) { done_ = done; }

  std::string_view name() const { return name_; }
  std::size_t done() const { return total_ == 0 ? done_.load() : std::min(done_.load(), total_); }
  std::size_t total() const { return total_; }
  /// As in "12/40", or "12" without a total; empty if there is nothing to count yet.
  std::string count() const;
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;

  std::string_view name_;
  std::size_t total_;
  std::atomic<std::size_t> done_ = 0;
  Clock::time_point start_ = Clock::now();
  Onlooker* onlooker_;
};

/// Follows the stages that begin while it lives, and must outlive them. There is one at most.
class Onlooker {
 public:
  /// It gets the open stages, the oldest first, whenever one begins or ends and several times a second.
  using Show = std::function<void(const std::vector<const Stage*>&)>;

  explicit Onlooker(Show show);
  Onlooker(const Onlooker&) = delete;
  Onlooker& operator=(const Onlooker&) = delete;
  ~Onlooker();

 private:
  friend Stage;

  Show show_;
  std::mutex mutex_;
  std::condition_variable_any tick_;
  std::vector<const Stage*> stages_;
  std::jthread ticker_;
};

}  // namespace gabarito::process
