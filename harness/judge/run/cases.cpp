#include "harness/judge/run/cases.hpp"

#include <algorithm>
#include <utility>

#include "harness/judge/run/each.hpp"
#include "harness/judge/run/steer.hpp"
#include "harness/process/progress.hpp"
#include "properties/common/families.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t block_size = 1000;
constexpr std::size_t enforced_every = 10;
/// Each costs a compiler's run. The first cases of a seed are chosen to cover the most.
constexpr std::size_t rebuilt_cases = 20;
/// The last of so many parts of the first block may go to a program's own rare branches.
constexpr std::size_t steered_share = 5;
constexpr int most_costly_cases = 6;

/// Only a program that is right on the rest steers the last cases, so a score always rests on the same ones.
std::vector<std::optional<Trial>> run_block(Batches& batches, const std::function<CasePtr(std::size_t)>& make,
                                            std::size_t count, std::size_t steerable, std::uint64_t seed) {
  bool is_cut_short = false;
  const auto goes_on =
      [&, left = until_costly(batches.has_only_hung() ? 1 : most_costly_cases)](std::size_t index) {
        is_cut_short = !left(index);
        return !is_cut_short;
      };
  const std::size_t first = count - steerable;
  std::vector<std::optional<Trial>> block = batches.run(first, make, goes_on);
  if (steerable == 0 || is_cut_short) return block;
  std::vector<CasePtr> passed;
  for (const std::optional<Trial>& trial : block) {
    if (trial) passed.push_back(trial->test);
  }
  const auto is_wrong = [](const auto& trial) { return trial && !trial->has_right_values(); };
  const std::vector<CasePtr> steered = std::ranges::none_of(block, is_wrong)
                                           ? steered_cases(batches.subject(), passed, seed, steerable)
                                           : std::vector<CasePtr>();
  const auto make_rest = [&](std::size_t offset) {
    return offset < steered.size() ? steered[offset] : make(first + offset - steered.size());
  };
  std::ranges::move(batches.run(steerable, make_rest, goes_on), std::back_inserter(block));
  return block;
}

}  // namespace

std::vector<std::optional<Trial>> Batches::run(std::size_t count,
                                               const std::function<CasePtr(std::size_t)>& make,
                                               const std::function<bool(std::size_t)>& goes_on) {
  std::vector<std::optional<Trial>> trials(count);
  bool was_hurried = !is_slow_;
  for (std::size_t done = 0; done < count;) {
    const std::size_t start = done;
    const bool hurried = !is_slow_;
    // What other workers ran beyond the last stop stands, unless it had other limits.
    if (hurried != std::exchange(was_hurried, hurried))
      std::fill(trials.begin() + static_cast<std::ptrdiff_t>(start), trials.end(), std::nullopt);
    const auto known_stop = std::find_if(trials.begin() + static_cast<std::ptrdiff_t>(start), trials.end(),
                                         [](const auto& trial) { return trial && trial->is_costly(); });
    const std::size_t end = std::min(count, static_cast<std::size_t>(known_stop - trials.begin()) + 1);
    done += run_each(
        subject_, end - start, {.hurried = hurried},
        [&](std::size_t offset) {
          const CasePtr test = make(start + offset);
          if (!test) trials[start + offset].reset();
          return trials[start + offset] ? nullptr : test;
        },
        [&](std::size_t offset, Trial trial) {
          trial.lighten();
          return !trials[start + offset].emplace(std::move(trial)).is_costly();
        });
    std::optional<Trial>& last = trials[done - 1];
    if (!last || !last->is_costly()) continue;
    if (may_assume_ && !reaches_limits_ && hurried && !last->test->expected.effort &&
        last->run.ending == sandbox::Ending::out_of_time)
      assumed_ = last->test;
    reaches_limits_ = reaches_limits_ || assumed_ || (!has_ended_ && subject_.has_hung());
    if (!reaches_limits_) {
      last = subject_.run(last->test, {.cold = true});
      last->lighten();
      reaches_limits_ = last->is_costly();
      if (!reaches_limits_ && !hurried && subject_.takes_shortcuts()) throw WarmRunDiffers();
      is_slow_ = is_slow_ || (!reaches_limits_ && hurried);
    }
    if (!last->is_costly() || goes_on(done - 1)) continue;
    // Other workers may have gone further.
    std::fill(trials.begin() + static_cast<std::ptrdiff_t>(done), trials.end(), std::nullopt);
    break;
  }
  has_ended_ = has_ended_ ||
               std::ranges::any_of(trials, [](const auto& trial) { return trial && !trial->is_costly(); });
  return trials;
}

