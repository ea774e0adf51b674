#include "harness/process/parallel.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <latch>
#include <set>
#include <thread>
#include <vector>

#include "harness/process/lease_test_support.hpp"

namespace gabarito::process {
namespace {

using OwnCores = WithOwnLeases;

TEST_F(OwnCores, GiveEachWorkerAnotherCoreAndThenAllOfThemBack) {
  std::set<int> used;
  std::vector<std::shared_ptr<const void>> kept;
  for (std::size_t worker = 0; worker < cores; ++worker) {
    const OwnCore pinned(worker, cores);
    EXPECT_EQ(core_count(), 1U);
    used.insert(sched_getcpu());
    kept.push_back(OwnCore::lease());
  }
  EXPECT_EQ(used.size(), cores);
  EXPECT_EQ(core_count(), cores);
  EXPECT_EQ(free_cores(), 0U);
  kept.clear();
  EXPECT_EQ(free_cores(), cores);
}

TEST_F(OwnCores, StayWithTheirWorkersWhileKeptAndLeaveAnotherChecksWorkersUnpinned) {
  std::vector<std::shared_ptr<const void>> kept(cores);
  // The core of each worker, or -1 for one that is not pinned.
  const auto round = [&] {
    std::vector<int> seen(cores);
    std::latch all_started(static_cast<std::ptrdiff_t>(cores));
    for_each_index(4 * cores, cores, [&](std::size_t index, std::size_t worker) {
      if (index < cores) all_started.arrive_and_wait();
      seen[worker] = core_count() == 1 ? sched_getcpu() : -1;
      if (!kept[worker]) kept[worker] = OwnCore::lease();
      return true;
    });
    return seen;
  };
  const std::vector<int> first = round();
  EXPECT_EQ(std::set(first.begin(), first.end()).size(), cores);
  EXPECT_EQ(std::ranges::count(first, -1), 0);
  std::jthread([&] { EXPECT_EQ(round(), std::vector(cores, -1)); }).join();
  EXPECT_EQ(round(), first);
}

TEST_F(OwnCores, AreOnlyForManyTasksWithAWorkerForEachCore) {
  const auto cores_seen = [](std::size_t count, std::size_t jobs) {
    std::vector<std::size_t> seen(count);
    for_each_index(count, jobs,
                   [&](std::size_t index, std::size_t) { return (seen[index] = core_count()) > 0; });
    return std::set(seen.begin(), seen.end());
  };
  EXPECT_EQ(cores_seen(10 * cores, cores), std::set<std::size_t>{1});
  EXPECT_EQ(cores_seen(cores, cores), std::set{cores});
  EXPECT_EQ(cores_seen(20 * cores, cores + 1), std::set{cores});
}

}  // namespace
}  // namespace gabarito::process
