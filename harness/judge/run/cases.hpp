#pragma once

#include <optional>
#include <vector>

#include "harness/judge/run/faults.hpp"

namespace gabarito::judge {

/// The cases of one check, in order: the exercise's own, with those of enforced advisory rules among them.
struct CaseStream {
  const Exercise& exercise;
  const Settings& settings;
  Readings readings;
  /// In place of the settings' seed.
  std::optional<std::uint64_t> own_seed{};

  CasePtr at(std::size_t index) const;
  bool is_large(std::size_t index) const;
};

/// Runs batches of cases on all workers, with the same outcome for any number of them. Runs are hurried,
/// unless the first that used up a limit needed only more time.
class Batches {
 public:
  /// A game's case takes no longer than its text is long, so a hurried run that runs out of time on one has
  /// all but surely hung. If it `may_assume` so, the whole limit is spent only on the case that is shown.
  explicit Batches(Subject& subject, bool may_assume = false) : subject_(subject), may_assume_(may_assume) {}

  Subject& subject() const { return subject_; }
  bool has_only_hung() const { return reaches_limits_ && !has_ended_; }

  /// Whether it took a run for a hang that needed only more time. Its trials then count for nothing.
  bool has_misjudged();

  /// A trial for each index below `count`, but those for which `make` gives null. After each trial that uses
  /// up a limit, `goes_on` is called alone with its index, and may end the batch. Throws WarmRunDiffers.
  std::vector<std::optional<Trial>> run(std::size_t count, const std::function<CasePtr(std::size_t)>& make,
                                        const std::function<bool(std::size_t)>& goes_on);

 private:
  Subject& subject_;
  bool may_assume_;
  CasePtr assumed_;
  bool reaches_limits_ = false;
  bool has_ended_ = false;
  /// It has needed more time than a hurried run gives.
  bool is_slow_ = false;
};

/// A `goes_on` that ends a batch at so many trials that use up a limit.
std::function<bool(std::size_t)> until_costly(int most);

/// What came of running the cases.
struct CaseLog {
  /// The first cases, and those of the block in which it first failed. They hold no output, unless they
  /// failed.
  std::vector<Trial> trials{};
  /// The cases between those two, which all passed and were not kept, so that memory does not grow.
  std::size_t forgotten_begin = 0;
  std::size_t forgotten_end = 0;
  std::size_t cases_run = 0;
  std::optional<std::size_t> first_failing{};
  /// The indices of the large cases, which are left for last.
  std::set<std::size_t> put_off{};

  /// Counts a case that has run.
  void count(const Trial& trial);
};

/// How many cases this subject gets.
std::size_t case_count(const Subject& subject);

/// Whether it gets fewer proofs and samples: each run needs a compiler, or it needs a slow start and only a
/// quick look was asked for.
bool is_slow_to_run(const Subject& subject);

/// Runs the stream's cases, but the large ones and those that it is `known` to hang on. It stops after a few
/// more that use up a limit, and a long run ends with the first block that fails.
CaseLog run_cases(Batches& batches, const CaseStream& stream,
                  const std::function<bool(const Case&)>& known = {});

/// Cases that reach a limit cut a run of cases short. So if no fault came of them, because they did not do so
/// again, the program has not been shown right. Throws Unclear then.
void refuse_if_limits_explain_nothing(const std::vector<Trial>& cases, const std::vector<Fault>& faults);

}  // namespace gabarito::judge
