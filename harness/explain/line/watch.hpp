// Follows a program statement by statement.
#pragma once

#include <set>

#include "harness/explain/line/editable.hpp"

namespace gabarito::explain::line {

/// A line of a runtime's trace:
///
///   ran PLACE                         a statement was reached
///   wrote PLACE FROM TO               it printed those bytes of the output
///   read PLACE FROM TO                it took those bytes of its input
///   cut PLACE FROM ROOM               it had room for only so many characters of the line that starts there
///   refused|ended PLACE AT IS_STDIN   its first failed read, at something else or at the end of the input
///   unset PLACE VARIABLE              it names a variable that has no value yet
///   stuck PLACE                       the outermost function at work was there in the last half of a hang
///   past-end|all-read|input-left IS_STDIN    how far the input had been read by then
struct Event {
  enum class Kind : std::uint8_t {
    ran,
    wrote,
    read,
    cut,
    refused,
    ended,
    unset,
    stuck,
    past_end,
    all_read,
    input_left
  };

  Kind kind = Kind::ran;
  int place = 0;
  std::size_t one = 0;
  std::size_t two = 0;
};

std::string name_of(Event::Kind kind);

struct Watched {
  Trial trial;
  std::int64_t steps = 0;
  std::set<int> ran{};
  /// All but `ran`.
  std::vector<Event> events{};
};

class Watch {
 public:
  explicit Watch(const Editable& program);

  /// False if the rewritten program does not compile.
  bool works() const { return batch_->build().succeeded(); }
  /// A hang is followed for long only if `patiently`.
  std::vector<Watched> run(const std::vector<CasePtr>& cases, bool patiently);

  /// The local variables that are declared without a value, each with its file.
  const std::vector<std::pair<const Tree*, const Node*>>& unset() const { return unset_; }
  /// A run for each fill: the index of one of those, and the byte that it starts with. Empty if any was lost.
  std::vector<Trial> run_filled(const CasePtr& test, const std::vector<std::pair<std::size_t, int>>& fills);

 private:
  std::int64_t most_steps(bool patiently) const;

  const Editable& program_;
  std::vector<std::pair<const Tree*, const Node*>> unset_;
  std::unique_ptr<execute::Batch> batch_;
  std::atomic<std::int64_t> cpu_ms_left_ = 15'000;
};

}  // namespace gabarito::explain::line