bool Batches::has_misjudged() {
  return assumed_ && !subject_.has_hung() && !subject_.run(assumed_, {.cold = true}).is_costly();
}

std::function<bool(std::size_t)> until_costly(int most) {
  return [left = std::make_shared<int>(most)](std::size_t) { return --*left > 0; };
}

CasePtr CaseStream::at(std::size_t index) const {
  const std::vector<std::string> enforced(settings.enforced.begin(), settings.enforced.end());
  const std::uint64_t seed = own_seed.value_or(settings.seed);
  const std::size_t round = enforced.empty() ? 0 : index / enforced_every;
  if (enforced.empty() || index % enforced_every != enforced_every - 1)
    return exercise.generate(seed, index - round, readings);
  return exercise.generate(seed, round / enforced.size(), readings, enforced[round % enforced.size()]);
}

bool CaseStream::is_large(std::size_t index) const {
  if (settings.enforced.empty()) return exercise.inputs->is_large(index);
  return index % enforced_every != enforced_every - 1 &&
         exercise.inputs->is_large(index - index / enforced_every);
}

void CaseLog::count(const Trial& trial) {
  ++cases_run;
  if (trial.verdict != Verdict::accepted && !first_failing) first_failing = cases_run;
}

std::size_t case_count(const Subject& subject) {
  const std::optional<std::size_t> wanted = subject.settings().cases;
  if (subject.is_rebuilt()) return std::min(wanted.value_or(rebuilt_cases), rebuilt_cases);
  return wanted.value_or(default_cases);
}

bool is_slow_to_run(const Subject& subject) {
  return subject.is_rebuilt() ||
         (subject.starts_slowly(false) && case_count(subject) <= properties::telling_cases);
}

CaseLog run_cases(Batches& batches, const CaseStream& stream, const std::function<bool(const Case&)>& known) {
  CaseLog log;
  const std::size_t total = case_count(batches.subject());
  process::Stage stage("cases", total);
  std::mutex mutex;
  bool failed = false;
  for (std::size_t begin = 0; begin < total && !failed; begin += block_size) {
    const auto make = [&](std::size_t offset) -> CasePtr {
      stage.reach(begin + offset + 1);
      if (stream.is_large(begin + offset)) {
        const std::scoped_lock lock(mutex);
        log.put_off.insert(begin + offset);
        return nullptr;
      }
      const CasePtr test = stream.at(begin + offset);
      return known && known(*test) ? nullptr : test;
    };
    const std::size_t count = std::min(total - begin, block_size);
    const std::size_t earlier = log.cases_run;
    const bool may_steer = begin == 0 && count >= properties::telling_cases && stream.exercise.mutator_for;
    std::vector<std::optional<Trial>> block =
        run_block(batches, make, count, may_steer ? count / steered_share : 0,
                  stream.own_seed.value_or(stream.settings.seed));
    for (const std::optional<Trial>& trial : block) {
      if (!trial) continue;
      log.count(*trial);
      failed = failed || !trial->has_right_values();
    }
    const bool first_failed_here = log.first_failing > earlier;
    if (begin > 0 && !failed && !first_failed_here) {
      log.forgotten_begin = block_size;
      log.forgotten_end = begin + block.size();
      continue;
    }
    for (std::optional<Trial>& trial : block) {
      if (trial) log.trials.push_back(std::move(*trial));
    }
  }
  return log;
}

void refuse_if_limits_explain_nothing(const std::vector<Trial>& cases, const std::vector<Fault>& faults) {
  const auto is_minor = [](const Fault& fault) { return fault.is_latent || fault.trial.has_right_values(); };
  if (std::ranges::any_of(cases, &Trial::is_costly) && std::ranges::all_of(faults, is_minor))
    throw toolchain::Unclear{{"unchecked.unsteady-limit"}};
}

}  // namespace gabarito::judge
