#include "harness/judge/run/each.hpp"

#include <algorithm>

#include "harness/process/parallel.hpp"

namespace gabarito::judge {

std::size_t run_each(Subject& subject, std::size_t count, RunOptions options,
                     const std::function<CasePtr(std::size_t)>& make,
                     const std::function<bool(std::size_t, Trial)>& take) {
  constexpr std::size_t largest_share = 24;
  constexpr std::size_t least_shares_a_worker = 4;
  const std::size_t jobs = subject.context().jobs;
  // Shares get smaller towards the end, where the large cases are, so that the workers finish together.
  std::vector<std::size_t> starts{0};
  while (const std::size_t left = count - starts.back())
    starts.push_back(starts.back() + std::clamp<std::size_t>(left / (least_shares_a_worker * jobs), 1,
                                                             subject.is_warm() ? largest_share : 1));
  std::atomic<std::size_t> end = count;
  process::for_each_index(starts.size() - 1, jobs, [&](std::size_t number, std::size_t worker) {
    std::vector<std::size_t> indices;
    std::vector<CasePtr> tests;
    for (std::size_t index = starts[number]; index < starts[number + 1]; ++index) {
      CasePtr test = make(index);
      if (!test) continue;
      indices.push_back(index);
      tests.push_back(std::move(test));
    }
    RunOptions own = options;
    own.worker = worker;
    for (std::size_t done = 0; done < tests.size() && indices[done] < end;) {
      for (Trial& trial : subject.run_some(std::span(tests).subspan(done), own)) {
        const std::size_t index = indices[done++];
        if (take(index, std::move(trial))) continue;
        for (std::size_t known = end; index < known && !end.compare_exchange_weak(known, index + 1);) {
        }
        return false;
      }
    }
    return true;
  });
  return end;
}

}  // namespace gabarito::judge
